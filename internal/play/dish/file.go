package dish

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

const fileVersion = 1

// A File is a saved culture with its game: all that is needed to continue exactly.
type File struct {
	Format   string   `json:"format"`
	Version  int      `json:"version"`
	Revision int      `json:"model_revision"`
	Seed     int      `json:"seed"`
	Settings Settings `json:"settings"`
	State    State    `json:"state"`
	// Leader is the state of the culture that a yoked one follows.
	Leader *State `json:"leader,omitempty"`
	// History holds the curves of a culture that has played in a figure.
	History *metrics.History `json:"history,omitempty"`
}

// State is the changing part of a loop.
type State struct {
	Totals    metrics.Totals `json:"totals"`
	Arena     *arena.Game    `json:"arena,omitempty"`
	Pong      *pong.Game     `json:"pong,omitempty"`
	Burst     bursts.Burst   `json:"burst"`
	Rand      num.Rand       `json:"rand"`
	Predictor surprise.Model `json:"predictor"`
	Culture   culture.State  `json:"culture"`
}

// File copies the loop as it stands, even in the middle of a burst, without disturbing it.
func (l *Loop) File() *File {
	f := &File{
		Format: jsonfile.Culture.Format, Version: fileVersion, Revision: num.Revision,
		Seed: l.Seed, Settings: l.Settings, State: l.state(), History: l.History.Clone(),
	}
	if l.leader != nil {
		f.Leader = new(l.leader.state())
	}
	return f
}

func (l *Loop) state() State {
	s := State{
		Totals: l.Totals, Burst: l.Burst.Clone(), Rand: l.rand,
		Predictor: l.teacher.Predictor.Clone(), Culture: l.Culture.State(),
	}
	l.Settings.pairing().save(l.Game, &s)
	return s
}

// Save gives the contents of a culture file.
func (l *Loop) Save() ([]byte, error) {
	data, err := json.Marshal(l.File())
	return append(data, '\n'), err
}

// Load reads a culture file, or names its fault.
func Load(data []byte) (*Loop, error) {
	opened, err := jsonfile.Open(data, jsonfile.Culture)
	if err != nil {
		return nil, err
	}
	if version := opened.Version(); version > fileVersion {
		return nil, fmt.Errorf(
			"this culture file has version %v, and this release reads up to %d: open it in a newer one",
			version, fileVersion)
	}
	var f File
	if err := opened.Decode(&f); err != nil {
		return nil, err
	}
	l, err := f.Resume()
	if err != nil {
		return nil, fmt.Errorf("this is not usable as a saved culture: %w", err)
	}
	return l, nil
}

// Resume checks a file and makes the loop that continues from it. The file is left as it is.
func (f *File) Resume() (*Loop, error) {
	if f.Version != fileVersion {
		return nil, fmt.Errorf("version must be %d, not %d", fileVersion, f.Version)
	}
	if err := f.Settings.Check(); err != nil {
		return nil, err
	}
	if f.Settings.Tampering.Yoked != (f.Leader != nil) {
		return nil, errors.New("leader must be present exactly when yoked is true")
	}
	l, err := f.State.resume(f.Settings, f.Seed)
	if err != nil {
		return nil, fmt.Errorf("state.%w", err)
	}
	if l.History = f.History.Clone(); l.History != nil {
		if err := l.History.Check(l.Totals); err != nil {
			return nil, under("history", err)
		}
	}
	if f.Leader != nil {
		if l.leader, err = f.Leader.resume(f.Settings.forLeader(), f.Seed+yokeOffset); err != nil {
			return nil, fmt.Errorf("leader.%w", err)
		}
	}
	return l, nil
}

func (s *State) resume(settings Settings, seed int) (*Loop, error) {
	shape := settings.shape()
	cells, cellsErr := culture.Restore(shape, settings.Culture, seed, s.Culture)
	l := &Loop{
		Seed: seed, Culture: cells, Game: settings.pairing().load(s), Electrode: -1, Burst: s.Burst.Clone(),
		Totals: s.Totals, teacher: bursts.Teacher{Predictor: s.Predictor.Clone()}, rand: s.Rand,
	}
	if l.Game == nil {
		return nil, fmt.Errorf("%s is missing", settings.Game)
	}
	if err := cmp.Or(
		under("culture", cellsErr), under("predictor", s.Predictor.Check()),
		under("burst", s.Burst.Check(shape.Electrodes)), under(settings.Game, l.Game.Check()),
	); err != nil {
		return nil, err
	}
	if !s.Totals.Agree(l.Game.Tally()) {
		return nil, errors.New("totals disagree with the game or with each other")
	}
	l.adopt(settings)
	return l, nil
}

func under(field string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s.%w", field, err)
}
