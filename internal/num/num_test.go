package num

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func TestElementaryFunctionsMatchTheStandardLibrary(t *testing.T) {
	r := NewRand(1)
	for range 20000 {
		x := (r.Float64() - 0.5) * 80
		if got, want := Exp(x), math.Exp(x); math.Abs(got/want-1) > 2e-15 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
		if y := math.Exp(x); math.Abs(Log(y)/math.Log(y)-1) > 2e-15 {
			t.Fatalf("Log(%v) = %v, want %v", y, Log(y), math.Log(y))
		}
	}
	if Exp(-1000) != 0 || !math.IsInf(Exp(1000), 1) || !math.IsInf(Log(0), -1) || Exp(0) != 1 || Log(1) != 0 {
		t.Error("a special value is wrong")
	}
}

func TestNormalPassesKolmogorovSmirnov(t *testing.T) {
	r := NewRand(2)
	draws := make([]float64, 200000)
	for i := range draws {
		draws[i] = r.Normal()
	}
	slices.Sort(draws)
	n := float64(len(draws))
	for i, x := range draws {
		if gap := math.Abs(distuv.UnitNormal.CDF(x) - float64(i)/n); gap > 1.95/math.Sqrt(n) {
			t.Fatalf("the distribution is off by %v at %v", gap, x)
		}
	}
	if draws[0] > -tailStart || draws[len(draws)-1] < tailStart {
		t.Error("a tail was never drawn")
	}
}

func TestStreamsAreDistinctAndResume(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range 50 {
		for label := range 50 {
			r := NewRand(seed, label)
			seen[r.Uint64()] = true
		}
	}
	if len(seen) != 2500 {
		t.Errorf("%d distinct streams of 2500", len(seen))
	}
	original := NewRand(3, 4)
	text, _ := original.MarshalText()
	var resumed Rand
	if err := resumed.UnmarshalText(text); err != nil || resumed.Uint64() != original.Uint64() {
		t.Errorf("a saved stream did not continue: %v", err)
	}
}
