package num

import (
	"math"
	"slices"
	"testing"
)

func softmax(temperature float32, scores ...float32) []float32 {
	chances := make([]float32, len(scores))
	Softmax(chances, scores, temperature)
	return chances
}

func TestSoftmaxFollowsItsFormula(t *testing.T) {
	r := NewRand(1)
	for trial := range 2000 {
		scores, weights := make([]float32, 2+trial%4), make([]float64, 2+trial%4)
		total, temperature := 0.0, 0.1+r.Float64()
		for d := range scores {
			scores[d] = float32(3 * r.Normal())
			weights[d] = math.Exp(float64(scores[d]) / temperature)
			total += weights[d]
		}
		for d, p := range softmax(float32(temperature), scores...) {
			if math.Abs(float64(p)-weights[d]/total) > 1e-5 {
				t.Fatalf("softmax of %v at %v gives %v, want %v", scores, temperature, p, weights[d]/total)
			}
		}
	}
	if got := softmax(0, -3, -1, -1, -2); !slices.Equal(got, []float32{0, 1, 0, 0}) {
		t.Errorf("at temperature 0: %v", got)
	}
	if got := softmax(1e-28, -1e13, 1e13, 0, 0); got[1] != 1 {
		t.Errorf("with huge scores: %v", got)
	}
}

func TestPickPassesOverChancesOfZero(t *testing.T) {
	for draw, want := range map[float32]int{0.01: 0, 0.26: 2, 0.74: 2, 0.76: 3} {
		for _, chances := range [][]float32{{0.25, 0, 0.5, 0.25}, {0.25, 0, 0.5, 0.25, 0}} {
			if got := Pick(chances, draw); got != want {
				t.Errorf("a draw of %v from %v takes %v, want %v", draw, chances, got, want)
			}
		}
	}
}
