package compassfig

import (
	"math"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/play/heading"
)

const (
	// The cells settle for so many ticks, and then wake over so many, before the fly may move.
	settlingTicks, wakingTicks = 75, 10
	// keptReadings is the length of the chart of errors.
	keptReadings = 90
	// homeEasing is the share of the way to the last reading that the drawn home moves in a tick.
	homeEasing = 0.35
	// faintestBump is the least range of EPG activity that is drawn at full brightness.
	faintestBump = 0.5
)

// shownCompass is a live fly and what the figure remembers of it.
type shownCompass struct {
	fly      *heading.Live
	settling settling
	tuning   ring.Tuning
	kinds    []ring.Kind
	// before and now are the pictures at the ends of the last tick.
	before, now picture
	// home is where the fly thought home was at the last reading, in radians.
	home float64
	// ticks counts from the start, and dark those since the light went out.
	ticks, dark int
	misses      [][2]float64
}

// A picture holds what moves. Its angles are in radians.
type picture struct {
	heading, home float64
	brightness    []float32
}

// findHome forgets the time in the dark, for a fly that has just been shown the landmark.
func (s *shownCompass) findHome() {
	s.dark, s.home, s.misses = 0, 0, nil
	s.now = picture{s.fly.Heading, 0, s.brightness()}
	s.before = s.now
}

// brightness stretches the EPG cells' activity over its present range, since a bump in the dark is faint.
func (s *shownCompass) brightness() []float32 {
	low, high := float32(1), float32(-1)
	for i, h := range s.fly.Activity {
		if s.kinds[i] == ring.EPG {
			low, high = min(low, h), max(high, h)
		}
	}
	brightness := make([]float32, len(s.kinds))
	for i, h := range s.fly.Activity {
		if brightness[i] = (1 + h) / 2; s.kinds[i] == ring.EPG {
			brightness[i] = (h - low) / max(faintestBump, high-low)
		}
	}
	return brightness
}

// tick reads the fly's belief only when a trial would: in the dark, and every so many ticks.
func (s *shownCompass) tick() {
	if s.ticks++; s.ticks <= settlingTicks+wakingTicks {
		return
	}
	s.fly.Tick()
	switch s.dark++; {
	case s.fly.Lit:
		s.dark, s.home = 0, 0
	case s.dark == 1:
		s.misses = [][2]float64{{0, 0}}
	case s.dark%heading.ReadEvery == 0:
		s.home = s.fly.Heading - s.fly.Belief
		point := [2]float64{float64(s.dark), compass.Miss(s.home, 0)}
		s.misses = append(s.misses[max(0, len(s.misses)+1-keptReadings):], point)
	}
	s.before, s.now = s.now, picture{s.fly.Heading, turned(s.now.home, s.home, homeEasing), s.brightness()}
}

// turned goes a share of the short way from one angle to another.
func turned(from, to, share float64) float64 { return compass.Wrap(from + share*compass.Wrap(to-from)) }

// frame is the picture a share of the way through the last tick.
func (s *shownCompass) frame(between float64) compassFrame {
	then, now, time := s.before, s.now, max(0, float64(s.ticks-1)+between)
	f := compassFrame{
		Settled: min(1, time/settlingTicks), Awake: ease((time - settlingTicks) / wakingTicks),
		Heading: turned(then.heading, now.heading, between) / compass.Degree,
		Home:    turned(then.home, now.home, between) / compass.Degree, Miss: compass.Miss(s.home, 0),
		Turning: math.Abs(s.fly.Turn) > compass.Degree,
	}
	f.Places = s.settling.at(f.Settled)
	for i, from := range then.brightness {
		f.Brightness = append(f.Brightness, from+float32(between)*(now.brightness[i]-from))
	}
	return f
}
