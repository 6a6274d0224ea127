package valley

import (
	"math"
	"reflect"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

func search(t *testing.T, v Valley, whiten bool) []Generation {
	t.Helper()
	history, err := v.Search(whiten)
	if err != nil {
		t.Fatal(err)
	}
	return history
}

func TestContoursLieAtTheirLevel(t *testing.T) {
	v := setting.Defaults[Valley]()
	contours, err := v.Contours(0.3)
	if err != nil {
		t.Fatal(err)
	}
	for angle, e := 0.0, contours[0]; angle < 6; angle++ {
		sin, cos := math.Sincos(angle)
		at := Weights{
			e.Centre[0] + cos*e.Axes[0][0] + sin*e.Axes[1][0],
			e.Centre[1] + cos*e.Axes[0][1] + sin*e.Axes[1][1],
		}
		if got := v.Error(at); math.Abs(got-0.3) > 1e-9 {
			t.Errorf("the error at angle %g is %g, want 0.3", angle, got)
		}
	}
}

func TestWhiteningChangesNothingForUnrelatedInputs(t *testing.T) {
	v := setting.Defaults[Valley]()
	v.Correlation = 0
	if !reflect.DeepEqual(search(t, v, false), search(t, v, true)) {
		t.Error("the two searches differ")
	}
}

func TestWhiteningWinsOnCollinearInputsForNearlyEverySeed(t *testing.T) {
	const seeds = 200
	v, wins := setting.Defaults[Valley](), 0
	var plain, whitened []float64
	for v.Seed = 1; v.Seed <= seeds; v.Seed++ {
		a, b := search(t, v, false)[valleyGenerations].Error, search(t, v, true)[valleyGenerations].Error
		if plain, whitened = append(plain, a), append(whitened, b); 10*b < a {
			wins++
		}
	}
	t.Logf("median final error: plain %g (seed 1: %g), whitened %g (%g); ten times better for %d of %d seeds",
		study.Summarise(plain).Median, plain[0], study.Summarise(whitened).Median, whitened[0], wins, seeds)
	if wins < 0.95*seeds {
		t.Errorf("whitening ends ten times better for %d of %d seeds", wins, seeds)
	}
}

// The figure's caption asks for ever less alike inputs, until whitening makes no difference.
func TestThePlainSearchImprovesAsTheValleyRounds(t *testing.T) {
	v, last := setting.Defaults[Valley](), math.Inf(1)
	for _, v.Correlation = range []float64{0.98, 0.9, 0.8, 0.5, 0} {
		plain := search(t, v, false)[valleyGenerations].Error
		if whitened := search(t, v, true)[valleyGenerations].Error; plain > last || whitened > 0.001 {
			t.Errorf("likeness %g: plain %g (after %g), whitened %g", v.Correlation, plain, last, whitened)
		}
		last = plain
	}
}
