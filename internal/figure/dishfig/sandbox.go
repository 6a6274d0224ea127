package dishfig

import (
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

// SandboxSettings are the reader's settings, the reference's, and the length of a batch.
type SandboxSettings struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Culture" help:"seed of the culture and its game, and the first seed of a batch"`
	dish.Settings
	Compare   bool    `json:"compare" default:"false" label:"Compare side by side" help:"run a twin of the culture beside it, under the reference's settings"`
	Reference string  `json:"reference" default:"" label:"Reference" help:"how the reference differs from the defaults, as in kappa=0;density=0.3"`
	Minutes   float64 `json:"minutes" default:"20" range:"1,60" step:"1" unit:"min" label:"Minutes of play" help:"minutes of play for each culture of a batch"`
}

// A SandboxArm is one side of a comparison.
type SandboxArm struct {
	Settings seededDish `json:"settings"`
	// Changes holds the settings that differ from the game's defaults.
	Changes map[string]string `json:"changes"`
}

func newArm(seed int, settings dish.Settings) SandboxArm {
	return SandboxArm{seededDish{seed, settings}, setting.Changed(settings, dish.Defaults(settings.Game))}
}

// A sandboxPair is the reader's culture, and settings that name its reference.
type sandboxPair struct {
	Dish     api.Handle[shownDish] `json:"dish"`
	Settings SandboxSettings       `json:"settings"`
}

// A sandboxTwin is a reference culture, which was a copy of the reader's after so many seconds of play.
type sandboxTwin struct {
	Opened  dishOpened `json:"opened"`
	Arm     SandboxArm `json:"arm"`
	Seconds float64    `json:"seconds"`
}

type sandboxLesion struct {
	Settings dish.Settings `json:"settings"`
	Item     string        `json:"item"`
}

func init() {
	api.ExportResolvedSettings("sandbox", func(texts map[string]string) (SandboxSettings, error) {
		s := setting.Defaults[SandboxSettings]()
		s.Seed = live.ShowcaseSeed
		if err := resolveAround(&s, &s.Settings, texts, "seed", "compare", "reference", "minutes"); err != nil {
			return s, err
		}
		_, err := s.Arms()
		return s, err
	})
	api.Export("sandbox.arms", SandboxSettings.Arms)
	api.Export("sandbox.lesion", func(l sandboxLesion) (string, error) {
		err := l.Settings.ToggleLesion(l.Item)
		return l.Settings.Tampering.Lesions, err
	})
	api.Export("sandbox.twin", sandboxPair.twin)
}

// Arms gives the reader's settings, then the reference's. Both play the same game on the same seed.
func (s SandboxSettings) Arms() (arms [2]SandboxArm, err error) {
	texts := map[string]string{}
	for item := range strings.FieldsFuncSeq(s.Reference, func(r rune) bool { return r == ';' }) {
		name, text, _ := strings.Cut(item, "=")
		texts[name] = text
	}
	texts["game"] = s.Game
	reference, err := dish.Resolve(texts)
	if err != nil {
		return arms, fmt.Errorf("reference: %w", err)
	}
	return [2]SandboxArm{newArm(s.Seed, s.Settings), newArm(s.Seed, reference)}, nil
}

// twin copies the reader's culture as it stands, and gives the copy the reference's settings from then on. Constants
// that act only at birth stay the original's. A culture that has yet to play gets a twin born under the reference's.
func (p sandboxPair) twin() (sandboxTwin, error) {
	arms, err := p.Settings.Arms()
	if err != nil {
		return sandboxTwin{}, err
	}
	yours, reference := p.Dish.Value, arms[1].Settings.Settings
	if yours.Totals.Ticks == 0 {
		return sandboxTwin{Opened: openDish(live.New(dish.New(reference, yours.Seed))), Arm: arms[1]}, nil
	}
	twin, err := yours.Twin()
	if err != nil {
		return sandboxTwin{}, err
	}
	own, born := &reference.Culture, yours.Settings.Culture
	own.SensoryCells, own.MotorCells, own.WeightSpread = born.SensoryCells, born.MotorCells, born.WeightSpread
	if err := twin.Configure(reference); err != nil {
		return sandboxTwin{}, fmt.Errorf("reference: %w", err)
	}
	return sandboxTwin{openDish(twin), newArm(yours.Seed, reference), 60 * yours.Totals.Minutes()}, nil
}
