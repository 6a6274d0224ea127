package play

import (
	"github.com/small-brains/small-brains/internal/brain"
	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Random streams of a course, and of the untrained readout.
const (
	actionStream    = 3
	untrainedStream = 30
	senseStream     = 31
)

// An agent is a player made ready to decide for some seats. It keeps its memory from one player to the next.
type agent struct {
	player Player
	spec   game.Spec
	// brain is nil for a baseline, unless it was given a readout so that its play can be watched in the circuit.
	brain   brain.Brain
	circuit circuit.Brain
	direct  brain.Direct
	// graph is what the circuit runs on, or nil.
	graph   *graph.Graph
	readout readout.Lanes
	// features counts the readout's inputs that come from the brain.
	features int
	// ignoresBrain spares running a brain whose features could change nothing.
	ignoresBrain bool
}

func (a *agent) prepare(p Player) (err error) {
	a.player, a.spec, a.brain, a.graph, a.ignoresBrain = p, p.Task.Game.Spec(), nil, nil, false
	if len(p.Readout.Params) == 0 {
		return nil
	}
	a.readout.Prepare(p.Readout.Shape)
	a.features = p.Readout.Inputs - len(a.spec.Bypass)
	if a.graph, err = p.Task.Wiring.Graph(); a.graph == nil || err != nil {
		a.direct.Prepare(len(a.spec.Channels))
		a.brain = &a.direct
		return err
	}
	channelOf, err := circuit.Feed(a.graph, a.spec.Channels, p.Task.Assumptions.SenseSeed)
	if err != nil {
		return err
	}
	a.circuit.Prepare(circuit.Plan{
		Graph: a.graph, Dynamics: p.Task.Assumptions.Dynamics,
		ChannelOf: channelOf, Outputs: p.Task.CellsRead(a.graph), Silenced: p.Lesion.Cells,
	})
	a.brain = &a.circuit
	return nil
}

// seat makes a seat ready for a lane's game.
func (a *agent) seat(s *Seat, lane int, g game.Game) {
	channels, actions := len(a.spec.Channels)+len(a.spec.Bypass), len(a.spec.Actions)
	values := make([]float32, channels+2*actions)
	s.Seen, s.Scores, s.Chances = values[:channels], values[channels:][:actions], values[channels+actions:]
	s.Game, s.Number, s.lane, s.agent, s.script = g, lane, lane, a, a.baseline(g)
}

// baseline is nil for a controller that uses a readout.
func (a *agent) baseline(g game.Game) game.Script {
	actions := len(a.spec.Actions)
	switch controller := a.player.Controller; {
	case UsesReadout(controller):
		return nil
	case controller == Random:
		return func(_ []float32, r *num.Rand) int { return r.IntN(actions) }
	case controller == Expert:
		advice := make([]float32, actions)
		return func([]float32, *num.Rand) int {
			g.(game.Expert).Advise(advice)
			return num.Likeliest(advice)
		}
	default:
		return g.(game.Scripted).Script(controller)
	}
}

// install gives a lane its readout's parameters.
func (a *agent) install(lane int, params []float32) {
	if a.brain != nil {
		a.readout.Install(lane, params)
	}
}

// move carries a lane's activity and parameters to another.
func (a *agent) move(to, from int) {
	if a.brain != nil {
		a.readout.Move(to, from)
		a.brain.Move(to, from)
	}
}

func (a *agent) begin(s *Seat, course int) {
	s.Game.Start(course)
	s.Course, s.Steps = course, 0
	s.rand, s.noise = num.NewRand(course, actionStream), num.NewRand(course, senseStream)
	if a.brain != nil {
		a.brain.Reset(s.lane, course)
	}
}

// decide fills each seat's observation, scores and action. The seats must hold the first lanes.
func (a *agent) decide(seats []*Seat) {
	channels, assumed := len(a.spec.Channels), &a.player.Task.Assumptions
	unreliable, bypass := assumed.SenseNoise > 0 || assumed.SenseDropout > 0, len(a.spec.Bypass) > 0
	for _, s := range seats {
		if s.Game.Observe(s.Seen); unreliable {
			assumed.corrupt(s.Seen[:channels], &s.noise)
		}
		for _, channel := range a.player.Lesion.Channels {
			s.Seen[channel] = 0
		}
		if a.brain != nil {
			if a.brain.Sense(s.lane, s.Seen[:channels]); bypass {
				lanes.Scatter(a.readout.Inputs[a.features*lanes.Count:], s.lane, s.Seen[channels:])
			}
		}
	}
	if a.brain != nil {
		a.score(len(seats))
	}
	temperature := float32(a.player.Temperature)
	for _, s := range seats {
		if s.script != nil {
			s.Action = s.script(s.Seen, &s.rand)
			continue
		}
		lanes.Gather(s.Scores, a.readout.Scores, s.lane)
		num.Softmax(s.Chances, s.Scores, temperature)
		s.Action = s.rand.Choose(s.Chances)
	}
}

func (a *agent) score(used int) {
	features, bypass := a.readout.Inputs[:a.features*lanes.Count], a.readout.Inputs[a.features*lanes.Count:]
	if !a.ignoresBrain {
		a.brain.Think(used, features)
	}
	if a.ignoresBrain || a.player.Lesion.Circuit {
		clear(features)
	}
	if a.player.Lesion.Gate {
		clear(bypass)
	}
	a.readout.Score()
}

func (a *Assumptions) corrupt(senses []float32, r *num.Rand) {
	for i, value := range senses {
		if a.SenseNoise > 0 {
			senses[i] = min(1, max(0, value+float32(a.SenseNoise*r.Normal())))
		}
		if r.Float64() < a.SenseDropout {
			senses[i] = 0
		}
	}
}
