// Package compass is the heading task. A fly sees a landmark, the light goes out, and the fly turns at random. It
// senses only how fast it is turning, and must say which way it faces: the answer is in no present sense.
//
//   - To draw a trial, use [NewTrial]; to turn a fly by hand, [Toward].
//   - To score an answer, use [Miss].
//
// Angles are in radians, anticlockwise from the landmark.
package compass

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
)

const (
	// DarkTicks is how long a trial stays dark before it is scored.
	DarkTicks = 50
	// Turn is how far the fly turns in a tick at a rate of 1.
	Turn = 4 * Degree
	// FastestByHand bounds the rate of a fly that is steered. Trials seldom hold a faster one for long.
	FastestByHand = 1.25
	// Degree is in radians.
	Degree = math.Pi / 180

	// persistence is the correlation between one tick's rate and the next.
	persistence = 0.95
)

// A Trial is a first heading, seen in the light, and then each dark tick's turning rate and the heading after it.
type Trial struct {
	Start           float64
	Rates, Headings []float64
}

// NewTrial draws a uniform first heading and so many ticks of turning, whose rates are standard normal.
func NewTrial(rand *num.Rand, ticks int) Trial {
	t := Trial{2 * math.Pi * rand.Float64(), make([]float64, ticks), make([]float64, ticks)}
	heading, rate := t.Start, rand.Normal()
	for tick := range ticks {
		rate = NextRate(rand, rate)
		heading += Turn * rate
		t.Rates[tick], t.Headings[tick] = rate, heading
	}
	return t
}

// NextRate draws a tick's turning rate from the last: ω ← 0.95ω + √(1 − 0.95²)·ξ.
func NextRate(rand *num.Rand, rate float64) float64 {
	return persistence*rate + math.Sqrt(1-persistence*persistence)*rand.Normal()
}

// Toward is the rate at which a steered fly makes a turn that it has yet to make, slowing as it arrives.
func Toward(turn float64) float64 {
	const ticksToArrive = 2
	return max(-FastestByHand, min(FastestByHand, turn/Turn/ticksToArrive))
}

// Wrap brings an angle within ±π.
func Wrap(angle float64) float64 { return angle - 2*math.Pi*math.Floor(angle/(2*math.Pi)+0.5) }

// Miss is how far an answer lies from the heading, in degrees from 0 to 180. Guessing averages 90.
func Miss(answer, heading float64) float64 { return math.Abs(Wrap(answer-heading)) / Degree }
