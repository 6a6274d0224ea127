package dishtoy

import (
	"math"
	"strings"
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
	near(t, "a corner's entropy", Weigh(Triple{0, 0, 1}).Entropy, 0, 0)
	near(t, "a coin toss's entropy", Weigh(Triple{0.5, 0, 0.5}).Entropy, 1, 1e-12)
	near(t, "the chance of an action outside the triangle", Weigh(Triple{-1, 0.5, 0.5}).P[0], 0, 0)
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

func believe(t *testing.T, kappa float64, bursts string) *Dirichlet {
	t.Helper()
	d, err := NewDirichlet(DirichletSettings{kappa, bursts})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDirichlet(t *testing.T) {
	flat, once := believe(t, 0.25, ""), believe(t, 0.25, "f")
	near(t, "the flat density", flat.Density()(Triple{0.2, 0.3, 0.5}), 2, 1e-9)
	near(t, "the mean after one pattern", once.Mean[2], 1.0/3+flat.Plasticity*2/3, 1e-12)
	near(t, "the density", once.Density()(Triple{0.2, 0.3, 0.5}), 6*0.5, 1e-9)
	near(t, "the tally after forgetting", believe(t, 0.25, "fn").Alpha[2], 1.75, 0)
}

func TestANewKappaLeavesEarlierNoiseAlone(t *testing.T) {
	past := believe(t, 0.35, strings.Repeat("f", 10)+"n").Bursts
	near(t, "Fire's tally at a new κ", believe(t, 0.5, past).Alpha[2], 7.5, 1e-12)
	near(t, "Fire's tally after more noise", believe(t, 0.5, past+"n").Alpha[2], 4.25, 1e-12)
}

func TestMalformedBurstsAreRefused(t *testing.T) {
	for _, bursts := range []string{"x", "f2", "0.5", "n2", "n0.1.2", "é", strings.Repeat("f", mostDirichletBursts+1)} {
		if _, err := NewDirichlet(DirichletSettings{0.35, bursts}); err == nil {
			t.Errorf("%.10q was accepted", bursts)
		}
	}
}
