package dishfig

import (
	"bytes"
	"fmt"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/dishtable"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

type sandboxTable struct {
	Dish  api.Handle[shownDish] `json:"dish"`
	Table string                `json:"table" options:"spikes,next-spikes,weights,metrics"`
}

func init() {
	api.Export("sandbox.save", func(d api.Handle[shownDish]) (api.Bytes, error) { return d.Value.Save() })
	// Inspecting holds nothing, so the page can learn of a fault before it gives up its culture.
	api.Export("sandbox.inspect", func(file api.Bytes) (seededDish, error) {
		l, err := dish.Load(file)
		if err != nil {
			return seededDish{}, err
		}
		saved := seededDish{l.Seed, l.Settings}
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
