package flystudy

import (
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

// The map's three axes.
var (
	mapGains  = []float64{0.35, 0.7, 1.4, 2.8}
	mapNoises = []float64{0, 0.01, 0.1}
	mapSenses = []arm{
		{"reliable", "Reliable senses", values{"senseDropout": "0", "senseNoise": "0"}},
		{"noisy", "Noisy senses", values{"senseDropout": "0", "senseNoise": "0.2"}},
		{"some-lost", "10% of senses lost", values{"senseDropout": "0.1", "senseNoise": "0"}},
		{"many-lost", "30% of senses lost", values{"senseDropout": "0.3", "senseNoise": "0"}},
	}
)

// mapContrasts are differences in courses cleared between the flies of one trial.
var mapContrasts = []struct{ name, label, first, second string }{
	{"over_rewired", "Measured minus rewired", graph.Intact, graph.Rewired},
	{"over_none", "Measured minus no circuit", graph.Intact, graph.None},
	{"rewired_over_none", "Rewired minus no circuit", graph.Rewired, graph.None},
}

var mapFlies = []arm{intact, rewired, noCircuit}

func init() {
	registerContrasts(study.Study{
		Name: "fly-wiring-map", Title: "Measured, rewired and no circuit, under other assumptions",
		Question: "Is there a gain, a noise in the cells or a fault in the senses at which the measured wiring wins?",
		Method: asInTheAudit + "A trial does so for the measured graph, a rewired one and no circuit, " +
			"which meet the same faults in the senses in training and in the test. " +
			"Cell noise is the sd of a normal drive to every cell; with no circuit there are no cells to be noisy. " +
			"Noisy senses get normal noise of sd 0.2, and a lost sense reads 0 for one decision. " +
			"The expert always sees the truth. Contrasts are paired t-tests, corrected for the whole map (Bonferroni).",
		Conditions: mapConditions,
		Published:  study.Size{Replicates: 8, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 1},
	})
	registerContrasts(study.Study{
		Name: "fly-memory", Title: "Is an echo worth having when the senses fail?",
		Question: "Does a circuit beat having none when the senses are unreliable, and is that due to its memory?",
		Method: "The most promising squares of fly-wiring-map (gain 0.35, no cell noise) are tried again on seeds " +
			"that the map did not use: 100 above each replicate's. With 12 updates a decision, the circuit has " +
			"all but forgotten the last one. Contrasts are paired t-tests, corrected for the whole study (Bonferroni).",
		Conditions: memoryConditions,
		Published:  study.Size{Replicates: 16, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 1},
	})
}

// registerContrasts registers a study whose trials are those of threeFlies.
func registerContrasts(declared study.Study) {
	declared.Replicate, declared.UsesCircuit = dealing, true
	for _, contrast := range mapContrasts {
		declared.Contrasts = append(declared.Contrasts, contrast.name)
		measure := study.Measure{Name: contrast.name, Label: contrast.label, Unit: "points"}
		declared.Measures = append(declared.Measures, measure)
	}
	for _, fly := range mapFlies {
		declared.Measures = append(declared.Measures, study.Measure{Name: fly.name, Label: fly.label, Unit: "%"})
	}
	study.Register(declared)
}

func mapConditions(request study.Request) (conditions []study.Condition, _ error) {
	for _, senses := range mapSenses {
		for _, noise := range mapNoises {
			for _, gain := range mapGains {
				own := flytrial.Merged(senses.values, values{"gain": fmt.Sprint(gain), "cellNoise": fmt.Sprint(noise)})
				conditions = append(conditions, study.Condition{
					Name:  strings.ReplaceAll(fmt.Sprintf("%s-noise-%v-gain-%v", senses.name, noise, gain), ".", "p"),
					Label: fmt.Sprintf("Gain %v, cell noise %v", gain, noise), Group: senses.label, X: gain, Y: noise,
					Start: func(seed int) (study.Trial, error) { return threeFlies(request, seed, own) },
				})
			}
		}
	}
	return conditions, nil
}

func memoryConditions(request study.Request) (conditions []study.Condition, _ error) {
	const freshSeeds = 100
	for _, senses := range mapSenses[1:] {
		for _, updates := range []string{"3", "12"} {
			own := flytrial.Merged(senses.values, values{"gain": "0.35", "updatesPerDecision": updates})
			conditions = append(conditions, study.Condition{
				Name: senses.name + "-" + updates, Label: updates + " updates", Group: senses.label,
				Start: func(seed int) (study.Trial, error) { return threeFlies(request, seed+freshSeeds, own) },
			})
		}
	}
	return conditions, nil
}

// threeFlies trains and tests each of mapFlies under the same settings.
func threeFlies(request study.Request, seed int, own values) (study.Trial, error) {
	flies := map[string]*imitator{}
	var stages []job.Stage
	for _, kind := range mapFlies {
		fly, err := newImitator(request, kind.name, seed, own)
		if err != nil {
			return study.Trial{}, err
		}
		flies[kind.name], stages = fly, append(stages, fly)
	}
	return study.Trial{Stage: job.Together(stages...), Own: flies[graph.Intact].own, Outcome: func() study.Outcome {
		found := map[string]float64{}
		for kind, fly := range flies {
			found[kind] = fly.cleared()
		}
		for _, contrast := range mapContrasts {
			found[contrast.name] = found[contrast.first] - found[contrast.second]
		}
		return study.Outcome{Values: found}
	}}, nil
}
