package flystudy

import (
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

var baselines = []arm{
	controller(mazegame.Greedy, "Greedy"), controller(play.Random, "Random"), controller(mazegame.Idle, "Idle"),
	controller(play.Silenced, "Silenced"), controller(play.Untrained, "Untrained"),
}

func init() {
	study.Register(study.Study{
		Name: "fly-benchmark", Title: "The benchmark",
		Question: "How well do the published flies play, beside players that learned nothing?",
		Method: "Each player meets the same 3,000 held-out courses, at temperature 0.1. Greedy heads for the " +
			"nearest pellet and ignores ghosts; random requests any direction; idle keeps its heading; silenced is " +
			"the default fly with every readout input at zero; untrained has random weights. Differences are from " +
			"greedy.",
		Replicate: block, Measures: playing, Published: allBlocks, Quick: fewBlocks, UsesCircuit: true,
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, set := range senses.Sets {
				conditions = append(conditions, study.Condition{
					Name: set, Label: sensesName[set], Group: "Published flies", Against: mazegame.Greedy,
					Start: flytrial.Frozen(request, set, nil, blockSize),
				})
			}
			for i, a := range baselines {
				conditions = append(conditions, study.Condition{
					Name: a.name, Label: a.label, Group: "Baselines",
					Start: flytrial.Frozen(request, senses.Looming, a.values, blockSize),
				})
				if i > 0 {
					conditions[len(conditions)-1].Against = mazegame.Greedy
				}
			}
			return conditions, nil
		},
	})

	channels := []arm{controller(play.Trained, "Trained fly")}
	for _, modality := range graph.Modalities {
		channels = append(channels, arm{modality, "Only " + modality, values{"controller": mazegame.Follow + modality}})
	}
	study.Register(study.Study{
		Name: "fly-channels", Title: "One sense, followed blindly",
		Question: "Can any single sense play the game by itself?",
		Method: "With no circuit and no learning, the player takes the open direction in which one sense is " +
			"strongest (for threat, weakest), on 3,000 held-out courses. Differences are from the published fly " +
			"with the same senses.",
		Replicate: block, Measures: headlines, Published: allBlocks, Quick: fewBlocks, UsesCircuit: true,
		Conditions: frozen(senses.Sets, blockSize, channels...),
	})
}
