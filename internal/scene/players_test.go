package scene

import (
	"image"
	"math"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

const framesPerSecond = 60

// A show is a game, someone playing it, and its view.
type show struct {
	step func() Feedback
	draw func(Moment) *image.RGBA
}

func feedbackFor(good, bad bool) Feedback {
	switch {
	case bad:
		return Noise
	case good:
		return Pattern
	}
	return NoFeedback
}

// shows are the three games, played right with the given probability and otherwise at random.
var shows = map[string]func(skill float64) show{
	"arena": func(skill float64) show {
		rules := setting.Defaults[arena.Rules]()
		rules.Imps = 3
		game, view, random := arena.New(rules, 1), NewArena(), num.NewRand(1)
		return show{func() Feedback {
			action := random.IntN(arena.Actions)
			if electrode, _ := game.Sense(); random.Float64() < skill {
				action = game.Correct(electrode)
			}
			game.Step(action)
			events := game.Last
			return feedbackFor(events.Killed, events.Missed || events.Hits > 0)
		}, func(m Moment) *image.RGBA { return view.Draw(game, m) }}
	},
	"pong": func(skill float64) show {
		game, view, random := pong.New(setting.Defaults[pong.Rules](), 1), NewPong(), num.NewRand(1)
		return show{func() Feedback {
			action := random.IntN(pong.Actions)
			if electrode, _ := game.Sense(); random.Float64() < skill {
				action = game.Correct(electrode)
			}
			game.Step(action)
			events := game.Last
			return feedbackFor(events.Returned, events.Missed)
		}, func(m Moment) *image.RGBA { return view.Draw(game, m) }}
	},
	"maze": func(skill float64) show {
		rules := setting.Defaults[maze.Rules]()
		game, view, random := maze.NewGame(&rules, 1), NewMaze(), num.NewRand(1)
		courses := [...]*maze.Layout{maze.NewGame(&rules, 2).Layout, game.Layout}
		return show{func() Feedback {
			if game.Status != maze.Playing {
				game.Start(courses[game.Course%2], &rules, game.Course+1)
			}
			move, distances, greedy := maze.Direction(random.IntN(maze.Directions)), game.PelletDistances(),
				random.Float64() < skill
			for d, distance := range distances {
				if greedy && distance < distances[move] {
					move = maze.Direction(d)
				}
			}
			game.Step(move)
			return NoFeedback
		}, func(m Moment) *image.RGBA { return view.Draw(game, m) }}
	},
}

// frames returns a function that gives the show's successive frames, at a pace in ticks a second.
func (s show) frames(pace float64) func() *image.RGBA {
	var clock, owed float64
	return func() *image.RGBA {
		clock += 1.0 / framesPerSecond
		feedback := NoFeedback
		for owed += pace / framesPerSecond; owed >= 1; owed-- {
			if latest := s.step(); latest != NoFeedback {
				feedback = latest
			}
		}
		return s.draw(Moment{Clock: clock, Between: math.Mod(owed, 1), Feedback: feedback})
	}
}
