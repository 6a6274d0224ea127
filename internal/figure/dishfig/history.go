package dishfig

import (
	"cmp"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// returnSamples is how many samples the Pong score averages: about a minute, since one holds few balls.
const returnSamples = 12

// A dishHistory holds the points of a culture's charts as x, y pairs. Gaps are NaN.
type dishHistory struct {
	// Score is kills a minute or, in Pong, the percentage of balls returned. These three are by minute.
	Score   api.Floats `json:"score"`
	Hits    api.Floats `json:"hits"`
	Entropy api.Floats `json:"entropy"`
	// Pattern and Noise give the surprise of the latest bursts, by their number.
	Pattern api.Floats `json:"pattern"`
	Noise   api.Floats `json:"noise"`
}

func init() {
	api.Export("dish.history", func(d api.Handle[shownDish]) (dishHistory, error) { return d.Value.history(), nil })
}

func (d *shownDish) history() (h dishHistory) {
	h.Entropy = api.AppendPoint(nil, d.History.First.Minute, d.History.First.Entropy)
	for i, sample := range d.History.Samples {
		score := cmp.Or(sample.KillsPerMin, percentReturned(d.History.Samples[:i+1]))
		h.Score = api.AppendPoint(h.Score, sample.Minute, score)
		h.Hits = api.AppendPoint(h.Hits, sample.Minute, sample.HitsPerMin)
		h.Entropy = api.AppendPoint(h.Entropy, sample.Minute, sample.Entropy)
	}
	earlier := d.Totals.Patterns + d.Totals.Noises - len(d.History.Bursts)
	for i, burst := range d.History.Bursts {
		points := &h.Pattern
		if burst.Kind == bursts.Noise {
			points = &h.Noise
		}
		*points = api.AppendPoint(*points, float64(earlier+i+1), &burst.U)
	}
	return h
}

// percentReturned averages the return rate over the latest samples that have one.
func percentReturned(samples []metrics.Sample) *float64 {
	var sum, count float64
	for _, sample := range samples[max(0, len(samples)-returnSamples):] {
		if sample.ReturnRate != nil {
			sum, count = sum+*sample.ReturnRate, count+1
		}
	}
	if count == 0 {
		return nil
	}
	return new(100 * sum / count)
}
