package flystudy

import (
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

var temperatures = []float64{0, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1, 1.4}

func init() {
	const size, blocks = 32, game.ValidationCourses / 32
	study.Register(study.Study{
		Name: "fly-temperature", Title: "Temperature", Question: "How much chance should there be in the fly's choice?",
		Method: "Frozen flies play the 512 validation courses at each temperature; held-out courses are left " +
			"alone, since this is how a setting gets chosen. Differences are paired by course, from the training " +
			"temperature of 1.",
		Replicate: "block of 32 courses", Axis: "temperature",
		Measures:  []study.Measure{flytrial.Fitness, flytrial.Cleared},
		Published: study.Size{Replicates: blocks, Effort: 1}, Quick: study.Size{Replicates: 4, Effort: 1},
		UsesCircuit: true,
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, set := range bothFlies {
				for _, temperature := range temperatures {
					text := strconv.FormatFloat(temperature, 'g', -1, 64)
					condition := study.Condition{
						Name: set + "-" + strings.ReplaceAll(text, ".", "-"), Label: "T = " + text,
						Group: sensesName[set], X: temperature,
						Start: flytrial.WithPublished(request, set, values{"temperature": text},
							func(player play.Player, seed int) study.Trial {
								// Later seeds run on past the validation courses, among others that nothing uses.
								courses := request.Scaled(size)
								spare := (game.FirstHeldOut - game.FirstValidation) / courses
								return flytrial.Playing(player,
									play.Courses(game.FirstValidation+(seed-1)%spare*courses, courses))
							}),
					}
					if temperature != 1 {
						condition.Against = set + "-1"
					}
					conditions = append(conditions, condition)
				}
			}
			return conditions, nil
		},
	})
}
