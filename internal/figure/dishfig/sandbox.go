package dishfig

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/dishtable"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

type sandboxSettings struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Culture" help:"seed of the culture and its game, and the first seed of a batch"`
	dish.Settings
	Compare   bool    `json:"compare" default:"false" label:"Compare side by side" help:"run a reference culture on the same seed"`
	Reference string  `json:"reference" default:"" label:"Reference" help:"how the reference differs from the defaults, as in kappa=0;density=0.3"`
	Minutes   float64 `json:"minutes" default:"20" range:"1,60" step:"1" unit:"min" label:"Minutes of play" help:"minutes of play for each culture of a batch"`
}

// A sandboxArm is one side of a comparison.
type sandboxArm struct {
	Settings dishSettings `json:"settings"`
	// Changes holds the settings that differ from the game's defaults.
	Changes map[string]string `json:"changes"`
}

type sandboxLesion struct {
	Settings dish.Settings `json:"settings"`
	Item     string        `json:"item"`
}

type sandboxTable struct {
	Dish  api.Handle[shownDish] `json:"dish"`
	Table string                `json:"table" options:"spikes,next-spikes,weights,metrics"`
}

func init() {
	api.ExportResolvedSettings("sandbox", func(texts map[string]string) (sandboxSettings, error) {
		s := setting.Defaults[sandboxSettings]()
		s.Seed = live.ShowcaseSeed
		if err := resolveAround(&s, &s.Settings, texts, "seed", "compare", "reference", "minutes"); err != nil {
			return s, err
		}
		_, err := s.arms()
		return s, err
	})
	api.Export("sandbox.arms", sandboxSettings.arms)
	api.Export("sandbox.lesion", func(l sandboxLesion) (string, error) {
		err := l.Settings.ToggleLesion(l.Item)
		return l.Settings.Tampering.Lesions, err
	})
	api.Export("sandbox.save", func(d api.Handle[shownDish]) (api.Bytes, error) { return d.Value.Save() })
	// Inspecting holds nothing, so the page can learn of a fault before it gives up its culture.
	api.Export("sandbox.inspect", func(file api.Bytes) (dishSettings, error) {
		l, err := dish.Load(file)
		if err != nil {
			return dishSettings{}, err
		}
		saved := dishSettings{l.Seed, l.Settings}
		return saved, setting.Check(saved)
	})
	api.Export("sandbox.load", func(file api.Bytes) (dishOpened, error) {
		l, err := dish.Load(file)
		if err != nil {
			return dishOpened{}, err
		}
		return openDish(live.New(l)), nil
	})
	api.Export("sandbox.table", func(t sandboxTable) (api.Bytes, error) { return t.Dish.Value.table(t.Table) })
}

// arms gives the reader's settings, then the reference's. Both play the same game on the same seed.
func (s sandboxSettings) arms() (arms [2]sandboxArm, err error) {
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
	for i, settings := range [...]dish.Settings{s.Settings, reference} {
		arms[i] = sandboxArm{dishSettings{s.Seed, settings}, setting.Changed(settings, dish.Defaults(s.Game))}
	}
	return arms, nil
}

func (d *shownDish) table(name string) (api.Bytes, error) {
	var out bytes.Buffer
	var err error
	switch name {
	case "weights":
		err = dishtable.WriteWeights(&out, d.Loop)
	case "metrics":
		err = batch.WriteCurves(&out, batch.Report{Seed: d.Seed, Curve: d.History.Samples})
	case "spikes":
		rows := dishtable.NewSpikes(&out, d.Loop)
		for _, frame := range d.Raster(nil) {
			rows.Add(frame)
		}
		err = rows.Flush()
	case "next-spikes":
		err = d.writeNextSpikes(&out)
	default:
		err = fmt.Errorf("there is no table called %.20q", name)
	}
	return out.Bytes(), err
}

// writeNextSpikes records half a minute of a copy, which lives exactly as the culture itself will.
func (d *shownDish) writeNextSpikes(out *bytes.Buffer) error {
	const bins = 6000
	twin, err := d.File().Resume()
	if err != nil {
		return err
	}
	rows := dishtable.NewSpikes(out, twin)
	twin.Watch(rows.Add)
	for left := bins; left > 0; {
		left -= twin.Step(left)
	}
	return rows.Flush()
}
