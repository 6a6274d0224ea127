// Package scope shows a living culture as instruments would: its cells glowing as they spike, and a
// raster that sweeps like an oscilloscope's. As in package scene, everything runs on the display's
// clock, so nothing flashes more than three times a second however fast the culture runs.
package scope

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// A Moment says when a frame is shown.
type Moment struct {
	// Clock is display time in seconds.
	Clock float64
	// Still asks for the culture exactly as it stands, with no easing, as a paused figure does.
	Still bool
}

// A Glow says how bright each part of the dish is, from 0 to 1. A site is an electrode or, after
// them, a pool.
type Glow struct {
	// Cells holds culture.MaxCells places for each site.
	Cells []float32
	// Sites lights the electrode that codes the game and the pool that wins.
	Sites []float32
	// Feedback is the brightness of the Kind of burst on show.
	Feedback float32
	Kind     bursts.Kind
}

// A Microscope follows one culture from frame to frame.
type Microscope struct {
	cells, sites []lamp
	feedback     lamp
	glow         Glow
	kindSince    float64
	bin          int
}

// NewMicroscope makes the view of a culture of the given shape.
func NewMicroscope(shape culture.Shape) *Microscope {
	sites := shape.Electrodes + shape.Pools
	cells := sites * culture.MaxCells
	return &Microscope{
		cells: make([]lamp, cells), sites: make([]lamp, sites), kindSince: -flashGap,
		glow: Glow{Cells: make([]float32, cells), Sites: make([]float32, sites)},
	}
}

// Look gives the glow for the bins since the previous look, given the loop's raster. The result is
// valid until the next look.
func (m *Microscope) Look(l *dish.Loop, raster []dish.Frame, moment Moment) Glow {
	bins := max(culture.BinsPerTick, l.Totals.Bins()-m.bin)
	if m.bin = l.Totals.Bins(); moment.Still {
		bins = culture.BinsPerTick
	}
	recent := raster[max(0, len(raster)-bins):]
	electrodes := l.Culture.Shape().Electrodes

	// A cell that spikes once a tick is fully lit.
	clear(m.glow.Cells)
	for _, frame := range recent {
		for site := range m.sites {
			for cells := spikesAt(&frame.Spikes, site, electrodes); cells != 0; cells &= cells - 1 {
				m.glow.Cells[site*culture.MaxCells+bits.TrailingZeros16(cells)] += culture.BinsPerTick /
					float32(len(recent))
			}
		}
	}
	for i, spikes := range m.glow.Cells {
		m.glow.Cells[i] = m.cells[i].follow(min(1, spikes), moment)
	}
	for site := range m.sites {
		var target float32
		if l.Totals.Ticks > 0 && !l.Burst.Active() && (site == l.Electrode || site == electrodes+l.Pool) {
			target = 1
		}
		m.glow.Sites[site] = m.sites[site].follow(target, moment)
	}
	m.showFeedback(recent, moment)
	return m.glow
}

// showFeedback lights the commoner kind of burst. The kinds share a lamp, and take turns slowly.
func (m *Microscope) showFeedback(recent []dish.Frame, moment Moment) {
	var pattern, noise float32
	for _, frame := range recent {
		switch frame.Burst {
		case bursts.Pattern:
			pattern++
		case bursts.Noise:
			noise++
		}
	}
	kind := bursts.Pattern
	if noise > pattern {
		kind = bursts.Noise
	}
	if pattern+noise > 0 && kind != m.glow.Kind && (moment.Still || moment.Clock >= m.kindSince+flashGap) {
		m.glow.Kind, m.kindSince = kind, moment.Clock
	}
	shown := pattern
	if m.glow.Kind == bursts.Noise {
		shown = noise
	}
	m.glow.Feedback = m.feedback.follow(shown/float32(max(1, len(recent))), moment)
}

func spikesAt(spikes *culture.Spikes, site, electrodes int) uint16 {
	if site < electrodes {
		return spikes.Sensory[site]
	}
	return spikes.Motor[site-electrodes]
}

// CellSets lists a set of cells by site, as bits.
func CellSets(spikes culture.Spikes, shape culture.Shape) []int {
	sets := make([]int, shape.Electrodes+shape.Pools)
	for site := range sets {
		sets[site] = int(spikesAt(&spikes, site, shape.Electrodes))
	}
	return sets
}
