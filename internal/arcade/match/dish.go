package match

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/dish/arena"
	"github.com/small-brains/small-brains/internal/dish/culture"
	"github.com/small-brains/small-brains/internal/dish/loop"
	"github.com/small-brains/small-brains/internal/dish/pong"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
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
			m.You.board = &pongBoard{&yours, scene.NewPong(), person(func() { yours.Step(m.Pad.action(0, Down, Up)) })}
			m.Brain.board = &pongBoard{dish.Pong, scene.NewPong(), brain}
			return nil
		}
		dish.Arena = arena.New(dish.Settings.Arena, gameOffset+m.Seed)
		yours := *dish.Arena
		m.You.board = &arenaBoard{&yours, scene.NewArena(), person(func() { yours.Step(m.Pad.action(turnPatience, Left, Right, Fire)) })}
		m.Brain.board = &arenaBoard{dish.Arena, scene.NewArena(), brain}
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

func soundOutcome(sound speaker, success, failure bool) {
	if success {
		sound(synth.Success, 0)
	}
	if failure {
		sound(synth.Failure, 0)
	}
}

type arenaBoard struct {
	game *arena.Game
	view *scene.Arena
	dishPlayer
}

func (b *arenaBoard) tick(sound speaker) {
	if b.move(sound); b.game.Action == arena.Fire {
		sound(synth.Shot, 0)
	}
	soundOutcome(sound, b.game.Last.Killed, b.game.Last.Hits > 0)
}

func (b *arenaBoard) Over() bool { return b.game.Tick >= dishTicks }
func (b *arenaBoard) Score() int { return b.game.Kills }

func (b *arenaBoard) Detail() string {
	return fmt.Sprintf("shots %d, hits taken %d", b.game.Shots, b.game.Hits)
}

func (b *arenaBoard) draw(moment scene.Moment) *pixel.Canvas {
	moment.Feedback = b.feedback()
	b.view.Draw(b.game, moment)
	return b.view.Canvas
}

type pongBoard struct {
	game *pong.Game
	view *scene.Pong
	dishPlayer
}

func (b *pongBoard) tick(sound speaker) {
	b.move(sound)
	soundOutcome(sound, b.game.Last.Returned, b.game.Last.Missed)
}

func (b *pongBoard) Over() bool { return b.game.Tick >= dishTicks }
func (b *pongBoard) Score() int { return b.game.Returns }

func (b *pongBoard) Detail() string {
	return fmt.Sprintf("missed %d, best rally %d", b.game.Misses, b.game.LongestRally)
}

func (b *pongBoard) draw(moment scene.Moment) *pixel.Canvas {
	moment.Feedback = b.feedback()
	b.view.Draw(b.game, moment)
	return b.view.Canvas
}
