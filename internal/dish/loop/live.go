package loop

import (
	"slices"

	"github.com/small-brains/small-brains/internal/brain/culture"
)

// What a live figure measures and remembers. Memory is bounded however long it runs.
const (
	liveProbeTrials = 24
	sampleTicks     = 100 // 5 s; rates span two samples
	// RasterBins is the length of the raster: 3 s.
	RasterBins = 600
	// MaxSamples bounds the curve, which is thinned to every second sample when it fills.
	MaxSamples = 1440
	// MaxBursts is how many of the latest bursts are remembered.
	MaxBursts = 240

	// ShowcaseSeed names the culture that the article opens with, one of the quickest to learn the arena, and quick at Pong.
	ShowcaseSeed = 125
)

// A Frame is one bin as the raster shows it.
type Frame struct {
	// Bin counts from the culture's start, through play and feedback alike. Tick counts the play ticks begun.
	Bin, Tick int
	// Burst is empty during play. Bit e of Pulses is a feedback pulse on electrode e.
	Burst  Kind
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
		if b := &l.Burst; b.Active() {
			frame.Tick, frame.Burst, frame.Pulses = l.Totals.Ticks, b.Kind, b.Pulses[b.Bin+offset]
		}
		offset++
		see(frame)
	}
}

// A BurstNote records one finished burst.
type BurstNote struct {
	Minute float64 `json:"minute"`
	Kind   Kind    `json:"kind"`
	U      float64 `json:"u"`
}

// Live is a loop with the records that a moving figure shows. Step it through [Live.Advance] only.
type Live struct {
	*Loop
	// Policy is probed every 5 s of play, and after a brush or a change of settings.
	Policy culture.Policy
	// Latest holds the rates over the last 10 s. Samples is their history, oldest first.
	Latest  Sample
	Samples []Sample
	// Bursts holds the latest bursts, oldest first.
	Bursts []BurstNote

	raster      [RasterBins]Frame
	frames      int
	marks       [2]Totals // at the two latest samples, older first
	sampleEvery int       // ticks between the samples kept
	owed        int       // bins asked for and not yet run, or, if negative, run ahead
}

// NewLive starts the records of a loop, fresh or loaded.
func NewLive(l *Loop) *Live {
	live := &Live{Loop: l, marks: [2]Totals{l.Totals, l.Totals}, sampleEvery: sampleTicks}
	live.probe()
	live.Latest.Minute = l.Totals.Minutes()
	return live
}

func (v *Live) probe() {
	v.Policy = v.Culture.Probe(liveProbeTrials)
	v.Latest.Entropy = new(v.Policy.Entropy())
}

// Advance runs for a number of bins, of play and feedback alike; 200 are a second. Ticks are whole, so it
// may run up to nine bins ahead, which the next call makes up for.
func (v *Live) Advance(bins int) {
	v.owed += bins
	// Only the bins that will still be on the raster need watching.
	for v.owed > RasterBins+culture.BinsPerTick {
		v.owed -= v.step(v.owed - RasterBins)
	}
	v.Watch(v.record)
	for v.owed > 0 {
		v.owed -= v.step(v.owed)
	}
	v.Watch(nil)
}

// AdvanceTicks runs until the given number of further ticks and their feedback are over. It keeps two
// cultures side by side at the same minute, however many bursts each earns.
func (v *Live) AdvanceTicks(ticks int) {
	end := v.Totals.Ticks + ticks
	for v.Totals.Ticks < end-RasterBins/culture.BinsPerTick {
		v.step(maxBurstBins)
	}
	v.Watch(v.record)
	for v.Totals.Ticks < end || v.Burst.Active() {
		v.step(maxBurstBins)
	}
	v.Watch(nil)
}

func (v *Live) step(limit int) (bins int) {
	inBurst := v.Burst.Active()
	if bins = v.Step(limit); v.Burst.Active() {
		return bins
	}
	if inBurst {
		if len(v.Bursts) == MaxBursts {
			v.Bursts = slices.Delete(v.Bursts, 0, 1)
		}
		v.Bursts = append(v.Bursts, BurstNote{v.Totals.Minutes(), v.Burst.Kind, v.Burst.U})
	}
	if v.Totals.Ticks%sampleTicks == 0 {
		v.sample()
	}
	return bins
}

func (v *Live) sample() {
	v.Latest = Sample{v.Totals.Minutes(), v.Since(v.marks[0])}
	v.marks = [2]Totals{v.marks[1], v.Totals}
	v.probe()
	if v.Totals.Ticks%v.sampleEvery != 0 {
		return
	}
	if v.Samples = append(v.Samples, v.Latest); len(v.Samples) > MaxSamples {
		v.sampleEvery *= 2
		v.Samples = slices.DeleteFunc(v.Samples, func(s Sample) bool { return ticksIn(s.Minute)%v.sampleEvery != 0 })
	}
}

func (v *Live) record(frame Frame) {
	v.raster[v.frames%RasterBins] = frame
	v.frames++
}

// Raster appends the latest bins to dst, oldest first.
func (v *Live) Raster(dst []Frame) []Frame {
	next := v.frames % RasterBins
	if v.frames >= RasterBins {
		dst = append(dst, v.raster[next:]...)
	}
	return append(dst, v.raster[:next]...)
}

// Brush is [Loop.Brush], followed by a probe.
func (v *Live) Brush(kind Kind, electrode, pool int) error {
	defer v.probe()
	return v.Loop.Brush(kind, electrode, pool)
}

// Configure is [Loop.Configure], followed by a probe.
func (v *Live) Configure(settings Settings) error {
	defer v.probe()
	return v.Loop.Configure(settings)
}
