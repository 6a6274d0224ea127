package scope

import "math"

// In seconds: the least time between two brightenings of a lamp, and the time constant of its fading.
const (
	flashGap = 0.4
	fadeTime = 0.16
)

// A lamp follows a brightness that may flicker at any rate. It lights at once and fades slowly, and
// once it has begun to fade it waits out flashGap before lighting again.
type lamp struct {
	level          float32
	fading         bool
	clock, readyAt float64
}

func (l *lamp) follow(target float32, moment Moment) float32 {
	elapsed := max(0, moment.Clock-l.clock)
	l.clock = moment.Clock
	switch {
	case moment.Still:
		l.level = target
	case target < l.level:
		l.level += (target - l.level) * float32(1-math.Exp(-elapsed/fadeTime))
		l.fading = true
	case target > l.level && !l.fading:
		l.level = target
	case target > l.level && l.clock >= l.readyAt:
		l.level, l.fading, l.readyAt = target, false, l.clock+flashGap
	}
	return l.level
}
