package flystudy

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

func init() {
	study.Register(study.Study{
		Name: "fly-settling", Title: "Give the circuit time to settle",
		Question: "Does the measured wiring still lose when signals have longer to cross it?",
		Method: asInTheAudit + "More updates a decision change neither the graph nor its shortcuts. " +
			"Half the gain keeps the cells nearer the straight part of their response. " +
			"The idea came from seeds 1,001 to 1,006, which are not among these. " +
			"Verdicts are corrected only for the rungs that share a measured fly. " +
			"The other measures are as in fly-conditioning.",
		Replicate: dealing, Measures: []study.Measure{flytrial.Cleared, conditioning, recovered},
		Axis: "updates of the circuit for each move", Ladder: true, UsesCircuit: true, Conditions: settlingConditions,
		Published: study.Size{Replicates: 20, Effort: 1}, Quick: study.Size{Replicates: 1, Effort: 1},
	})
	study.Register(study.Study{
		Name: "fly-wiring-settled", Title: "Retrained on other wirings, with time to settle",
		Question: "Does time to settle also close the gap under policy gradient?",
		Method: "As fly-wiring-looming, on the same graphs and seeds and with the senses dealt as in the circuit's " +
			"file, but with 12 updates a decision in place of 3.",
		Replicate: seed, Measures: headlines, SeriesAxis: flytrial.CurveAxis, UsesCircuit: true, Ladder: true,
		Published: study.Size{Replicates: 10, Effort: 1}, Quick: study.Size{Replicates: 1, Effort: 0.1},
		Conditions: retrainedLadder(values{"senses": senses.Looming, "updatesPerDecision": "12"},
			intact, rewired, shuffledCounts),
	})
}

func settlingConditions(request study.Request) (conditions []study.Condition, _ error) {
	for _, line := range []struct{ name, label, kind, gain, against string }{
		{"intact", "Measured", graph.Intact, "1.4", ""},
		{"rewired", "Rewired", graph.Rewired, "1.4", "intact"},
		{"intact-gentle", "Measured, half gain", graph.Intact, "0.7", ""},
		{"rewired-gentle", "Rewired, half gain", graph.Rewired, "0.7", "intact-gentle"},
		{"none", "No circuit", graph.None, "1.4", "intact-gentle"},
	} {
		for _, updates := range []int{3, 6, 12, 24} {
			own := values{"gain": line.gain, "updatesPerDecision": fmt.Sprint(updates)}
			condition := study.Condition{
				Name: fmt.Sprint(line.name, "-", updates), Label: fmt.Sprint(updates, " updates"),
				Group: line.label, X: float64(updates), OneGraph: line.kind == graph.None,
				Start: func(seed int) (study.Trial, error) {
					return playAndTransmission(request, line.kind, seed, own)
				},
			}
			if line.against != "" {
				condition.Against = fmt.Sprint(line.against, "-", updates)
			}
			conditions = append(conditions, condition)
		}
	}
	return conditions, nil
}
