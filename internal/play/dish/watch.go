package dish

import (
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// A Frame is one bin as the raster shows it.
type Frame struct {
	// Bin counts from the culture's start, through play and feedback alike. Tick counts the play ticks begun.
	Bin, Tick int
	// Burst is empty during play. Bit e of Pulses is a feedback pulse on electrode e.
	Burst  bursts.Kind
	Pulses uint8
	culture.Spikes
}

// Watch has see called for each bin from now on, or stops that if see is nil. Watching changes nothing.
func (l *Loop) Watch(see func(Frame)) {
	if l.Culture.Observe = nil; see == nil {
		return
	}
	// The culture reports a step's bins before the totals count them.
	start, offset := -1, 0
	l.Culture.Observe = func(spikes culture.Spikes) {
		if bins := l.Totals.Bins(); bins != start {
			start, offset = bins, 0
		}
		frame := Frame{Bin: start + offset, Tick: l.Totals.Ticks + 1, Spikes: spikes}
		if len(l.sending) > 0 {
			frame.Tick, frame.Burst, frame.Pulses = l.Totals.Ticks, l.Burst.Kind, l.sending[offset]
		}
		offset++
		see(frame)
	}
}
