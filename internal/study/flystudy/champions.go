package flystudy

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

func init() {
	study.Register(study.Study{
		Name: "fly-winners-curse", Title: "The winner's curse",
		Question: "How much does a champion's validation score flatter it?",
		Method: "Classic senses, default policy gradient for 2 million decisions, validating every 12 updates on " +
			"32, 128 or 512 courses; each seed takes a different stretch of them. The champion then plays 1,000 " +
			"held-out courses at the same temperature. The width changes only which parameters are crowned.",
		Replicate: seed, Axis: "validation courses",
		Measures:  []study.Measure{flytrial.Optimism, flytrial.Validation, flytrial.Fitness, flytrial.Cleared},
		Published: study.Size{Replicates: 8, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 0.25},
		UsesCircuit: true,
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, width := range []int{32, 128, game.ValidationCourses} {
				condition := study.Condition{
					Name: fmt.Sprint("width-", width), Label: fmt.Sprint(width, " courses"), X: float64(width),
				}
				if width != game.ValidationCourses {
					condition.Against = fmt.Sprint("width-", game.ValidationCourses)
				}
				condition.Start = func(seed int) (study.Trial, error) {
					return flytrial.Retrained(request, variantDecisions, values{
						"senses": senses.Classic, "validateEvery": "12",
						"validationCourses": fmt.Sprint(width),
						"validationOffset":  fmt.Sprint(seed * 64 % game.ValidationCourses),
					})(seed)
				}
				conditions = append(conditions, condition)
			}
			return conditions, nil
		},
	})

	study.Register(study.Study{
		Name: "fly-chain", Title: "From zero, or chained",
		Question: "Does Fly Maze's chain of three runs beat one run of the same length?",
		Method: "Classic senses and 4.5 million decisions in all. The chain is plain policy gradient at rate 0.02, " +
			"and then twice from the last champion at rate 0.002 with shaping 10. Single runs use the first leg's " +
			"settings, the last leg's, or our recipe. Each champion plays 1,000 held-out courses. Fly Maze's own " +
			"chain was about forty times longer.",
		Replicate: seed, Measures: []study.Measure{flytrial.Pellets, flytrial.Cleared}, Published: threeSeeds,
		Quick: oneGlimpse, UsesCircuit: true,
		Conditions: func(request study.Request) ([]study.Condition, error) {
			const leg = 1_500_000
			first := values{"senses": senses.Classic, "recipe": teacher.Plain}
			later := flytrial.Merged(first, values{"learningRate": "0.002", "shaping": "10"})
			chain := study.Condition{
				Name: "chained", Label: "Three chained runs",
				Start: flytrial.Training{Legs: []values{first, later, later}, Decisions: leg}.Starter(request),
			}
			return append([]study.Condition{chain}, retrained(request, 3*leg, nil, "", chain.Name,
				arm{"first-leg", "One run, first leg's settings", first},
				arm{"last-leg", "One run, last leg's settings", later},
				arm{
					"ours", "One run, our recipe", flytrial.Merged(sparseValidation, values{"senses": senses.Classic}),
				})...), nil
		},
	})
}
