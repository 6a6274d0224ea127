package training

import (
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/teacher"
)

// A mazeTask is the play.Task of the maze, spelt out so that the page can have its type and controls. Their JSON is
// the same.
type mazeTask struct {
	mazegame.Settings
	play.Brain
}

// runSettings are teacher.Settings for the maze.
type runSettings struct {
	teacher.Learning
	Task mazeTask `json:"task"`
}

func mazeTaskOf(task play.Task) mazeTask {
	settings, _ := mazegame.Of(task.Game) // no other game is opened here
	return mazeTask{settings, task.Brain}
}

func (s runSettings) general() teacher.Settings {
	return teacher.Settings{Learning: s.Learning, Task: play.Task{Game: s.Task.Settings, Brain: s.Task.Brain}}
}

// configure is teacher.Configure for the maze on a circuit.
func configure(circuit graph.Ref, start *checkpoint.Checkpoint, values map[string]string) (runSettings, error) {
	s, err := teacher.Configure(play.NewTask(mazegame.Defaults(), circuit), start, values)
	return runSettings{s.Learning, mazeTaskOf(s.Task)}, err
}
