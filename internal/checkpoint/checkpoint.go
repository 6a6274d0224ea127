// Package checkpoint is the file of a trained readout, with the task that it was trained for.
//
//   - To read one of ours or of Fly Maze's, use [Parse]; to write one, [Checkpoint.Encode].
//   - To play one, use [Checkpoint.Player].
//   - [Training] says how it was made, and [Validation.Beats] is the rule that chose it.
package checkpoint

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

const version = 1

// A Checkpoint is a trained player. It holds no time, date or path, so equal runs write equal files.
type Checkpoint struct {
	Task     play.Task
	Readout  readout.Readout
	Training Training
}

type file = fileOf[play.Task]

type fileOf[T any] struct {
	Format   string    `json:"format"`
	Version  int       `json:"version"`
	Task     T         `json:"task"`
	Hidden   int       `json:"hidden"`
	Params   []float32 `json:"params"`
	Training Training  `json:"training"`
}

// Untrained is the checkpoint of a linear readout whose parameters are all 0.
func Untrained(task play.Task) (*Checkpoint, error) {
	if err := task.Check(); err != nil {
		return nil, err
	}
	return &Checkpoint{Task: task, Readout: readout.Zero(task.Shape(0))}, nil
}

// Player sets the checkpoint up for play.
func (c *Checkpoint) Player(options play.Options) (play.Player, error) {
	return play.NewPlayer(c.Task, c.Readout, options)
}

// Digest fingerprints the parameters.
func (c *Checkpoint) Digest() string { return num.Digest(c.Readout.Params) }

// Encode writes the checkpoint's file.
func (c *Checkpoint) Encode() ([]byte, error) {
	f := file{jsonfile.Checkpoint.Format, version, c.Task, c.Readout.Hidden, c.Readout.Params, c.Training}
	data, err := json.Marshal(f)
	return append(data, '\n'), err
}

// Parse reads one of our checkpoints or one of Fly Maze's. The library must hold the graphs that it names. Fly Maze's
// name no escape pathway, and get the one given if they need one.
func Parse(data []byte, library job.Library, pathway senses.Pathway) (*Checkpoint, error) {
	opened, err := jsonfile.Open(data, jsonfile.Checkpoint, jsonfile.FlyMaze)
	if err != nil {
		return nil, err
	}
	if found := opened.Version(); found != version && found != 0 {
		return nil, fmt.Errorf("the checkpoint's version is %v, and this release reads version %d", found, version)
	}
	var f file
	if opened.Kind == jsonfile.FlyMaze {
		f, err = importFlyMaze(opened, library, pathway)
	} else {
		f, err = decode(opened)
	}
	if err != nil {
		return nil, err
	}
	library.Bind(&f.Task)
	c, err := complete(f)
	if err != nil {
		return nil, fmt.Errorf("the checkpoint cannot be played: %w", err)
	}
	return c, nil
}

// ParseMaze is [Parse] where only the maze can be played. It also gives the maze's settings.
func ParseMaze(data []byte, library job.Library, pathway senses.Pathway) (*Checkpoint, mazegame.Settings, error) {
	c, err := Parse(data, library, pathway)
	if err != nil {
		return nil, mazegame.Settings{}, err
	}
	settings, err := mazegame.Of(c.Task.Game)
	return c, settings, err
}

// decode reads a file's task field by field, as a game's settings and a brain, so that a rule which is missing or
// wrong is named. The task's own JSON decoding would put a default in its place.
func decode(opened jsonfile.File) (file, error) {
	var f fileOf[json.RawMessage]
	var named struct{ Game string }
	if err := opened.Decode(&f); err != nil {
		return file{}, err
	}
	_ = json.Unmarshal(f.Task, &named) // a task that is no object is named below
	defaults, err := game.Find(cmp.Or(named.Game, game.Default))
	if err != nil {
		return file{}, err
	}
	settings, brain := reflect.New(reflect.TypeOf(defaults)), setting.Defaults[play.Brain]()
	if err := opened.DecodeKey("task", settings.Interface(), &brain); err != nil {
		return file{}, err
	}
	task := play.Task{Game: settings.Elem().Interface().(game.Settings), Brain: brain}
	return file{f.Format, f.Version, task, f.Hidden, f.Params, f.Training}, nil
}

func complete(f file) (*Checkpoint, error) {
	if f.Version != version {
		return nil, fmt.Errorf("version must be %d, not %d", version, f.Version)
	}
	if err := f.Task.Check(); err != nil {
		return nil, err
	}
	c := &Checkpoint{f.Task, readout.Readout{Shape: f.Task.Shape(f.Hidden), Params: f.Params}, f.Training}
	return c, c.Readout.Check()
}
