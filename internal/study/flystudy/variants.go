package flystudy

import (
	"slices"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

const variantDecisions = 2_000_000

var (
	threeSeeds = study.Size{Replicates: 3, Effort: 1}
	oneGlimpse = study.Size{Replicates: 1, Effort: 0.15}
	base       = arm{"base", "Nothing changed", nil}
)

type family struct {
	group string
	arms  []arm
}

// registerVariants adds a study of classic flies, each trained with one change from the base.
func registerVariants(
	name, title, question, method string, measures []study.Measure, common values, families ...family,
) {
	study.Register(study.Study{
		Name: name, Title: title, Question: question,
		Method: method + " Classic senses, 2 million decisions from zero; each champion then plays 1,000 held-out " +
			"courses under its own rules. Three seeds give wide intervals, and Fly Maze's figures come from its " +
			"own trainer, one seed and fewer courses.",
		Replicate: seed, Measures: measures, Published: threeSeeds, Quick: oneGlimpse, UsesCircuit: true,
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, f := range slices.Concat([]family{{"", []arm{base}}}, families) {
				conditions = append(conditions,
					retrained(request, variantDecisions, flytrial.Merged(common, values{"senses": senses.Classic}),
						f.group, base.name, f.arms...)...)
			}
			return conditions, nil
		},
	})
}

func init() {
	const byGradient = "Default policy gradient, with one setting changed."
	registerVariants("fly-variants", "One change to the fly",
		"Which choices of objective, encoding and readout matter?", byGradient, headlines, sparseValidation,
		family{"Objective", []arm{
			{"per-step-half", "−0.5 a tick", values{"perStep": "-0.5"}},
			{"per-step-zero", "0 a tick", values{"perStep": "0"}},
			{"caught-2000", "Capture costs 2,000", values{"caught": "2000"}},
		}},
		family{"Encoding", []arm{
			{"hybrid-threat", "Hybrid threat", values{"threatEncoding": "hybrid"}},
			{"absolute-12", "Absolute threat, range 12", values{"threatEncoding": "absolute"}},
			{"absolute-20", "Absolute threat, range 20", values{"threatEncoding": "absolute", "threatRange": "20"}},
			{"absolute-food", "Absolute food", values{"foodEncoding": "absolute"}},
			{"food-contrast-6", "Food contrast 6", values{"foodContrast": "6"}},
		}},
		family{"Readout", []arm{
			{"hidden-4", "4 hidden units", values{"hidden": "4"}},
			{"hidden-12", "12 hidden units", values{"hidden": "12"}},
			{"hidden-24", "24 hidden units", values{"hidden": "24"}},
			{"cells-16", "First 16 readout cells", values{"readoutCells": "16"}},
			{"no-gate", "No gate", values{"escapeChannels": senses.EscapeNone}},
		}})
	registerVariants("fly-shaping", "Shaping and avoidance", "Can the fly be coached to keep away from ghosts?",
		byGradient,
		slices.Concat(headlines, []study.Measure{flytrial.CloseEscapes, flytrial.Encounters, flytrial.Survived}),
		sparseValidation,
		family{"Shaping", []arm{
			{"shaping", "Shaping 10", values{"shaping": "10"}},
			{"openness", "Shaping 10, openness 0.6", values{"shaping": "10", "openness": "0.6"}},
		}},
		family{"Avoidance", []arm{
			{"avoidance-half", "Avoidance 0.5", values{"avoidance": "0.5"}},
			{"avoidance-2", "Avoidance 2", values{"avoidance": "2"}},
			{"avoidance-8", "Avoidance 8", values{"avoidance": "8"}},
		}})
	registerVariants("fly-rules", "One change to the game", "Which rules make the game hard?", byGradient, headlines,
		sparseValidation,
		family{"Ghosts", []arm{
			{"rest-3", "Rest every 3 ticks", values{"ghostRestEvery": "3"}},
			{"poor-aim", "Aim 0.6, 0.45, 0.3", values{"ghostChase": "0.6,0.45,0.3"}},
			{"no-power", "No power pellets", values{"powerPellets": "false"}},
		}},
		family{"Courses", []arm{
			{"fixed-maze", "Fixed maze", values{"randomMaze": "false"}},
			{"fixed-start", "Fixed start, no jitter", values{"randomStart": "false", "releaseJitter": "0"}},
		}})
	registerVariants("fly-cem-variants", "One change to the search",
		"Does the cross-entropy method gain from a hidden layer, or from more time?",
		"The default cross-entropy method, with one setting changed.", headlines, values{"method": teacher.CEM},
		family{"Readout", []arm{
			{"hidden-4", "4 hidden units", values{"hidden": "4"}},
			{"hidden-12", "12 hidden units", values{"hidden": "12"}},
			{"hidden-24", "24 hidden units", values{"hidden": "24"}},
		}},
		family{"Budget", []arm{{"twice-as-long", "4 million decisions", values{"decisions": "4000000"}}}})
}
