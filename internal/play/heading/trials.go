// Package heading sets a ring to the compass task.
//
//   - To make a ring from a circuit or one of its null models, use [Wire] and [NewSubject].
//   - To tune it and test it, run a [Tuner]; for the same test with no circuit, use [WithoutCircuit].
//   - To turn it by hand, use [Live].
package heading

import (
	"sync"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Random streams. Trials for the search, for fitting the readout and for the test never overlap.
const (
	searchStream = 62 + iota
	tuningStream
	fittingStream
	testStream
	liveStream
)

// ReadEvery is the number of dark ticks from one reading of the cells to the next. Between readings a readout may be
// far out, since a tuning can make the cells oscillate in step with them.
const ReadEvery = 5

// A Subject is a ring, with the angles that its wiring gives its cells.
type Subject struct {
	Ring   ring.Ring `json:"ring"`
	Angles []float64 `json:"angles"`
}

// NewSubject lays a ring out.
func NewSubject(r ring.Ring) Subject { return Subject{r, r.Layout(nil).Angles()} }

// cueAngles are those by which the landmark drives the cells: see [ring.Tuning.Cue].
func (s Subject) cueAngles(cue int) []float64 {
	if cue == 0 {
		return s.Angles
	}
	return ring.Scatter(len(s.Angles), cue).Angles()
}

// trials names some trials, which are the same for every ring.
type trials struct {
	Seed   int `json:"seed"`
	Stream int `json:"stream"`
	First  int `json:"first"`
	Count  int `json:"count"`
	Ticks  int `json:"ticks"`
}

func (t trials) samplesEach() int { return t.Ticks / ReadEvery }

// draw gives the trials, each one's stream of cell noise, and room for their samples, trial by trial.
func (t trials) draw(features int) (drawn []compass.Trial, noise []num.Rand, samples ring.Samples) {
	var headings []float64
	for i := range t.Count {
		rand := num.NewRand(t.Seed, t.Stream, t.First+i)
		noise = append(noise, num.NewRand(t.Seed, t.Stream, t.First+i, 1))
		drawn = append(drawn, compass.NewTrial(&rand, t.Ticks))
		for tick := ReadEvery - 1; tick < t.Ticks; tick += ReadEvery {
			headings = append(headings, drawn[i].Headings[tick])
		}
	}
	return drawn, noise, ring.NewSamples(features, headings)
}

var spareSenses = sync.Pool{New: func() any { return (*ring.Senses)(nil) }}

// A bench puts one tuning after another through the same trials, whose senses it prepares once.
type bench struct {
	trials
	network *ring.Network
	// senses has the ticks of one group of trials after another. A group fills the lanes.
	senses  *ring.Senses
	samples ring.Samples
}

// litTick is the place among a bench's senses of a trial's light. Its dark ticks follow.
func (t trials) litTick(trial int) int { return trial / lanes.Count * (1 + t.Ticks) }

func newBench(s Subject, cue int, t trials) *bench {
	drawn, noise, samples := t.draw(s.Ring.Count(ring.EPG))
	b := &bench{trials: t, network: ring.NewNetwork(s.Ring), samples: samples}
	b.senses = b.network.NewSenses(t.litTick(t.Count-1)+1+t.Ticks, spareSenses.Get().(*ring.Senses))
	angles := s.cueAngles(cue)
	for first := 0; first < t.Count; first += lanes.Count {
		lit, used := t.litTick(first), min(lanes.Count, t.Count-first)
		for lane := range used {
			b.senses.See(lit, lane, drawn[first+lane].Start, angles)
		}
		for tick := range t.Ticks {
			for lane := range used {
				b.senses.Feel(lit+1+tick, lane, drawn[first+lane].Rates[tick], &noise[first+lane])
			}
		}
	}
	return b
}

func (b *bench) release() {
	b.network.Release()
	spareSenses.Put(b.senses)
}

// run fills the bench's samples from a tuning.
func (b *bench) run(tuning ring.Tuning) ring.Samples {
	b.network.Tune(tuning)
	for first := 0; first < b.Count; first += lanes.Count {
		lit, used := b.litTick(first), min(lanes.Count, b.Count-first)
		b.network.Reset()
		for range ring.LitTicks {
			b.network.Tick(b.senses, lit, used)
		}
		for tick := 1; tick <= b.Ticks; tick++ {
			b.network.Tick(b.senses, lit+tick, used)
			for lane := 0; lane < used && tick%ReadEvery == 0; lane++ {
				b.network.Features(b.samples.Features((first+lane)*b.samplesEach()+tick/ReadEvery-1), lane)
			}
		}
	}
	return b.samples
}

// misses gives a readout's error on each sample, in degrees.
func misses(readout ring.Readout, samples ring.Samples) []float64 {
	errors := make([]float64, len(samples.Headings))
	for i, heading := range samples.Headings {
		errors[i] = compass.Miss(readout.Heading(samples.Features(i)), heading)
	}
	return errors
}
