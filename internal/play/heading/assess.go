package heading

import (
	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/job"
)

const (
	fittingTrials = 400
	testTrials    = 1000
	// testTicks runs on past the tick that is scored, to show how the error grows.
	testTicks = 3 * compass.DarkTicks
	// trialsAtOnce bounds the memory that senses take.
	trialsAtOnce = 64
	// Near is the error, in degrees, within which an answer counts as near.
	Near = 45
)

// An Assessment is how a tuned ring did on trials that played no part in its tuning or its readout.
type Assessment struct {
	// Error is the mean at the scored tick, in degrees, and Near the share of trials then within [Near].
	Error float64 `json:"error"`
	Near  float64 `json:"near"`
	// ByTick pairs ticks in the dark with the mean error.
	ByTick [][2]float64 `json:"byTick"`
}

// A recorder gives the samples of some trials.
type recorder func(trials) ring.Samples

func (s Subject) recorder(tuning ring.Tuning) recorder {
	return func(t trials) ring.Samples {
		_, _, all := t.draw(s.Ring.Count(ring.EPG))
		for first := 0; first < t.Count; first += trialsAtOnce {
			some := t
			some.First, some.Count = t.First+first, min(trialsAtOnce, t.Count-first)
			b := newBench(s, tuning.Cue, some)
			samples := b.run(tuning)
			for i := range samples.Headings {
				copy(all.Features(first*t.samplesEach()+i), samples.Features(i))
			}
			b.release()
		}
		return all
	}
}

func (record recorder) fit(seed, count int) ring.Readout {
	return record(trials{seed, fittingStream, 0, count, compass.DarkTicks}).Fit()
}

func (record recorder) assess(seed int) Assessment {
	test := trials{seed, testStream, 0, testTrials, testTicks}
	a := Assessment{ByTick: make([][2]float64, test.samplesEach())}
	near := 0
	for i, miss := range misses(record.fit(seed, fittingTrials), record(test)) {
		point := &a.ByTick[i%len(a.ByTick)]
		point[0] = float64((i%len(a.ByTick) + 1) * ReadEvery)
		point[1] += miss / testTrials
		if point[0] == compass.DarkTicks && miss <= Near {
			near++
		}
	}
	a.Error, a.Near = a.ByTick[compass.DarkTicks/ReadEvery-1][1], float64(near)/testTrials
	return a
}

type assessArgs struct {
	Subject Subject     `json:"subject"`
	Tuning  ring.Tuning `json:"tuning"`
	Seed    int         `json:"seed"`
}

// assess fits a readout and tests it.
var assess = job.Define("compass.assess", func(a assessArgs) (Assessment, error) {
	return a.Subject.recorder(a.Tuning).assess(a.Seed), nil
})

// WithoutCircuit is the job that assesses, on a seed's trials, a readout that has only the present turning rate.
var WithoutCircuit = job.Define("compass.without-circuit", func(seed int) (Assessment, error) {
	return recorder(func(t trials) ring.Samples {
		drawn, _, samples := t.draw(1)
		for i := range samples.Headings {
			samples.Features(i)[0] = float32(drawn[i/t.samplesEach()].Rates[(i%t.samplesEach()+1)*ReadEvery-1])
		}
		return samples
	}).assess(seed), nil
})
