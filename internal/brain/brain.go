// Package brain says what stands between a game's senses and a trained readout. No brain imports a game.
//
//   - [Brain] is the interface; [Direct] is the control that has no brain at all.
//   - Package circuit runs rate cells on a graph, and package readout maps features to actions.
//   - A dish chooses its own actions and learns as it plays, so it needs no readout: see package culture.
package brain

import "github.com/small-brains/small-brains/internal/num/lanes"

// A Brain turns observations into features, in every lane at once (see package lanes).
type Brain interface {
	// Reset puts a lane at rest for a course, whose number seeds any noise.
	Reset(lane, course int)
	// Sense presents a game's channels, each from 0 to 1, to a lane.
	Sense(lane int, observation []float32)
	// Think makes one decision's updates in the first so many lanes, and writes a row of dst for each feature.
	Think(used int, dst []float32)
	// Move carries one lane's state to another.
	Move(to, from int)
}

// Direct is the [Brain] whose features are the senses themselves.
type Direct struct{ senses []float32 }

// Prepare sets it up for so many channels.
func (d *Direct) Prepare(channels int) { d.senses = lanes.Resize(d.senses, channels) }

// Reset implements [Brain]. There is no state to reset.
func (*Direct) Reset(int, int) {}

// Sense implements [Brain].
func (d *Direct) Sense(lane int, observation []float32) { lanes.Scatter(d.senses, lane, observation) }

// Think implements [Brain].
func (d *Direct) Think(_ int, dst []float32) { copy(dst, d.senses) }

// Move implements [Brain]. There is no state to move.
func (*Direct) Move(int, int) {}
