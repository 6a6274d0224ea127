package avoidancestudy

import (
	"maps"

	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	const sides, slow, fast, bands = "Two electrodes", "Timing of the miss burst", "At 100 Hz", "Eight bands"
	// both is DishBrain's pair of bursts, with some changes.
	both := func(changes values) values {
		set := values{"returnBurst": "true", "missBurst": "random"}
		maps.Copy(set, changes)
		return set
	}
	register(study.Study{
		Name: "avoidance-bursts", Title: "DishBrain’s bursts, in a dish that feels them",
		Question: "Do the bursts teach a culture under plain STDP, and does it matter whether they are predictable?",
		Method: standardMethod + "Play pauses for a burst, and STDP goes on. A return brings 100 ms of pulses at " +
			"100 Hz on all eight electrodes. A miss brings 4 s at 5 Hz on each, by default at independent random " +
			"times; every timing at one rate has the same number of pulses, and comes with the return burst. With " +
			"eight bands, the electrode for the ball's height is always on.",
		Measures: []study.Measure{returned},
	}, protocol{},
		arm{name: "none", label: "No bursts", group: sides},
		arm{name: "return", label: "After a return", group: sides, set: values{"returnBurst": "true"}},
		arm{name: "miss", label: "After a miss", group: sides, set: values{"missBurst": "random"}},
		arm{name: "yoked", label: "Another’s bursts", group: sides, set: both(values{"yoked": "bursts"})},
		arm{name: "random-apart", label: "Random, apart", group: slow, set: both(nil)},
		arm{
			name: "regular-apart", label: "Regular, apart", group: slow, against: "random-apart",
			set: both(values{"missBurst": "regular"}),
		},
		arm{
			name: "random-together", label: "Random, together", group: slow, against: "random-apart",
			set: both(values{"synchronous": "true"}),
		},
		arm{
			name: "regular-together", label: "Regular, together", group: slow, against: "random-apart",
			set: both(values{"missBurst": "regular", "synchronous": "true"}),
		},
		arm{
			name: "fast-random", label: "Random, together", group: fast,
			set: both(values{"missRate": "100", "synchronous": "true"}),
		},
		arm{
			name: "fast-regular", label: "Regular, together", group: fast,
			set: both(values{"missRate": "100", "synchronous": "true", "missBurst": "regular"}),
		},
		arm{name: "bands", label: "No bursts", group: bands, set: values{"code": "bands"}},
		arm{
			name: "bands-own", label: "Both bursts", group: bands, against: "bands",
			set: both(values{"code": "bands"}),
		},
		arm{
			name: "bands-yoked", label: "Another’s bursts", group: bands, against: "bands",
			set: both(values{"code": "bands", "yoked": "bursts"}),
		},
	)
}
