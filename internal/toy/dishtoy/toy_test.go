package dishtoy

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// The toys' reference figures are tested through their studies, in dishstudy.

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, want %.6g ± %.2g", what, got, want, tolerance)
	}
}

func TestWeigh(t *testing.T) {
	odds := Weigh(Triple{2, 1, 1})
	near(t, "the entropy", odds.Entropy, 1.5, 1e-12)
	near(t, "a quarter's surprise", odds.Surprise[2], 2, 1e-12)
	near(t, "the greatest entropy", Weigh(Triple{}).Entropy, MaxEntropy, 1e-12)
	near(t, "the surprise outside the triangle", Weigh(Triple{-1, 0.5, 0.499}).Surprise[0], math.Log2(1000), 1e-9)
}

func TestContours(t *testing.T) {
	for bits, pieces := range map[float64]int{0.5: 3, 1: 1, 1.5: 1} {
		lines := Contour(bits)
		if len(lines) != pieces {
			t.Errorf("the contour at %v bits has %d pieces, want %d", bits, len(lines), pieces)
		}
		for _, line := range lines {
			for _, point := range line {
				near(t, "a contour point's entropy", point.Entropy(), bits, 1e-6)
			}
		}
	}
}

func TestExpectedSurpriseIsEntropyPlusKL(t *testing.T) {
	const trials = 2000
	s := NewSurprise(SurpriseSettings{Density: 0.2, Rate: 0.2}, 1)
	near(t, "a fresh template's expected surprise", s.Noise.Entropy+s.Noise.KL, 1, 1e-12)
	gap := 0.0
	for range trials {
		expected := s.Noise.Entropy + s.Noise.KL
		s.Step()
		gap += (s.Noise.U[len(s.Noise.U)-1] - expected) / trials
	}
	near(t, "the mean gap from the expected surprise", gap, 0, 0.007)
	near(t, "the noise's entropy", s.Noise.Entropy, 0.721928, 1e-6)
	near(t, "the pattern's surprise", s.Pattern.Mean[len(s.Pattern.Mean)-1], -math.Log2(0.98), 1e-9)
	near(t, "the history's length", float64(len(s.Noise.U)), keptTrials, 0)
}

func TestOnePairingTracesTheWindow(t *testing.T) {
	for _, delay := range []int{-50, -10, 0, 10, 50} {
		s := NewSynapse(SynapseSettings{Delay: delay, AMinus: 1.5}, 1)
		for s.Time < phaseOfA+max(0, delay) {
			s.Step()
		}
		want := math.Exp(-math.Abs(float64(delay)) / 20)
		if delay < 0 {
			want *= -1.5
		}
		near(t, "A's tag", s.Tags[CellA], want, 1e-12)
		near(t, "the pairing's mark", s.Pairings[len(s.Pairings)-1].Change, want, 1e-12)
		if !s.Pattern() || s.Noise() {
			t.Error("the pattern should use the tags, and leave none for noise")
		}
		near(t, "A's weight", s.Weights[CellA], 1+0.2*want, 1e-12)
	}
}

func TestOneStateLocksOnFire(t *testing.T) {
	s := NewOneState(setting.Defaults[OneStateSettings](), 1)
	for range 200 {
		s.Step()
		near(t, "the weights' sum", s.Weights.sum(), 3, 1e-12)
	}
	if s.Locked != arena.Fire {
		t.Errorf("locked on %d with p = %v", s.Locked, s.Lesson.P)
	}
}

func TestDirichlet(t *testing.T) {
	d := NewDirichlet(DirichletSettings{Kappa: 0.25})
	near(t, "the flat density", d.Density()(Triple{0.2, 0.3, 0.5}), 2, 1e-9)
	plasticity := d.Plasticity
	d.Pattern(2)
	near(t, "the mean after one pattern", d.Mean[2], 1.0/3+plasticity*2/3, 1e-12)
	near(t, "the density", d.Density()(Triple{0.2, 0.3, 0.5}), 6*0.5, 1e-9)
	if d.Forget(); d.Alpha != (Triple{1, 1, 1.75}) {
		t.Errorf("forgetting left %v", d.Alpha)
	}
}
