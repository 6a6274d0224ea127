package lanes

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
)

func TestAClampedProgramEqualsItsTwin(t *testing.T) {
	needVectors(t)
	r := num.NewRand(5)
	now, next, twin, drives := new(Rows), new(Rows), new(Rows), new(Rows)
	copy(now[:], uniform(&r, 2*Count, 1))
	copy(drives[:], uniform(&r, Count, 9))
	program := NewProgram([]Unit{NewUnit(0, 0, []Link{NewLink(1, 5)}), NewUnit(1, 0, nil)}, 0.6, 14)
	relaxScalar(twin, now, drives, program, Count)
	for _, used := range []int{1, Count} {
		if Relax(next, now, drives, program, used); !slices.Equal(next[:used], twin[:used]) {
			t.Errorf("the twins differ on %d lanes", used)
		}
	}
}

func TestDotsAndCrossEntropyEqualTheirTwins(t *testing.T) {
	needVectors(t)
	const length = 19 * DotWidth
	r := num.NewRand(6)
	a, b := uniform(&r, 8*length, 20), uniform(&r, 3*length, 1)
	sums := uniform(&r, 8*3*DotWidth, 1)
	twin := slices.Clone(sums)
	Dots(sums, a, b, length)
	if dotsScalar(twin, a, b, length); !slices.Equal(sums, twin) {
		t.Error("the dot products differ")
	}
	present := slices.Repeat([]float32{1, 1, 1, 0}, length/4)
	scores, twin := a[:3*length], slices.Clone(a[:3*length])
	if CrossEntropy(scores, b, present) != crossEntropyScalar(twin, b, present) || !slices.Equal(scores, twin) {
		t.Error("the cross-entropies differ")
	}
}
