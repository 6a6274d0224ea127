package flystudy

import (
	"slices"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

func init() {
	const decisions = 8_000_000
	study.Register(study.Study{
		Name: "fly-trainers", Title: "The trainers at their defaults",
		Question: "How far does each method get from zero, with our recipe and with the plain one?",
		Method: "Looming senses, 8 million decisions, validation not counted; each champion then plays 1,000 " +
			"held-out courses. The plain recipes are Fly Maze's settings, which were meant for budgets many times " +
			"larger. Curves are on validation courses.",
		Replicate: seed, Measures: headlines, SeriesAxis: flytrial.CurveAxis, UsesCircuit: true,
		Published: study.Size{Replicates: 5, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 0.1},
		Conditions: func(request study.Request) ([]study.Condition, error) {
			pair := func(method, group string) []study.Condition {
				return retrained(request, decisions, values{"method": method, "senses": senses.Looming}, group, method,
					arm{method, "Our recipe", nil}, arm{method + "-plain", "Plain", values{"recipe": teacher.Plain}})
			}
			return slices.Concat(pair(teacher.PG, "Policy gradient"), pair(teacher.CEM, "Cross-entropy method")), nil
		},
	})
	study.Register(study.Study{
		Name: "fly-recipe", Title: "What each improvement is worth", Question: "Which parts of our recipes matter?",
		Method: "Looming senses and 2 million decisions, with one part of the recipe taken away; each champion " +
			"then plays 1,000 held-out courses.",
		Replicate: seed, Measures: headlines, SeriesAxis: flytrial.CurveAxis, UsesCircuit: true,
		Published: study.Size{Replicates: 4, Effort: 1}, Quick: study.Size{Replicates: 1, Effort: 0.25},
		Conditions: func(request study.Request) ([]study.Condition, error) {
			unwhitened := values{"whiten": "false"}
			return slices.Concat(
				retrained(request, variantDecisions, sparseValidation, "Policy gradient", teacher.PG,
					arm{teacher.PG, "Our recipe", nil}, arm{"pg-unwhitened", "No whitening", unwhitened},
					arm{"pg-no-critic", "No critic", values{"critic": "false"}}),
				retrained(request, variantDecisions, values{"method": teacher.CEM}, "Cross-entropy method", teacher.CEM,
					arm{teacher.CEM, "Our recipe", nil}, arm{"cem-unwhitened", "No whitening", unwhitened},
					arm{"cem-no-racing", "No racing", values{"heats": "1", "coursesPerGeneration": "6"}}),
			), nil
		},
	})
}
