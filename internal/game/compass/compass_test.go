package compass

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
)

func TestIgnoringTheTurnsIsLittleBetterThanGuessing(t *testing.T) {
	const trials = 8000
	rand := num.NewRand(1)
	var miss, variance float64
	for range trials {
		trial := NewTrial(&rand, DarkTicks)
		miss += Miss(trial.Start, trial.Headings[DarkTicks-1]) / trials
		variance += trial.Rates[DarkTicks-1] * trial.Rates[DarkTicks-1] / trials
	}
	// The whole turn is normal with an sd of 140°, whose wrapped size averages 86°.
	if math.Abs(miss-86) > 2 || math.Abs(variance-1) > 0.05 {
		t.Errorf("remembering the start errs by %.1f°, and the last rate has variance %.3f", miss, variance)
	}
}

func TestMissGoesTheShortWayRound(t *testing.T) {
	for _, c := range [][3]float64{{10, 350, 20}, {-170, 170, 20}, {0, 180, 180}, {725, 0, 5}} {
		if got := Miss(c[0]*Degree, c[1]*Degree); math.Abs(got-c[2]) > 1e-9 {
			t.Errorf("%v° misses %v° by %v°", c[0], c[1], got)
		}
	}
}

func TestASteeredFlyArrivesWithinItsSpeed(t *testing.T) {
	left := -math.Pi
	for range 45 {
		rate := Toward(left)
		if rate > 0 || rate < -FastestByHand {
			t.Fatalf("it turns at %v", rate)
		}
		left -= Turn * rate
	}
	if math.Abs(left) > 0.1*Degree {
		t.Errorf("%v° are left", left/Degree)
	}
}
