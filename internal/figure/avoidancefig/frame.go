package avoidancefig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/scene"
)

// An avoidanceFrame is all that the figure shows at one moment. Cells are in the order in which they are drawn, ten to
// a group: the Above and Below electrodes, the upper and lower pools, and then the rest.
type avoidanceFrame struct {
	Scene api.Pixels `json:"scene"`
	// Cells holds brightnesses, from 0 to 1.
	Cells api.Floats `json:"cells"`
	// Weights runs from each of the 20 electrode cells to each of the 20 pool cells, as shares of the greatest weight.
	Weights api.Floats `json:"weights"`
	// Swapped says that the upper pool now moves the paddle down.
	Swapped bool            `json:"swapped"`
	Returns int             `json:"returns"`
	Misses  int             `json:"misses"`
	Minutes float64         `json:"minutes"`
	Latest  avoidanceSample `json:"latest"`
	Curves  avoidanceCurves `json:"curves"`
}

const (
	// brightSpikes is the number of spikes in a tick at which a cell is fully lit.
	brightSpikes = 3
	// glowSeconds smooths the cells on the display's clock, so that they do not flicker at any speed.
	glowSeconds = 0.15
)

func (d *untaughtDish) frame(a avoidanceAdvance) avoidanceFrame {
	f := avoidanceFrame{
		Scene: d.drawCourt(a), Swapped: d.UpPool() != d.upper, Returns: d.Totals.Successes, Misses: d.Totals.Failures,
		Minutes: d.Totals.Minutes(), Latest: d.history[len(d.history)-1], Curves: d.history.curves(),
	}
	ease := 1 - num.Exp(min(0, d.clock-a.Clock)/glowSeconds)
	if ease == 0 || a.Steps <= 1 && a.Between >= 1 { // paused, or stepped by hand
		ease = 1
	}
	cells := d.drawingOrder()
	for _, cell := range cells {
		spikes := 0.0
		for _, bin := range d.Culture.Spikes() {
			if bin.Has(cell) {
				spikes++
			}
		}
		d.glow[cell] += ease * (min(1, spikes/brightSpikes) - d.glow[cell])
		f.Cells = append(f.Cells, float32(d.glow[cell]))
	}
	const pair = 2 * avoidance.GroupCells
	for _, from := range cells[:pair] {
		for _, to := range cells[pair : 2*pair] {
			f.Weights = append(f.Weights, d.Culture.Weight(from, to)/float32(d.Settings.Culture.MaxWeight))
		}
	}
	d.shown, d.clock = d.Totals, a.Clock
	return f
}

func (d *untaughtDish) drawingOrder() (cells []int) {
	add := func(cellOf func(group, k int) int, groups ...int) {
		for _, group := range groups {
			for k := range avoidance.GroupCells {
				cells = append(cells, cellOf(group, k))
			}
		}
	}
	add(avoidance.ElectrodeCell, untaught.Above, untaught.Below)
	add(avoidance.PoolCell, d.upper, 1-d.upper)
	add(avoidance.ElectrodeCell, 2, 3, 4, 5, 6, 7)
	return cells
}

func (d *untaughtDish) drawCourt(a avoidanceAdvance) api.Pixels {
	level := d.Settings.Coding.Level
	d.court.Code = &scene.HeightCode{Names: []string{"BELOW", "", "ABOVE"}, Edges: []float64{-level, level}, On: -1}
	switch d.Stimulus[avoidance.BinsPerTick-1] {
	case 1 << untaught.Below:
		d.court.Code.On = 0
	case 1 << untaught.Above:
		d.court.Code.On = 2
	}
	moment := scene.Moment{Clock: a.Clock, Between: a.Between}
	if d.Totals.BurstBins > d.shown.BurstBins {
		if moment.Feedback = scene.Pattern; d.Totals.Failures > d.shown.Failures {
			moment.Feedback = scene.Noise
		}
	}
	return api.PixelsOf(d.court.Draw(d.Game, moment))
}
