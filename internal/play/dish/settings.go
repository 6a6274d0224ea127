package dish

import (
	"cmp"
	"errors"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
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
	Feedback  bursts.Schedule `json:"bursts"`
	Culture   culture.Params  `json:"culture"`
	Predictor surprise.Params `json:"predictor"`
	Tampering Tampering       `json:"tampering"`
	Arena     arena.Rules     `json:"arena"`
	Pong      pong.Rules      `json:"pong"`
}

// Tampering holds the ablations and controls that are not merely a constant set to zero.
type Tampering struct {
	bursts.Controls
	Yoked     bool    `json:"yoked" default:"false" label:"Yoked feedback" help:"send the bursts that another culture earns in a game of its own"`
	SwapSides bool    `json:"swapSides" default:"false" label:"Swap left and right" help:"exchange the effects of the first two pools (up and down in Pong)"`
	SwapAt    float64 `json:"swapAt" default:"0" range:"0,100000" step:"1" unit:"min" label:"Swap sides at" help:"minute of play at which left and right are exchanged; 0 is never"`
	Lesions   string  `json:"lesions" default:"" label:"Lesions" help:"cells to silence, such as C, Fire:3 or L1:1-5, joined by +"`
	Player    string  `json:"player" default:"culture" options:"culture,perfect,random" label:"Player" help:"who plays: the culture, a script that always takes the right action, or uniform chance"`
}

// Defaults gives a game's default settings.
func Defaults(game string) Settings {
	s := setting.Defaults[Settings]()
	s.Game = game
	if err := setting.Apply(&s, s.pairing().tuning); err != nil {
		panic(err)
	}
	return s
}

// Resolve applies named values over the defaults of the game that they name.
func Resolve(values map[string]string) (Settings, error) {
	s := Defaults(Arena)
	if err := cmp.Or(s.Refuse("game", values["game"]), setting.Apply(&s, values)); err != nil {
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
