package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	const rule, cells, feedback = "The rule", "The cells", "The feedback"
	register(study.Study{
		Name: "dish-ablations", Title: "Taking the culture apart",
		Question: "Which parts of the model does learning need?",
		Method:   standardMethod + "Each condition changes one thing, from the start.",
		Measures: []study.Measure{kills, hits, entropy}, Published: size(32), Quick: size(2),
	}, design{game: dish.Arena, minutes: standardMinutes, baseline: "intact", arms: []arm{
		{name: "intact", label: "Intact"},
		{name: "no-jitter", label: "No jitter (σ = 0)", group: rule, set: values{"sigma": "0"}},
		{name: "no-threshold", label: "No tag threshold", group: rule, set: values{"tagThreshold": "0"}},
		{name: "no-forgetting", label: "No forgetting (κ = 0)", group: rule, set: values{"kappa": "0"}},
		{name: "mirrored", label: "Mirrored window", group: rule, set: values{"mirrorWindow": "true"}},
		{name: "half-sensory", label: "Half the sensory cells", group: cells, set: values{"sensoryCells": "5"}},
		{name: "background", label: "5 Hz background", group: cells, set: values{"backgroundRate": "5"}},
		{name: "no-inhibition", label: "No inhibition", group: cells, set: values{"inhibition": "0"}},
		{name: "no-centre", label: "Electrode C dead", group: cells, set: values{"lesions": "C"}},
		{
			name: "no-miss-noise", label: "No noise after a missed shot", group: feedback,
			set: values{"missNoise": "false"},
		},
		{name: "swapped", label: "Bursts swapped", group: feedback, set: values{"swapBursts": "true"}},
	}})
}
