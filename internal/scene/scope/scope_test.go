package scope

import (
	"testing"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

const framesPerSecond = 60

// A flicker notes the frames at which a brightness starts to rise after having fallen.
type flicker struct {
	level  float32
	fallen bool
	rises  []int
}

func (f *flicker) tooFast(level float32, frame int) bool {
	if level > f.level && f.fallen {
		f.rises, f.fallen = append(f.rises, frame), false
	}
	f.fallen, f.level = f.fallen || level < f.level, level
	n := len(f.rises)
	return n > 3 && f.rises[n-1]-f.rises[n-4] < framesPerSecond
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	settings := dish.Defaults(dish.Arena)
	settings.Feedback.Mode = "noise" // it never learns, so the noise never stops
	for _, binsPerFrame := range []int{1, 3, 13, 53, 700} {
		shown := live.New(dish.New(settings, 1))
		microscope, raster := NewMicroscope(shown.Culture.Shape()), NewRaster(shown.Culture.Shape())
		var flickers [1000]flicker
		for frame := range 6 * framesPerSecond {
			shown.Advance(binsPerFrame)
			bins, moment := shown.Raster(nil), Moment{Clock: float64(frame) / framesPerSecond}
			glow, picture := microscope.Look(shown.Loop, bins, moment), raster.Draw(bins, moment)
			levels := append(append([]float32{glow.Feedback}, glow.Cells...), glow.Sites...)
			for x := range live.RasterBins {
				levels = append(levels, float32(picture.RGBAAt(x, siteRows/2).R))
			}
			for i, level := range levels {
				if flickers[i].tooFast(level, frame) {
					t.Fatalf("at %d bins a frame, light %d rose at frames %v", binsPerFrame, i, flickers[i].rises)
				}
			}
		}
		if len(flickers[0].rises) == 0 {
			t.Errorf("at %d bins a frame the feedback never lit", binsPerFrame)
		}
	}
}

func TestAStillLightsTheCellsThatSpikedInTheLastTick(t *testing.T) {
	shown := live.New(dish.New(dish.Defaults(dish.Pong), 1))
	shown.Advance(5 * culture.BinsPerTick)
	bins, shape := shown.Raster(nil), shown.Culture.Shape()
	glow := NewMicroscope(shape).Look(shown.Loop, bins, Moment{Still: true})
	spiked := make([]int, len(glow.Sites))
	for _, frame := range bins[len(bins)-culture.BinsPerTick:] {
		for site, cells := range CellSets(frame.Spikes, shape) {
			spiked[site] |= cells
		}
	}
	if spiked[shown.Electrode] == 0 || glow.Sites[shown.Electrode] != 1 {
		t.Fatal("the coding electrode is dark")
	}
	for i, level := range glow.Cells {
		if want := spiked[i/culture.MaxCells] >> (i % culture.MaxCells) & 1; level != float32(want) {
			t.Errorf("cell %d glows at %v, want %d", i, level, want)
		}
	}
}
