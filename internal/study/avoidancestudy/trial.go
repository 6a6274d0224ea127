// Package avoidancestudy registers the studies of the dish with no teacher, one to a file.
package avoidancestudy

import (
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/study"
)

const (
	// A spell of play lasts 20 minutes at the published effort, and is scored on its last 5.
	spellMinutes, scoredMinutes = 20, 5
	// A minute in which this percentage of balls is returned counts as learned.
	learnedPercent = 70

	standardMethod = "Each culture plays Pong for 20 minutes and is scored on the last five. " +
		"Every condition uses the same seeds. "
)

var (
	returned    = study.Measure{Name: "returned", Label: "Balls returned", Unit: "%"}
	frozen      = study.Measure{Name: "frozen", Label: "Returned in the frozen test", Unit: "%"}
	stimulated  = study.Measure{Name: "stimulated", Label: "Time stimulated", Unit: "%"}
	toward      = study.Measure{Name: "toward", Label: "Weight toward the ball", Unit: "%"}
	away        = study.Measure{Name: "away", Label: "Weight away from the ball", Unit: "%"}
	relearned   = study.Measure{Name: "relearned", Label: "Returned after a swap", Unit: "%"}
	relearnedIn = study.Measure{Name: "relearned_in", Label: "Time to relearn", Unit: "min"}
)

// A protocol is the life of one culture.
type protocol struct {
	// Swap exchanges the pools after the first spell, and plays a second.
	Swap bool
	// Freeze ends with 5 minutes in which STDP is off and the stimulus is the true one.
	Freeze bool
	// Curve keeps the score of every minute.
	Curve bool
}

type trial struct {
	protocol
	Settings untaught.Settings
	Seed     int
	// Minute is the number of ticks that stand for a minute, at the effort asked for.
	Minute int
}

// A life is what a trial found.
type life struct {
	// Spells holds the measures at the end of each spell, and Frozen those of the frozen test.
	Spells []measures
	Frozen measures
	// Curve has a [minute, percentage returned] for each minute in which a ball arrived.
	Curve [][2]float64
}

type measures = map[string]float64

var trials = job.Define("avoidance-trial", func(t trial) (found life, _ error) {
	l := untaught.New(t.Settings, t.Seed)
	spell := func() {
		t.play(l, spellMinutes-scoredMinutes, &found.Curve)
		found.Spells = append(found.Spells, t.play(l, scoredMinutes, &found.Curve))
	}
	spell()
	if t.Swap {
		t.Settings.Motor.SwapPools = !t.Settings.Motor.SwapPools
		l.Configure(t.Settings)
		spell()
	}
	if t.Freeze {
		test, truth := t.Settings, untaught.Defaults()
		test.Culture.Plasticity, test.Yoked, test.Pong.AbsoluteHeight = 0, truth.Yoked, false
		test.Coding.Code, test.Coding.Delay = truth.Coding.Code, 0
		l.Configure(test)
		found.Frozen = t.play(l, scoredMinutes, new([][2]float64))
	}
	return found, nil
})

// play measures some minutes, and adds each to a curve.
func (t trial) play(l *untaught.Loop, minutes int, curve *[][2]float64) measures {
	start, stimulatedBefore := l.Totals, l.Stimulated
	for range minutes {
		then := l.Totals
		for range t.Minute {
			l.Tick()
		}
		if rate := l.Since(then).ReturnRate; rate != nil {
			*curve = append(*curve, [2]float64{l.Totals.Minutes(), math.Round(100 * *rate)})
		}
	}
	right, wrong := l.Leaning()
	found := measures{
		stimulated.Name: 100 * *metrics.Ratio(float64(l.Stimulated-stimulatedBefore), minutes*t.Minute),
		toward.Name:     100 * right, away.Name: 100 * wrong,
	}
	if rate := l.Since(start).ReturnRate; rate != nil {
		found[returned.Name] = 100 * *rate
	}
	return found
}

// outcome gives the measures of the first spell or, with scoreLast, of the last.
func (t trial) outcome(found life, scoreLast bool, wanted []study.Measure) study.Outcome {
	all, last := found.Spells[0], found.Spells[len(found.Spells)-1]
	if scoreLast {
		all = last
	}
	if score, defined := found.Frozen[returned.Name]; defined {
		all[frozen.Name] = score
	}
	if score, defined := last[returned.Name]; defined && t.Swap {
		all[relearned.Name] = score
	}
	swapAt := float64(spellMinutes*t.Minute) / game.TicksPerMinute
	for _, point := range found.Curve {
		if point[0] > swapAt && point[1] >= learnedPercent {
			all[relearnedIn.Name] = point[0] - swapAt
			break
		}
	}
	outcome := study.Outcome{Values: measures{}}
	for _, m := range wanted {
		if value, defined := all[m.Name]; defined {
			outcome.Values[m.Name] = value
		}
	}
	if t.Curve && found.Curve != nil {
		outcome.Series = map[string][][2]float64{returned.Name: found.Curve}
	}
	return outcome
}
