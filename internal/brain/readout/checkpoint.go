package readout

import (
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
)

const checkpointVersion = 1

// A Checkpoint is a trained fly. It holds no time, date or path, so equal runs write equal files.
type Checkpoint struct {
	Task     Task
	Readout  Readout
	Training Training
}

// Training records where a checkpoint came from. It does not affect play.
type Training struct {
	// Method is "pg" or "cem".
	Method string `json:"method"`
	// Imported is set for a readout that Fly Maze trained.
	Imported bool `json:"imported,omitempty"`
	// Revision is the model revision under which it was trained.
	Revision int `json:"modelRevision"`
	// Settings are the trainer's, as --set would give them.
	Settings map[string]string `json:"settings,omitempty"`
	// Parent is the parameter digest of the readout that training continued from.
	Parent string `json:"parent,omitempty"`
	// Decisions counts those played to learn, without validation.
	Decisions int `json:"decisions"`
	// Champion is the validation that chose these parameters, and Curve is every validation.
	Champion Validation   `json:"champion"`
	Curve    []Validation `json:"curve,omitempty"`
}

// A Validation is how some parameters did on the validation courses.
type Validation struct {
	// Round counts updates or generations.
	Round     int     `json:"round"`
	Decisions int     `json:"decisions"`
	Fitness   float64 `json:"fitness"`
	// Cleared is a share of the courses, from 0 to 1; Pellets is a mean.
	Cleared float64 `json:"cleared"`
	Pellets float64 `json:"pellets"`
}

type checkpointFile struct {
	Format   string    `json:"format"`
	Version  int       `json:"version"`
	Task     Task      `json:"task"`
	Hidden   int       `json:"hidden"`
	Params   []float32 `json:"params"`
	Training Training  `json:"training"`
}

// Digest fingerprints the parameters.
func (c *Checkpoint) Digest() string { return num.Digest(c.Readout.Params) }

// Encode writes the checkpoint's file.
func (c *Checkpoint) Encode() ([]byte, error) {
	data, err := json.Marshal(checkpointFile{jsonfile.Checkpoint.Format, checkpointVersion, c.Task, c.Readout.Hidden, c.Readout.Params, c.Training})
	return append(data, '\n'), err
}

// Parse reads one of our checkpoints or one of Fly Maze's. The circuit that it names must be loaded.
// Pathway is the digest of the loaded escape pathway, if any, for Fly Maze's, which name none.
func Parse(data []byte, pathway string) (*Checkpoint, error) {
	file, err := jsonfile.Open(data, jsonfile.Checkpoint, jsonfile.FlyMaze)
	if err != nil {
		return nil, err
	}
	if version := file.Version(); version != checkpointVersion && version != 0 {
		return nil, fmt.Errorf("the checkpoint's version is %v, and this release reads version %d", version, checkpointVersion)
	}
	var f checkpointFile
	if file.Kind == jsonfile.FlyMaze {
		f, err = importFlyMaze(file, pathway)
	} else {
		err = file.Decode(&f)
	}
	if err != nil {
		return nil, err
	}
	c := &Checkpoint{f.Task, Readout{Hidden: f.Hidden, Params: f.Params}, f.Training}
	if err := c.complete(f.Version); err != nil {
		return nil, fmt.Errorf("the checkpoint cannot be played: %w", err)
	}
	return c, nil
}

func (c *Checkpoint) complete(version int) (err error) {
	if version != checkpointVersion {
		return fmt.Errorf("version must be %d, not %d", checkpointVersion, version)
	}
	if err := c.Task.Check(); err != nil {
		return err
	}
	if c.Readout.Inputs, err = c.Task.Inputs(); err != nil {
		return err
	}
	return c.Readout.Check()
}
