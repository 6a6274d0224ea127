package untaught

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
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
	Pong       pong.Game `json:"pong"`
	BurstBins  int       `json:"burstBins"`
	Stimulated int       `json:"stimulated"`
	// Sensed has the electrodes of the latest ticks as bits, newest first, which a delay has yet to deliver.
	Sensed  []int           `json:"sensed"`
	Rand    num.Rand        `json:"rand"`
	Culture avoidance.State `json:"culture"`
}

// File copies the loop as it stands.
func (l *Loop) File() *File {
	f := &File{jsonfile.Avoidance.Format, fileVersion, num.Revision, l.Seed, l.Settings, l.state(), nil}
	if l.leader != nil {
		f.Leader = new(l.leader.state())
	}
	return f
}

func (l *Loop) state() State {
	s := State{*l.Game, l.Totals.BurstBins, l.Stimulated, nil, l.rand, l.Culture.State()}
	for _, electrodes := range l.sensed {
		s.Sensed = append(s.Sensed, int(electrodes))
	}
	return s
}

// Save gives the contents of the culture's file.
func (l *Loop) Save() ([]byte, error) {
	data, err := json.Marshal(l.File())
	return append(data, '\n'), err
}

// Load reads what [Loop.Save] wrote, or names its fault.
func Load(data []byte) (*Loop, error) {
	var f File
	opened, err := jsonfile.Open(data, jsonfile.Avoidance)
	if version := opened.Version(); version > fileVersion {
		return nil, fmt.Errorf("this file has version %v, which needs a newer release", version)
	}
	if err == nil {
		err = opened.Decode(&f)
	}
	if err != nil {
		return nil, err
	}
	l, err := f.Resume()
	if err != nil {
		return nil, fmt.Errorf("this is not usable as a saved avoidance culture: %w", err)
	}
	return l, nil
}

// Resume checks a file and makes the loop that continues from it. The file is left as it is.
func (f *File) Resume() (l *Loop, err error) {
	switch err = f.Settings.Check(); {
	case f.Version != fileVersion:
		return nil, fmt.Errorf("version must be %d, not %d", fileVersion, f.Version)
	case err != nil:
		return nil, err
	case f.Settings.isYoked() != (f.Leader != nil):
		return nil, errors.New("leader must be present exactly when the culture is yoked")
	}
	if l, err = f.State.resume(f.Settings, f.Seed); err != nil {
		return nil, fmt.Errorf("state.%w", err)
	}
	if f.Leader != nil {
		if l.leader, err = f.Leader.resume(f.Settings.forLeader(), f.Seed+leaderOffset); err != nil {
			return nil, fmt.Errorf("leader.%w", err)
		}
	}
	return l, nil
}

func (s *State) resume(settings Settings, seed int) (l *Loop, err error) {
	l = &Loop{
		Settings: settings, Seed: seed, Game: new(s.Pong), Totals: metrics.Totals{BurstBins: s.BurstBins},
		Stimulated: s.Stimulated, rand: s.Rand,
	}
	l.Game.Rules = settings.Pong
	l.Totals.Follow(l.Game.Tally())
	if l.Culture, err = avoidance.Restore(settings.Culture, s.Culture); err != nil {
		return nil, fmt.Errorf("culture.%w", err)
	}
	const longestLife = 1 << 40 // in ticks or bins: over a century, and far from overflow
	switch err := l.Game.Check(); {
	case err != nil:
		return nil, fmt.Errorf("pong.%w", err)
	case s.Pong.Tick > longestLife:
		return nil, fmt.Errorf("pong.tick must be at most %d, not %d", longestLife, s.Pong.Tick)
	case s.BurstBins < 0 || s.BurstBins > longestLife:
		return nil, fmt.Errorf("burstBins must be from 0 to %d, not %d", longestLife, s.BurstBins)
	case s.Stimulated < 0 || s.Stimulated > s.Pong.Tick:
		return nil, fmt.Errorf("stimulated must be from 0 to the %d ticks played, not %d", s.Pong.Tick, s.Stimulated)
	case len(s.Sensed) != len(l.sensed):
		return nil, fmt.Errorf("sensed must have %d entries, not %d", len(l.sensed), len(s.Sensed))
	}
	for i, electrodes := range s.Sensed {
		if l.sensed[i] = uint8(electrodes); int(l.sensed[i]) != electrodes {
			return nil, fmt.Errorf("sensed[%d] must be from 0 to 255, not %d", i, electrodes)
		}
	}
	return l, nil
}
