package api

import (
	"math"

	"github.com/small-brains/small-brains/internal/dish/loop"
)

// returnSamples is how many samples the Pong score averages: about a minute, since one holds few balls.
const returnSamples = 12

// A dishHistory holds the points of a culture's charts as x, y pairs. Gaps are NaN.
type dishHistory struct {
	// Score is kills a minute or, in Pong, the percentage of balls returned. These three are by minute.
	Score   Floats `json:"score"`
	Hits    Floats `json:"hits"`
	Entropy Floats `json:"entropy"`
	// Pattern and Noise give the surprise of the latest bursts, by their number.
	Pattern Floats `json:"pattern"`
	Noise   Floats `json:"noise"`
}

func init() {
	export("dish.history", func(d Handle[dish]) (dishHistory, error) { return d.Value.history(), nil })
}

func (d *dish) history() (h dishHistory) {
	h.Entropy = appendPoint(nil, d.first.Minute, d.first.Entropy)
	for i, sample := range d.Samples {
		score := sample.KillsPerMin
		if d.Pong != nil {
			score = percentReturned(d.Samples[:i+1])
		}
		h.Score = appendPoint(h.Score, sample.Minute, score)
		h.Hits = appendPoint(h.Hits, sample.Minute, sample.HitsPerMin)
		h.Entropy = appendPoint(h.Entropy, sample.Minute, sample.Entropy)
	}
	earlier := d.Totals.Patterns + d.Totals.Noises - len(d.Bursts)
	for i, burst := range d.Bursts {
		points := &h.Pattern
		if burst.Kind == loop.Noise {
			points = &h.Noise
		}
		*points = appendPoint(*points, float64(earlier+i+1), &burst.U)
	}
	return h
}

// percentReturned averages the return rate over the latest samples that have one.
func percentReturned(samples []loop.Sample) *float64 {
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

func appendPoint(points Floats, x float64, y *float64) Floats {
	if y == nil {
		y = new(math.NaN())
	}
	return append(points, float32(x), float32(*y))
}
