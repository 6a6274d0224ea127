package match

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

const (
	mazePace = 6.5 // ticks a second
	// courseOffset takes a seed to a course on which no fly is trained, chosen or scored.
	courseOffset = 3_100_000
)

func flyOpponent(name, about string, trained *checkpoint.Checkpoint) (*Opponent, error) {
	player, err := trained.Player(play.Playing(play.Trained))
	return &Opponent{Game: Maze, Name: name, About: about, setUp: func(m *Match) error {
		fly, err := play.NewLive(player, courseOffset+m.Seed)
		if err != nil {
			return err
		}
		theirs := mazegame.Board(fly.Game)
		yours := *theirs // a copy, on the same layout and with the same ghosts' luck
		steer := func() { yours.Step(m.Pad.direction(yours.Heading)) }
		m.You = Side{pace: mazePace, board: &mazeBoard{&yours, scene.NewMaze(), steer}}
		m.Brain = Side{pace: mazePace, board: &mazeBoard{theirs, scene.NewMaze(), func() { fly.Step(fly.Action) }}}
		return nil
	}}, err
}

type mazeBoard struct {
	game *maze.Game
	view *scene.Maze
	move func()
}

func (b *mazeBoard) tick(sound speaker) {
	before := b.game.Score
	b.move()
	switch gain := b.game.Score - before; {
	case b.game.Status == maze.Caught:
		sound(synth.Failure, 0)
	case gain > maze.PelletScore:
		sound(synth.Feast, 0)
	case gain > 0:
		sound(synth.Pellet, 0)
	}
}

func (b *mazeBoard) Over() bool { return b.game.Status != maze.Playing }
func (b *mazeBoard) Score() int { return b.game.Score }

func (b *mazeBoard) Detail() string {
	g := b.game
	return fmt.Sprintf("%d of %d pellets, %v", g.PelletsEaten, g.PelletsEaten+g.PelletsLeft, g.Status)
}

func (b *mazeBoard) draw(moment scene.Moment) *pixel.Canvas {
	b.view.Draw(b.game, moment)
	return b.view.Canvas
}
