package loop

import (
	"errors"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// The games.
const (
	Arena = "arena"
	Pong  = "pong"
)

// The players.
const (
	CulturePlayer = "culture"
	PerfectPlayer = "perfect"
	RandomPlayer  = "random"
)

// Settings declares every constant of the dish. The first key of a setting's path names its group.
type Settings struct {
	Game      string          `json:"game" default:"arena" options:"arena,pong" label:"Game" help:"the game to play"`
	Feedback  Feedback        `json:"bursts"`
	Culture   culture.Params  `json:"culture"`
	Predictor surprise.Params `json:"predictor"`
	Tampering Tampering       `json:"tampering"`
	Arena     arena.Rules     `json:"arena"`
	Pong      pong.Rules      `json:"pong"`
}

// Feedback says which burst follows which event. Success is a kill or a return; failure is a hit taken
// or a ball missed.
type Feedback struct {
	Mode          string  `json:"feedback" default:"both" options:"both,pattern,noise,none" label:"Feedback" help:"which kinds of burst are sent"`
	Density       float64 `json:"density" default:"0.5" range:"0,1" step:"0.02" label:"Noise density ρ" help:"chance that noise pulses an electrode in a bin"`
	SuccessBins   int     `json:"successBins" default:"20" range:"1,1000" unit:"bins" label:"Burst after success" help:"length of the burst after a kill or a return"`
	PatternPeriod int     `json:"patternPeriod" default:"2" range:"1,20" unit:"bins" label:"Pattern period" help:"bins from one pulse of the pattern to the next"`
	FailureBins   int     `json:"failureBins" default:"80" range:"1,1000" unit:"bins" label:"Burst after failure" help:"length of the burst after a hit taken or a ball missed"`
	SuccessDose   float64 `json:"successDose" default:"1" range:"0,5" step:"0.125" label:"Dose after success" help:"strength d of forgetting after a kill or a return"`
	FailureDose   float64 `json:"failureDose" default:"1" range:"0,5" step:"0.125" label:"Dose after failure" help:"strength d of forgetting after a hit taken or a ball missed (2.5 in Pong)"`
	MissNoise     bool    `json:"missNoise" default:"true" label:"Noise after a missed shot" help:"send a short burst of noise after a shot that misses"`
	MissBins      int     `json:"missBins" default:"30" range:"1,1000" unit:"bins" label:"Burst after a missed shot" help:"length of the burst after a missed shot"`
	MissDose      float64 `json:"missDose" default:"0.375" range:"0,5" step:"0.125" label:"Dose after a missed shot" help:"strength d of forgetting after a missed shot"`
	BrushDose     float64 `json:"brushDose" default:"2.5" range:"0,5" step:"0.125" label:"Noise brush dose" help:"strength d of the noise brush"`
}

// Tampering holds the ablations and controls that are not merely a constant set to zero.
type Tampering struct {
	FixedSurprise    bool    `json:"fixedSurprise" default:"false" label:"Constants for surprise" help:"replace the predictor with two fixed values of u"`
	PatternU         float64 `json:"patternU" default:"0.03" range:"0,1" step:"0.01" label:"Fixed u of the pattern" help:"u after a pattern, when constants replace the predictor"`
	NoiseU           float64 `json:"noiseU" default:"1" range:"0,1" step:"0.01" label:"Fixed u of noise" help:"u after noise, when constants replace the predictor"`
	SwapBursts       bool    `json:"swapBursts" default:"false" label:"Swap the bursts" help:"send noise after success and the pattern after failure"`
	FrozenNoise      float64 `json:"frozenNoise" default:"0" range:"0,1" step:"0.05" label:"Frozen share of noise" help:"share of a noise burst that is the same every time: less entropy at an equal dose"`
	SynchronousNoise bool    `json:"synchronousNoise" default:"false" label:"Synchronous noise" help:"pulse all electrodes together, in random bins"`
	Yoked            bool    `json:"yoked" default:"false" label:"Yoked feedback" help:"send the bursts that another culture earns in a game of its own"`
	SwapSides        bool    `json:"swapSides" default:"false" label:"Swap left and right" help:"exchange the effects of the first two pools (up and down in Pong)"`
	SwapAt           float64 `json:"swapAt" default:"0" range:"0,100000" step:"1" unit:"min" label:"Swap sides at" help:"minute of play at which left and right are exchanged; 0 is never"`
	Lesions          string  `json:"lesions" default:"" label:"Lesions" help:"cells to silence, such as C, Fire:3 or L1:1-5, joined by +"`
	Player           string  `json:"player" default:"culture" options:"culture,perfect,random" label:"Player" help:"who plays: the culture, a script that always takes the right action, or uniform chance"`
}

// Defaults gives a game's default settings. Pong learns slowly and forgets hard, since a whole rally of
// actions shares one burst.
func Defaults(game string) Settings {
	s := setting.Defaults[Settings]()
	if s.Game = game; game == Pong {
		s.Culture.Eta, s.Feedback.FailureDose = 0.02, 2.5
	}
	return s
}

// Resolve applies named values over the defaults of the game that they name.
func Resolve(values map[string]string) (Settings, error) {
	s := Defaults(Arena)
	if err := setting.Apply(&s, values); err != nil {
		return s, err
	}
	s = Defaults(s.Game)
	return s, errors.Join(setting.Apply(&s, values), s.Check())
}

// Check reports the first setting that is out of range or names a cell that does not exist.
func (s *Settings) Check() error {
	if err := setting.Check(s); err != nil {
		return err
	}
	_, err := s.DeadCells()
	return err
}

// Names gives the game's electrodes and actions, by index.
func (s *Settings) Names() (electrodes, actions []string) {
	if s.Game == Pong {
		return pong.ElectrodeNames, pong.ActionNames
	}
	return arena.ElectrodeNames, arena.ActionNames
}

func (s *Settings) shape() culture.Shape {
	electrodes, actions := s.Names()
	return culture.Shape{Electrodes: len(electrodes), Pools: len(actions)}
}
