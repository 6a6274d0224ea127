package play

import (
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/num"
)

// A Seat is one lane's course and its latest decision.
type Seat struct {
	Game maze.Game
	Seen senses.Observation
	// Scores and Chances are zero for a player with no readout.
	Scores, Chances readout.Votes
	// Action is the requested direction.
	Action maze.Direction
	// Number, below lanes.Count, tells seats apart, and Episode is the course's place among the outcomes.
	Number, Episode int

	lane  int
	brain *brain
	rand  num.Rand
}

// Inputs fills dst with the readout's first len(dst) inputs.
func (s *Seat) Inputs(dst []float32) {
	gather(dst, s.brain.inputs[s.lane:])
	for i := range dst[:min(len(dst), len(s.brain.cellsRead))] {
		dst[i] *= cellScale
	}
}

// Hidden fills dst with the hidden layer's activity.
func (s *Seat) Hidden(dst []float32) { gather(dst, s.brain.hidden[s.lane:]) }

// Activity fills dst with each cell's h.
func (s *Seat) Activity(dst []float32) { gather(dst, s.brain.state.Activity()[s.lane:]) }

// A mind is a player made ready to decide for some seats.
type mind struct {
	brain
	player   Player
	encoder  *senses.Encoder
	baseline baseline
	// thinks is whether the brain runs: for a readout, or so that a baseline's play can be watched in it.
	thinks bool
}

func (m *mind) prepare(p *Player) (err error) {
	m.player, m.baseline, m.thinks = *p, newBaseline(p.Controller), len(p.Readout.Params) > 0
	if m.encoder, err = senses.NewEncoder(p.Task.Senses); err != nil || !m.thinks {
		return err
	}
	return m.brain.prepare(p)
}

func (m *mind) begin(seat *Seat, layout *maze.Layout, course int) {
	seat.Game.Start(layout, &m.player.Task.Rules, course)
	seat.brain, seat.rand = &m.brain, maze.ActionRand(course)
	seat.Scores, seat.Chances = readout.Votes{}, readout.Votes{}
	if m.thinks {
		m.rest(seat.lane)
	}
}

// decide fills each seat's observation, scores and action. The seats must hold the first lanes.
func (m *mind) decide(seats []*Seat) {
	for _, seat := range seats {
		m.encoder.Observe(&seat.Game, &seat.Seen)
		for _, modality := range m.player.Lesion.Senses {
			*seat.Seen.Modality(maze.Directions * modality) = [4]float32{}
		}
		if m.thinks {
			m.sense(seat.lane, &seat.Seen)
		}
	}
	if m.thinks {
		m.think(len(seats))
	}
	temperature := float32(m.player.Temperature)
	for _, seat := range seats {
		if m.baseline != nil {
			seat.Action = m.baseline(&seat.Game, &seat.Seen, &seat.rand)
			continue
		}
		gather(seat.Scores[:], m.scores[seat.lane:])
		seat.Chances = readout.Softmax(&seat.Scores, temperature)
		// Draws lie strictly inside (0, 1), so a direction of chance 0 is never taken.
		seat.Action = readout.Sample(&seat.Chances, (float32(int32(seat.rand.Uint64()>>44))+0.5)*0x1p-20)
	}
}
