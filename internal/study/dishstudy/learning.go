package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	register(study.Study{
		Name: "dish-learning", Title: "Time to learn, and what stays unlearned",
		Question: "How long does a culture take to learn the arena, and how often does it leave a sector unlearned?",
		Method: standardMethod + "A culture has learned at the end of its first 30 s with 80 kills a minute; one " +
			"that never gets there has no time. A sector is unlearned if the last probe takes the right action " +
			"there no more than half the time.",
		Measures:  []study.Measure{learnedAt, unlearned, kills, accuracy, patternU, noiseU},
		Published: size(256), Quick: size(32),
	}, design{game: dish.Arena, minutes: standardMinutes, baseline: "both", arms: feedbackArms()[:1]})
}
