package escapestudy

import (
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	registerPlay(study.Study{
		Name:     "escape-replacement",
		Title:    "What the pathway adds",
		Question: "Does a fly trained on the giant fibres' answer miss it, when something else takes its place?",
		Method: "The pathway supplies the four escape inputs in training. In the test the readout is frozen, and " +
			"they are left as they were, zeroed, replaced by 4 × the looming in each direction, or taken from the " +
			"pathway with the senders of its edges permuted.",
	}, []arm{
		{name: "intact", label: "The pathway", trainedOn: senses.EscapePathway},
		{name: "zeros", label: "Zeros", trainedOn: senses.EscapePathway,
			alter: func(args *playArgs, _ study.Request, _ int) {
				args.Player.Lesion.Gate = true
			}},
		{name: "raw", label: "Raw looming", trainedOn: senses.EscapePathway,
			alter: func(args *playArgs, _ study.Request, _ int) {
				_ = setting.Set(&args.Player.Task, "escapeChannels", senses.EscapeLooming) // a declared option
			}},
		{name: "rewired", label: "The pathway, rewired", trainedOn: senses.EscapePathway,
			alter: func(args *playArgs, _ study.Request, seed int) {
				args.Rewiring = seed
			}},
	})
}
