package scope

import (
	"image"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/live"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

const (
	// siteRows is the height of a site's band: a row for each cell, and one above and below.
	siteRows = culture.MaxCells + 2
	// blankColumns are wiped ahead of the pen, to part the newest bins from the oldest.
	blankColumns = 10
	// sweepSeconds is the least time in which the pen crosses the picture.
	sweepSeconds = 1.2
)

// A Raster has a column for each bin and a row for each cell. A pen overwrites it from left to right,
// since a scrolling picture would flicker as bursts passed. When the culture outruns the pen, each
// sweep shows the three seconds before it began.
type Raster struct {
	canvas     *pixel.Canvas
	electrodes int
	waiting    []dish.Frame
	drawn      int // of those waiting
	nextBin    int
	pen        int
	clock      float64
}

// NewRaster makes an empty raster for a culture of the given shape.
func NewRaster(shape culture.Shape) *Raster {
	r := &Raster{
		canvas: pixel.NewCanvas(live.RasterBins, siteRows*(shape.Electrodes+shape.Pools)), electrodes: shape.Electrodes,
	}
	for x := range live.RasterBins {
		r.column(x, dish.Frame{})
	}
	return r
}

// Draw moves the pen over what is new in the loop's raster, and returns the view's own picture.
func (r *Raster) Draw(raster []dish.Frame, moment Moment) *image.RGBA {
	columns := int((moment.Clock - r.clock) * live.RasterBins / sweepSeconds)
	if r.clock = moment.Clock; moment.Still {
		columns = 2 * live.RasterBins
	}
	for ; columns > 0 && (r.drawn < len(r.waiting) || r.take(raster)); columns-- {
		r.column(r.pen, r.waiting[r.drawn])
		r.drawn, r.pen = r.drawn+1, (r.pen+1)%live.RasterBins
		r.column((r.pen+blankColumns)%live.RasterBins, dish.Frame{})
	}
	r.canvas.Box(r.pen, 0, 1, r.canvas.Height, scene.Mist, pixel.Solid)
	return r.canvas.Image
}

// take queues the bins that the pen has not met, and says whether there were any.
func (r *Raster) take(raster []dish.Frame) bool {
	r.waiting, r.drawn = r.waiting[:0], 0
	for _, frame := range raster {
		if frame.Bin >= r.nextBin {
			r.waiting, r.nextBin = append(r.waiting, frame), frame.Bin+1
		}
	}
	return len(r.waiting) > 0
}

func (r *Raster) column(x int, frame dish.Frame) {
	ground, sensory := scene.Night, scene.SensoryBlue
	if frame.Burst != "" {
		if sensory = scene.PatternGreen; frame.Burst == bursts.Noise {
			sensory = scene.NoiseRed
		}
		ground = ground.Mix(sensory, pixel.Share(0.1))
		sensory = ground.Mix(sensory, pixel.Share(0.7))
	}
	for site := range r.canvas.Height / siteRows {
		ink := sensory
		if site >= r.electrodes {
			ink = scene.MotorOrange
		}
		cells := spikesAt(&frame.Spikes, site, r.electrodes) << 1
		for row := range siteRows {
			color := ground
			switch {
			case cells>>row&1 == 1:
				color = ink
			case row == 0 && site == r.electrodes:
				color = scene.Slate
			case row == 0 && site > 0:
				color = scene.Dusk
			}
			r.canvas.Row(site*siteRows + row)[x] = color
		}
	}
}
