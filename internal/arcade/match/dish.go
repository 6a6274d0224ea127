package match

import (
	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

const (
	dishPace = game.TicksPerMinute / 60 // ticks a second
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

// dishGames are the games that a culture plays, by the dish's name for each.
var dishGames = map[string]struct {
	game Game
	// keys are those of the game's actions, in order, and patience the ticks before a held key repeats.
	keys     []Buttons
	patience int
}{
	dish.Arena: {Arena, []Buttons{Left, Right, Fire}, turnPatience},
	dish.Pong:  {Pong, []Buttons{Down, Up}, 0},
}

func cultureOpponent(gameName, name, about string, saved func() *dish.File) *Opponent {
	played := dishGames[gameName]
	return &Opponent{Game: played.game, Name: name, About: about, setUp: func(m *Match) error {
		l, err := saved().Resume()
		if err != nil {
			return err
		}
		l.Settings.Tampering.Player = dish.CulturePlayer // a file may have been saved with a script at the controls
		brain := &tissue{Loop: l}
		l.Watch(brain.listen)
		m.You.pace, m.Brain.pace = dishPace, dishPace
		yours := l.Settings.NewGame(gameOffset + m.Seed)
		l.Game = l.Settings.NewGame(gameOffset + m.Seed)
		m.You.board = newDishBoard(yours, person(func() { yours.Step(m.Pad.action(played.patience, played.keys...)) }))
		m.Brain.board = newDishBoard(l.Game, brain)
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
	*dish.Loop
	sound speaker
	bin   int // within the tick
	burst scene.Feedback
}

func (t *tissue) move(sound speaker) {
	t.sound, t.bin = sound, 0
	t.Tick()
}

// listen clicks for each bin of play in which a motor cell spikes.
func (t *tissue) listen(frame dish.Frame) {
	switch {
	case frame.Burst == bursts.Pattern:
		t.burst = scene.Pattern
	case frame.Burst == bursts.Noise:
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
