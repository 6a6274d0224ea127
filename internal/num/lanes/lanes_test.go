package lanes

import (
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
)

func uniform(r *num.Rand, count int, bound float64) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32((2*r.Float64() - 1) * bound)
	}
	return values
}

// needVectors skips a test that would compare a scalar kernel with itself.
func needVectors(t *testing.T) {
	t.Helper()
	if num.VectorBits() == 0 {
		t.Skip("needs the vector kernels of make test")
	}
}

func TestRelaxFollowsItsFormulaAndItsTwin(t *testing.T) {
	const cells = 40
	r := num.NewRand(1)
	now, next, twin, drives := new(Rows), new(Rows), new(Rows), new(Rows)
	copy(now[:], uniform(&r, cells*Count, 1))
	copy(drives[:], uniform(&r, 3*Count, 1))
	var units []Unit
	for cell := range cells {
		var links []Link
		for _, weight := range uniform(&r, r.IntN(12), 1.4/11) {
			links = append(links, NewLink(r.IntN(cells), weight))
		}
		units = append(units, NewUnit(cell, cell%3, links))
	}
	program := NewProgram(units, 0.3, 2.4)
	relaxScalar(twin, now, drives, program, Count)
	for used := 1; used <= Count; used++ {
		*next = Rows{}
		Relax(next, now, drives, program, used)
		for at := 0; at < cells*Count; at += Count {
			if !slices.Equal(next[at:at+used], twin[at:at+used]) {
				t.Fatalf("the twins differ on %d lanes", used)
			}
		}
	}
	for _, unit := range units {
		for lane := range uint32(Count) {
			x := float64(drives[unit.drive+lane])
			for _, link := range unit.links {
				x += float64(link.weight) * float64(now[link.from+lane])
			}
			if got, want := next[unit.row+lane],
				0.3*float64(now[unit.row+lane])+0.7*math.Tanh(x); math.Abs(float64(got)-want) > 1e-6 {
				t.Fatalf("h is %v, want %v", got, want)
			}
		}
	}
}

func TestSquashIsTanhEverywhere(t *testing.T) {
	r := num.NewRand(2)
	inputs := slices.Concat(uniform(&r, 100*Count, 12), uniform(&r, Count, 1e12))
	got, twin := slices.Clone(inputs), slices.Clone(inputs)
	Squash(got)
	squashScalar(twin)
	for i, x := range inputs {
		if got[i] != twin[i] || math.Abs(float64(got[i])-math.Tanh(float64(x))) > 2e-6 {
			t.Fatalf("tanh %v is %v, and by the twin %v", x, got[i], twin[i])
		}
	}
}

func TestProductsEqualTheirTwins(t *testing.T) {
	needVectors(t)
	r := num.NewRand(3)
	weights, biases, in := uniform(&r, 5*7*Count, 3), uniform(&r, 5*Count, 3), uniform(&r, 7*Count, 3)
	got, twin := make([]float32, 5*Count), make([]float32, 5*Count)
	Affine(got, weights, biases, in)
	if affineScalar(twin, weights, biases, in); !slices.Equal(got, twin) || got[0] == 0 {
		t.Error("the affine twins differ")
	}
	width := Padded(19)
	a, b := uniform(&r, 50*8, 3), uniform(&r, 50*width, 3)
	got, twin = make([]float32, 8*width), make([]float32, 8*width)
	Correlate(got, a, b, 8, width)
	if correlateScalar(twin, a, b, 8, width); !slices.Equal(got, twin) || got[0] == 0 {
		t.Error("the correlation twins differ")
	}
}

func TestDistanceKernelsEqualTheirTwins(t *testing.T) {
	needVectors(t)
	r := num.NewRand(4)
	var table [256][256]uint8
	var hidden [256]uint8
	var hops []Hop
	for i := range table {
		for j := range table[i] {
			table[i][j] = uint8(255 - r.IntN(250)*min(1, 255-i))
		}
		hidden[i] = -uint8(min(1, r.IntN(30)))
		hops = append(hops, Hop{uint8(r.IntN(255)), uint8(r.IntN(255)), uint8(r.IntN(256))})
	}
	twin := table
	SettleDistances(&table, hops)
	if settleDistancesScalar(&twin, hops); table != twin {
		t.Error("the settling twins differ")
	}
	for cell := range uint8(250) {
		from := [4]uint8{cell, none, cell + 1, cell + 5}
		if got, want := Nearest(&table, from, &hidden), nearestScalar(&table, from, &hidden); got != want {
			t.Fatalf("nearest from %v is %v, and by the twin %v", from, got, want)
		}
	}
}

func TestOverlappingRowsKeepTheirOwnValues(t *testing.T) {
	const rows = 7
	all := Overlap(3, rows)
	for i, r := range all {
		copy(r[:], slices.Repeat([]float32{float32(i + 1)}, rows*Count))
	}
	clear(all[2][rows*Count:])
	for i, r := range all {
		if own := r[:rows*Count]; slices.Min(own) != float32(i+1) || slices.Max(own) != float32(i+1) {
			t.Errorf("block %d holds %v to %v", i, slices.Min(own), slices.Max(own))
		}
	}
}
