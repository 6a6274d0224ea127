// Package live adds to a culture at play what a moving figure shows: a raster, rolling rates and the policy.
//
//   - To start, use [New]. Then step only through [Dish.Advance] or [Dish.AdvanceTicks].
//   - To compare a change against no change, use [Dish.Twin].
package live

import (
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

const (
	// RasterBins is the length of the raster: 3 s.
	RasterBins = 600
	// ShowcaseSeed names the culture that the article opens with: among the quickest in the arena, and quick at Pong.
	ShowcaseSeed = 125

	probeTrials = 24
)

// A Dish is a loop with the records that a moving figure shows. Its loop's History is never nil.
type Dish struct {
	*dish.Loop
	// Policy is probed every 5 s of play, and after a brush or a change of settings.
	Policy culture.Policy

	raster [RasterBins]dish.Frame
	frames int
	owed   int // bins asked for and not yet run, or, if negative, run ahead
}

// New starts the records of a fresh loop, or continues those of a loaded one.
func New(l *dish.Loop) *Dish {
	d := &Dish{Loop: l}
	if l.History == nil {
		l.History = metrics.NewHistory(l.Totals, l.Culture.Probe(probeTrials).Entropy())
	}
	l.History.CatchUp(l.Totals)
	d.probe()
	return d
}

// Twin copies the dish as it stands, records and all. The two live alike until one of them is changed.
func (d *Dish) Twin() (twin *Dish, err error) {
	twin = new(*d)
	if twin.Loop, err = d.File().Resume(); err != nil {
		return nil, err
	}
	twin.Electrode, twin.Pool = d.Electrode, d.Pool
	return twin, nil
}

func (d *Dish) probe() {
	d.Policy = d.Culture.Probe(probeTrials)
	d.History.Latest.Entropy = new(d.Policy.Entropy())
}

// Advance runs for a number of bins, of play and feedback alike; 200 are a second. Ticks are whole, so it
// may run up to nine bins ahead, which the next call makes up for.
func (d *Dish) Advance(bins int) {
	d.owed += bins
	// Only the bins that will still be on the raster need watching.
	for d.owed > RasterBins+culture.BinsPerTick {
		d.owed -= d.step(d.owed - RasterBins)
	}
	d.Watch(d.record)
	for d.owed > 0 {
		d.owed -= d.step(d.owed)
	}
	d.Watch(nil)
}

// AdvanceTicks runs until the given number of further ticks and their feedback are over. It keeps two
// cultures side by side at the same minute, however many bursts each earns.
func (d *Dish) AdvanceTicks(ticks int) {
	end := d.Totals.Ticks + ticks
	for d.Totals.Ticks < end-RasterBins/culture.BinsPerTick {
		d.step(bursts.MaxBins)
	}
	d.Watch(d.record)
	for d.Totals.Ticks < end || d.Burst.Active() {
		d.step(bursts.MaxBins)
	}
	d.Watch(nil)
}

func (d *Dish) step(limit int) (bins int) {
	inBurst := d.Burst.Active()
	if bins = d.Step(limit); d.Burst.Active() {
		return bins
	}
	if inBurst {
		d.History.AddBurst(d.Totals, &d.Burst)
	}
	if d.Totals.Ticks%metrics.SampleTicks == 0 {
		d.probe()
		m := d.Since(d.History.Older)
		m.Entropy = d.History.Latest.Entropy
		d.History.AddSample(d.Totals, m)
	}
	return bins
}

func (d *Dish) record(frame dish.Frame) {
	d.raster[d.frames%RasterBins] = frame
	d.frames++
}

// Raster appends the latest bins to dst, oldest first.
func (d *Dish) Raster(dst []dish.Frame) []dish.Frame {
	next := d.frames % RasterBins
	if d.frames >= RasterBins {
		dst = append(dst, d.raster[next:]...)
	}
	return append(dst, d.raster[:next]...)
}

// Brush is [dish.Loop.Brush], followed by a probe.
func (d *Dish) Brush(kind bursts.Kind, electrode, pool int) error {
	defer d.probe()
	return d.Loop.Brush(kind, electrode, pool)
}

// Configure is [dish.Loop.Configure], followed by a probe.
func (d *Dish) Configure(settings dish.Settings) error {
	defer d.probe()
	return d.Loop.Configure(settings)
}
