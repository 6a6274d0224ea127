package workbench

import (
	"errors"
	"fmt"
	"math"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/scene"
)

const (
	// hurry is how many ticks a player takes in one once the other's course has ended, so that neither waits long.
	hurry = 4
	// restTicks pass between one course and the next.
	restTicks = 12
)

// A workbenchMatch is the measured wiring and its rival, in that order, playing the same courses.
type workbenchMatch struct {
	sides  [2]side
	course int
	rested int
	lights lights
}

type side struct {
	player play.Player
	live   play.Live
	// playing holds the assumptions of the course in play.
	playing play.Assumptions
	paint   scene.Painter
}

type workbenchCoaching struct {
	Match      api.Handle[workbenchMatch] `json:"match"`
	Rival      bool                       `json:"rival"`
	Checkpoint api.Bytes                  `json:"checkpoint"`
}

type workbenchAdvance struct {
	Match api.Handle[workbenchMatch] `json:"match"`
	// Next begins another course first.
	Next    bool    `json:"next"`
	Steps   int     `json:"steps"`
	Clock   float64 `json:"clock"`
	Between float64 `json:"between"`
}

type workbenchFrame struct {
	Screens [2]api.Pixels `json:"screens"`
	Ticks   [2]int        `json:"ticks"`
	// Course counts from 1.
	Course int `json:"course"`
	// Lights holds, from 0 to 1, how far each cell of the measured wiring is above its usual activity.
	Lights api.Floats `json:"lights"`
}

func init() {
	api.ExportAsync("workbench.match", func(task workbenchTask) (api.Handle[workbenchMatch], error) {
		m, err := newMatch(task)
		return api.Hold(m), err
	})
	api.ExportAsync("workbench.coach", func(c workbenchCoaching) (api.None, error) {
		coached := &c.Match.Value.sides[0]
		if c.Rival {
			coached = &c.Match.Value.sides[1]
		}
		return api.None{}, coached.coach(c.Checkpoint)
	})
	api.ExportAsync("workbench.advance", func(a workbenchAdvance) (workbenchFrame, error) {
		return a.Match.Value.advance(a)
	})
}

// checkPorts says in the page's terms why a circuit cannot play a game.
func checkPorts(g *graph.Graph, spec game.Spec) error {
	fed, read := len(g.WithRole(graph.Input)), len(g.WithRole(graph.Readout))
	if fed == 0 || read == 0 {
		return errors.New("this brain can play once it has some cells to feed and some to read")
	} else if _, err := circuit.Feed(g, spec.Channels, 0); err != nil {
		return fmt.Errorf("%s has %d senses, and each needs a cell of its own: feed %d more, or choose another game",
			spec.Title, len(spec.Channels), len(spec.Channels)-fed)
	}
	return g.Playable()
}

// newMatch seats two untrained readouts.
func newMatch(task workbenchTask) (*workbenchMatch, error) {
	g, err := graph.Resolve(task.Circuit)
	if err != nil {
		return nil, err
	}
	m := &workbenchMatch{lights: newLights(len(g.Cells))}
	for i := range m.sides {
		trainings, err := task.trainings(i > 0)
		if err != nil {
			return nil, err
		}
		training := trainings[0]
		if err := checkPorts(g, training.Task.Game.Spec()); err != nil {
			return nil, err
		}
		untrained, err := checkpoint.Untrained(training.Task)
		if err != nil {
			return nil, err
		}
		if m.sides[i].player, err = untrained.Player(play.Playing(play.Trained)); err != nil {
			return nil, err
		}
	}
	return m, m.nextCourse()
}

// coach makes a checkpoint the player: at once, or from the next course if it has another gain.
func (s *side) coach(file []byte) error {
	trained, err := checkpoint.Parse(file, api.Library, senses.Pathway{})
	if err != nil {
		return err
	}
	if trained.Readout.Shape != s.player.Readout.Shape {
		return errors.New("the checkpoint was trained for another brain or game")
	}
	if trained.Task.Assumptions == s.playing {
		s.live.Install(trained.Readout.Params)
	}
	s.player, err = trained.Player(play.Playing(play.Trained))
	return err
}

func (m *workbenchMatch) nextCourse() error {
	for i := range m.sides {
		s := &m.sides[i]
		if err := s.live.Start(s.player, game.FirstDemo+m.course); err != nil {
			return err
		}
		s.playing, s.paint = s.player.Task.Assumptions, scene.PainterOfCourse(s.live.Game, s.player.Task.Game.Spec())
	}
	m.course, m.rested = m.course+1, 0
	return nil
}

func (m *workbenchMatch) step() error {
	measured, rival := &m.sides[0].live, &m.sides[1].live
	if measured.Done && rival.Done {
		if m.rested++; m.rested >= restTicks {
			return m.nextCourse()
		}
		return nil
	}
	ticks := 1
	if measured.Done || rival.Done {
		ticks = hurry
	}
	for range ticks {
		measured.Step(measured.Action)
		rival.Step(rival.Action)
	}
	measured.Activity(m.lights.activity)
	m.lights.follow()
	return nil
}

func (m *workbenchMatch) advance(a workbenchAdvance) (frame workbenchFrame, err error) {
	if a.Next {
		err = m.nextCourse()
	}
	for i := 0; i < a.Steps && err == nil; i++ {
		err = m.step()
	}
	for i := range m.sides {
		s := &m.sides[i]
		frame.Screens[i] = api.PixelsOf(s.paint(scene.Moment{Clock: a.Clock, Between: a.Between}).Image)
		frame.Ticks[i] = s.live.Steps
	}
	frame.Course, frame.Lights = m.course, m.lights.levels
	return frame, err
}

// lights show each cell's activity against its own recent range. Raw activity would show little, since most cells of
// a circuit that only excites stay close to one limit.
type lights struct {
	activity, mean, spread, levels []float32
	ticks                          int
}

func newLights(cells int) lights {
	fresh := func() []float32 { return make([]float32, cells) }
	return lights{activity: fresh(), mean: fresh(), spread: fresh(), levels: fresh()}
}

func (l *lights) follow() {
	const (
		memoryTicks = 40
		// leastSpread keeps a cell that hardly stirs dark.
		leastSpread = 0.004
		afterglow   = 0.5
	)
	l.ticks++
	rate := 1 / float32(min(l.ticks, memoryTicks))
	for i, h := range l.activity {
		l.mean[i] += rate * (h - l.mean[i])
		l.spread[i] += rate * (float32(math.Abs(float64(h-l.mean[i]))) - l.spread[i])
		l.levels[i] = max(afterglow*l.levels[i], min(1, (h-l.mean[i])/(2*l.spread[i]+leastSpread)))
	}
}
