// Package scene draws the three games as pixel art. The article, the arcade and the build's still
// pictures all show these pixels.
//
// A view ([Arena], [Pong], [Maze]) is made once and asked to Draw each frame. It reads the game and
// never changes it, owns the picture that it returns, and allocates nothing. Effects run on the
// caller's display clock and not on game ticks, so nothing flashes more than three times a second
// however fast the game runs. A view is not safe for concurrent use.
package scene

import "math"

// The size of the arena and of Pong, in pixels.
const (
	Width  = 320
	Height = 200
)

// A Moment says when a frame is shown.
type Moment struct {
	// Clock is display time in seconds, from any origin. A frame whose clock has not advanced shows
	// the game exactly as it stands, with no easing.
	Clock float64
	// Between is how much of the latest tick's motion to show, from 0 to 1. Pass 1 when paused.
	Between float64
	// Feedback is the burst that a culture is getting, or the latest since the previous frame.
	Feedback Feedback
}

// A timeline follows a game from frame to frame.
type timeline struct {
	Moment
	begun    bool
	tick     int
	elapsed  float64 // seconds since the previous frame; infinite at a cut
	pace     float64 // ticks a second, smoothed
	fastPace float64 // the pace past which the eye cannot follow this game
	fast     bool
}

// naturalPace is the pace of the dish's games in real time, in ticks a second.
const naturalPace = 20

// advance moves to a frame, and reports whether it starts another game than the previous frame's.
func (t *timeline) advance(tick int, moment Moment) (restarted bool) {
	restarted = !t.begun || tick < t.tick
	if !(moment.Between < 1) {
		moment.Between = 1
	}
	if moment.Between = max(moment.Between, 0); tick == t.tick && !restarted {
		moment.Between = max(moment.Between, t.Between) // a game that waits must not replay its last move
	}
	if t.elapsed = moment.Clock - t.Clock; restarted || t.elapsed <= 0 {
		t.elapsed = math.Inf(1)
	}
	t.pace += (float64(tick-t.tick)/t.elapsed - t.pace) * t.ease(0.2)
	t.fast = t.pace > t.fastPace || t.fast && t.pace > 0.75*t.fastPace
	t.Moment, t.tick, t.begun = moment, tick, true
	return restarted
}

// ease is the share of a gap that closes this frame, for a time constant in seconds.
func (t *timeline) ease(seconds float64) float64 { return 1 - math.Exp(-t.elapsed/seconds) }

// beat counts from 0 to steps−1 and round again, at a rate in steps a second.
func (t *timeline) beat(rate float64, steps int) int { return int(math.Abs(t.Clock)*rate) % steps }

// flashGap is the least time between two starts of a flash, in seconds.
const flashGap = 0.4

// A flash is an effect that lights at once and fades.
type flash struct {
	start float64
	lit   bool
}

// light starts the flash unless it started less than flashGap ago.
func (f *flash) light(clock float64) bool {
	if f.lit && clock >= f.start && clock < f.start+flashGap {
		return false
	}
	f.start, f.lit = clock, true
	return true
}

// level falls from 1 to 0 over the given seconds.
func (f *flash) level(clock, seconds float64) float64 {
	if !f.lit || clock < f.start {
		return 0
	}
	return max(0, 1-(clock-f.start)/seconds)
}
