package flystudy

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

func wiring(kind, label string) arm { return arm{kind, label, values{"wiring": kind}} }

var (
	intact         = wiring(graph.Intact, "The circuit as it is")
	rewired        = wiring(graph.Rewired, "Rewired")
	withinRoles    = wiring(graph.RewiredWithinRoles, "Rewired within roles")
	shuffledCounts = wiring(graph.ShuffledCounts, "Counts shuffled")
	shuffledSigns  = wiring(graph.ShuffledSigns, "Signs shuffled")
	synthetic      = wiring(graph.Random, "Synthetic")
	noCircuit      = wiring(graph.None, "No circuit")
)

// asRung gives a condition the question that the audit asks of its kind of wiring.
func asRung(condition *study.Condition, kind string) {
	if kind == graph.Random {
		condition.Asks = "Would a made-up circuit of the same size do?"
	}
	for _, rung := range audit.Ladder {
		if rung.Name == kind {
			condition.Asks, condition.OneGraph = rung.Asks, rung.OneGraph
		}
	}
}

// retrainedLadder trains a fly by policy gradient on each kind of wiring, against the measured one.
func retrainedLadder(base values, kinds ...arm) func(study.Request) ([]study.Condition, error) {
	const decisions = 4_000_000
	return func(request study.Request) ([]study.Condition, error) {
		conditions := retrained(request, decisions, flytrial.Merged(sparseValidation, base), "", graph.Intact, kinds...)
		for i := range conditions {
			asRung(&conditions[i], conditions[i].Name)
		}
		return conditions, nil
	}
}

func init() {
	study.Register(study.Study{
		Name: "fly-frozen-wiring", Title: "Change the wiring, keep the readout",
		Question: "Does a trained readout depend on the wiring that it was trained on?",
		Method: "The published readout stays frozen while the graph under it changes, " +
			"with a fresh null graph for each block of held-out courses. " +
			"Scrambled permutes the senders of all edges, keeping self-edges and duplicates, as Fly Maze did; " +
			"rewired keeps every cell's degrees and makes neither.",
		Replicate: "null graph, on a " + bigBlock, Measures: []study.Measure{flytrial.Pellets, flytrial.Cleared},
		Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Conditions: frozen(bothFlies, 3*blockSize, intact, wiring(graph.Scrambled, "Scrambled"), rewired,
			shuffledCounts, wiring(graph.FlatCounts, "All counts 1")),
	})

	for set, seeds := range map[string]int{senses.Classic: 10, senses.Looming: 10, senses.Lookahead: 4} {
		study.Register(study.Study{
			Name: "fly-wiring-" + set, Title: fmt.Sprintf("Retrained on other wirings: %s senses", set),
			Question: "Does the measured wiring help a readout to learn?",
			Method: "A linear readout is trained from zero by default policy gradient for 4 million decisions, " +
				"on a fresh null graph for each seed, and its champion plays 1,000 held-out courses. " +
				"Rewiring keeps every cell's degrees and makes no self-edges or duplicates; " +
				"within roles, it also keeps which kinds of cell talk to which, so that no shortcuts appear. " +
				"With no circuit the senses go straight to the readout. Curves are on validation courses.",
			Replicate: seed, Measures: headlines, SeriesAxis: flytrial.CurveAxis, UsesCircuit: true, Ladder: true,
			Published: study.Size{Replicates: seeds, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 0.1},
			Conditions: retrainedLadder(values{"senses": set},
				intact, rewired, withinRoles, shuffledCounts, shuffledSigns, synthetic, noCircuit),
		})
	}
}
