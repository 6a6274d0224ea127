package match

import (
	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/dish/loop"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/scene"
)

const (
	dishPace = loop.TicksPerMinute / 60 // ticks a second
	// Seconds is the length of a match in the arena or at Pong.
	Seconds   = 45
	dishTicks = Seconds * dishPace
	// turnPatience is the ticks for which an arrow is held before the view keeps turning.
	turnPatience = 3
	// gameOffset takes a seed away from the games on which the published cultures practised.
	gameOffset = 1_000_000
)

// SecondsLeft is the time that a match in the arena or at Pong has to run.
func (m *Match) SecondsLeft() int { return (dishTicks - m.You.Ticks + dishPace - 1) / dishPace }

func cultureOpponent(game Game, name, about string, saved func() *loop.File) *Opponent {
	return &Opponent{Game: game, Name: name, About: about, setUp: func(m *Match) error {
		dish, err := saved().Resume()
		if err != nil {
			return err
		}
		dish.Settings.Tampering.Player = loop.CulturePlayer // a file may have been saved with a script at the controls
		brain := &tissue{Loop: dish}
		dish.Watch(brain.listen)
		m.You.pace, m.Brain.pace = dishPace, dishPace
		if game == Pong {
			dish.Pong = pong.New(dish.Settings.Pong, gameOffset+m.Seed)
			yours := *dish.Pong
			m.You.board = pongBoard(&yours, person(func() { yours.Step(m.Pad.action(0, Down, Up)) }))
			m.Brain.board = pongBoard(dish.Pong, brain)
			return nil
		}
		dish.Arena = arena.New(dish.Settings.Arena, gameOffset+m.Seed)
		yours := *dish.Arena
		m.You.board = arenaBoard(&yours, person(func() { yours.Step(m.Pad.action(turnPatience, Left, Right, Fire)) }))
		m.Brain.board = arenaBoard(dish.Arena, brain)
		return nil
	}}
}

// A dishPlayer moves in the arena or at Pong.
type dishPlayer interface {
	move(sound speaker)
	// feedback gives the latest burst, once.
	feedback() scene.Feedback
}

type person func()

func (p person) move(speaker)           { p() }
func (person) feedback() scene.Feedback { return scene.NoFeedback }

// A tissue is a culture that goes on learning. Its bursts take no time, so both boards keep one clock.
type tissue struct {
	*loop.Loop
	sound speaker
	bin   int // within the tick
	burst scene.Feedback
}

func (t *tissue) move(sound speaker) {
	t.sound, t.bin = sound, 0
	t.Tick()
}

// listen clicks for each bin of play in which a motor cell spikes.
func (t *tissue) listen(frame loop.Frame) {
	switch {
	case frame.Burst == loop.Pattern:
		t.burst = scene.Pattern
	case frame.Burst == loop.Noise:
		t.burst = scene.Noise
	case frame.Motor != culture.Spikes{}.Motor:
		t.sound(synth.Spike, float64(t.bin)/(dishPace*culture.BinsPerTick))
	}
	t.bin++
}

func (t *tissue) feedback() (latest scene.Feedback) {
	latest, t.burst = t.burst, scene.NoFeedback
	return latest
}
