package escapestudy

import (
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	registerPlay(study.Study{
		Name:     "escape-override",
		Title:    "Advice or command?",
		Question: "Does the fly do better when the giant fibres inform its readout, or when they take over?",
		Method: "The escape inputs in training and test are the pathway's, raw looming, or none. The override is " +
			"added to the last of these after training: whenever one of the pathway's four inputs passes 1.2 (a " +
			"fibre activity of 0.3), the fly takes the open direction with the least input, and between equals the " +
			"one that its readout prefers.",
	}, []arm{
		{name: "inputs", label: "Pathway as readout inputs", trainedOn: senses.EscapePathway},
		{name: "override", label: "Pathway as an override", trainedOn: senses.EscapeNone,
			alter: func(args *playArgs, request study.Request, _ int) {
				args.Override = request.Pathway
			}},
		{name: "looming", label: "Raw looming as inputs", trainedOn: senses.EscapeLooming},
		{name: "none", label: "No escape inputs", trainedOn: senses.EscapeNone},
	})
}
