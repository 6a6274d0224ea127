package flystudy

import (
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

func init() {
	study.Register(study.Study{
		Name: "fly-generalisation", Title: "A maze of another kind",
		Question: "Does a fly trained on generated mazes cope with a drawn one?",
		Method: "Frozen flies and baselines play 1,000 held-out courses on generated mazes and on our one fixed " +
			"maze, which no fly has trained on. Starts stay random. Silenced and untrained use classic senses. Fly " +
			"Maze's fixed maze is a different drawing.",
		Replicate: block, Measures: headlines, Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			add := func(set string, a arm) {
				conditions = append(conditions,
					study.Condition{
						Name: a.name + "-generated", Label: "Generated mazes", Group: a.label,
						Start: flytrial.Frozen(request, set, a.values, blockSize),
					},
					study.Condition{
						Name: a.name + "-fixed", Label: "Fixed maze", Group: a.label, Against: a.name + "-generated",
						Start: flytrial.Frozen(request, set, flytrial.Merged(a.values, values{"randomMaze": "false"}),
							blockSize),
					})
			}
			for _, set := range bothFlies {
				add(set, arm{set, sensesName[set], values{"controller": play.Trained}})
			}
			for _, a := range baselines {
				add(senses.Classic, a)
			}
			return conditions, nil
		},
	})
}
