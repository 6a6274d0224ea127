package heading

import (
	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/num"
)

// liveFittingTrials is few enough that a page need not wait for the readout.
const liveFittingTrials = 128

// Live is one fly that can be steered, and whose light can be switched.
type Live struct {
	// Heading is which way the fly faces, and Belief what the readout makes of its cells, in radians.
	Heading, Belief float64
	Activity        []float32
	// Lit is whether the landmark can be seen, and Wander whether the fly turns at random.
	Lit, Wander bool
	// Turn is how much further a fly that does not wander has been asked to turn.
	Turn float64

	subject Subject
	seed    int
	tuning  ring.Tuning
	angles  []float64
	readout ring.Readout
	network *ring.Network
	senses  *ring.Senses
	rand    num.Rand
	rate    float64
}

// NewLive makes a fly that has been facing the landmark in the light.
func NewLive(subject Subject, tuning ring.Tuning, seed int) *Live {
	l := &Live{subject: subject, seed: seed, rand: num.NewRand(seed, liveStream)}
	l.network = ring.NewNetwork(subject.Ring)
	l.senses = l.network.NewSenses(1, nil)
	l.Retune(tuning)
	return l
}

// Retune takes another tuning, fits a readout to it with no cell silenced, and shows the landmark as a trial does.
func (l *Live) Retune(tuning ring.Tuning) {
	l.tuning, l.angles = tuning, l.subject.cueAngles(tuning.Cue)
	l.readout = l.subject.recorder(tuning).fit(l.seed, liveFittingTrials)
	l.network.Tune(tuning)
	l.network.Reset()
	for range ring.LitTicks {
		l.think(0, true)
	}
}

// Silence takes some kinds of cell out, and puts the others back. The tuning and the readout stay as they are.
func (l *Live) Silence(kinds ...ring.Kind) {
	l.network.Silence(kinds)
	l.network.Tune(l.tuning)
}

// Tick turns the fly and updates its cells.
func (l *Live) Tick() {
	if l.Wander {
		l.Turn, l.rate = 0, max(-compass.FastestByHand, min(compass.FastestByHand, compass.NextRate(&l.rand, l.rate)))
	} else {
		l.rate = compass.Toward(l.Turn)
		l.Turn -= compass.Turn * l.rate
	}
	l.Heading = compass.Wrap(l.Heading + compass.Turn*l.rate)
	l.think(l.rate, l.Lit)
}

func (l *Live) think(rate float64, lit bool) {
	l.senses.Feel(0, 0, rate, &l.rand)
	if lit {
		l.senses.See(0, 0, l.Heading, l.angles)
	}
	l.network.Tick(l.senses, 0, 1)
	features := make([]float32, len(l.readout)-1)
	l.network.Features(features, 0)
	l.Belief, l.Activity = l.readout.Heading(features), l.network.Activity(0)
}
