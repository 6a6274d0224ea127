package loop

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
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
}

// State is the changing part of a loop.
type State struct {
	Totals    Totals         `json:"totals"`
	Arena     *arena.Game    `json:"arena,omitempty"`
	Pong      *pong.Game     `json:"pong,omitempty"`
	Burst     Burst          `json:"burst"`
	Rand      num.Rand       `json:"rand"`
	Predictor surprise.Model `json:"predictor"`
	Culture   culture.State  `json:"culture"`
}

// File copies the loop as it stands, even in the middle of a burst, without disturbing it.
func (l *Loop) File() *File {
	f := &File{
		Format: jsonfile.Culture.Format, Version: fileVersion, Revision: num.Revision,
		Seed: l.Seed, Settings: l.Settings, State: l.state(),
	}
	if l.leader != nil {
		f.Leader = new(l.leader.state())
	}
	return f
}

func (l *Loop) state() State {
	s := State{Totals: l.Totals, Burst: l.Burst, Rand: l.rand, Predictor: l.predictor.Clone(), Culture: l.Culture.State()}
	s.Burst.Pulses = slices.Clone(l.Burst.Pulses)
	if l.Pong != nil {
		s.Pong = new(*l.Pong)
	} else {
		s.Arena = new(*l.Arena)
	}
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
		return nil, fmt.Errorf("this culture file has version %v, and this release reads up to %d: open it in a newer one", version, fileVersion)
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
	l := &Loop{Seed: seed, Culture: cells, Electrode: -1, Burst: s.Burst, Totals: s.Totals, predictor: s.Predictor.Clone(), rand: s.Rand}
	l.Burst.Pulses = slices.Clone(s.Burst.Pulses)
	err := cmp.Or(
		under("culture", cellsErr), under("predictor", s.Predictor.Check()),
		under("burst", s.Burst.check(shape.Electrodes)), l.resumeGame(s, settings.Game),
	)
	if err != nil {
		return nil, err
	}
	l.adopt(settings)
	return l, nil
}

func (l *Loop) resumeGame(s *State, game string) error {
	t := s.Totals
	agree := min(t.BurstBins, t.Patterns, t.Noises) >= 0 && t.PatternU >= 0 && t.NoiseU >= 0 &&
		t.PatternU <= float64(t.Patterns) && t.NoiseU <= float64(t.Noises)
	var err error
	switch {
	case game == Pong && s.Pong != nil:
		l.Pong, err = new(*s.Pong), s.Pong.Check()
		agree = agree && t.Ticks == s.Pong.Tick && t.Successes == s.Pong.Returns && t.Failures == s.Pong.Misses
	case game == Arena && s.Arena != nil:
		l.Arena, err = new(*s.Arena), s.Arena.Check()
		agree = agree && t.Ticks == s.Arena.Tick && t.Successes == s.Arena.Kills && t.Failures == s.Arena.Hits && t.Shots == s.Arena.Shots
	default:
		return fmt.Errorf("%s is missing", game)
	}
	if err == nil && !agree {
		return errors.New("totals disagree with the game or with each other")
	}
	return under(game, err)
}

func (b *Burst) check(electrodes int) error {
	switch {
	case b.Kind != Pattern && b.Kind != Noise && (b.Kind != "" || len(b.Pulses) > 0):
		return fmt.Errorf("kind must be pattern or noise, not %.20q", b.Kind)
	case len(b.Pulses) > maxBurstBins || slices.ContainsFunc(b.Pulses, func(set uint8) bool { return set>>electrodes != 0 }):
		return fmt.Errorf("pulses must be at most %d bins on %d electrodes", maxBurstBins, electrodes)
	case b.Bin < 0 || b.Bin > len(b.Pulses):
		return fmt.Errorf("bin must be from 0 to %d, not %d", len(b.Pulses), b.Bin)
	case b.U < 0 || b.U > 1:
		return fmt.Errorf("u must be from 0 to 1, not %v", b.U)
	case b.Dose < 0 || b.Dose > 5:
		return fmt.Errorf("dose must be from 0 to 5, not %v", b.Dose)
	}
	return nil
}

func under(field string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s.%w", field, err)
}
