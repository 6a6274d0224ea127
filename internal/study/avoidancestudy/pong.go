package avoidancestudy

import "github.com/small-brains/small-brains/internal/study"

func init() {
	const model, controls, codes, late = "The model", "Controls", "Other codes", "A late stimulus"
	curve := &protocol{Freeze: true, Curve: true}
	register(study.Study{
		Name: "avoidance-pong", Title: "Pong with no teacher",
		Question: "Can plain STDP learn Pong when all that a right move brings is an end to the stimulus?",
		Method: standardMethod + "The swapped cultures play 20 more with their pools exchanged, and are scored on " +
			"those; they have relearned after the first minute with 70% returned. Every culture then takes the " +
			"frozen test: five minutes with STDP off, and its own ball's side sent on time. Weights are from the two " +
			"electrodes to the pools, as a share of the greatest.",
		Measures:   []study.Measure{returned, frozen, stimulated, toward, away, relearnedIn},
		SeriesAxis: "minutes",
	}, protocol{Freeze: true},
		arm{name: "avoidance", label: "Avoidance", group: model, protocol: curve},
		arm{
			name: "swapped", label: "Pools swapped at minute 20", group: model,
			protocol: &protocol{Swap: true, Freeze: true, Curve: true},
		},
		arm{name: "no-stdp", label: "No STDP", group: controls, set: values{"plasticity": "0"}, protocol: curve},
		arm{name: "yoked", label: "Another’s stimulus", group: controls, set: values{"yoked": "stimulus"}},
		arm{name: "both-on", label: "Both always on", group: controls, set: values{"code": "both"}},
		arm{name: "court", label: "Height in the court", group: controls, set: values{"absoluteHeight": "true"}},
		arm{name: "no-stimulus", label: "No stimulus", group: controls, set: values{"code": "none"}},
		arm{name: "reversed", label: "On only while level", group: controls, set: values{"code": "reversed"}},
		arm{name: "mirrored", label: "Mirrored STDP", group: controls, set: values{"mirrored": "true"}},
		arm{name: "never-silent", label: "Never silent", group: codes, set: values{"levelZone": "0"}},
		arm{name: "level-both", label: "Both on while level", group: codes, set: values{"code": "level-both"}},
		arm{name: "level-third", label: "A third on while level", group: codes, set: values{"code": "level-third"}},
		arm{name: "bands", label: "Eight bands, off while level", group: codes, set: values{"code": "quiet-bands"}},
		arm{name: "late-25", label: "25 ms late", group: late, set: values{"delay": "25"}},
		arm{name: "late-50", label: "50 ms late", group: late, set: values{"delay": "50"}},
		arm{name: "late-100", label: "100 ms late", group: late, set: values{"delay": "100"}},
	)
}
