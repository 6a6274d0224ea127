package diagram

import (
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/fly/circuit"
)

// large is the synthetic circuit's cells ten times over, some with no soma and some far down the nerve cord.
func large(t *testing.T) *circuit.Circuit {
	t.Helper()
	base := circuit.Synthetic()
	cells := slices.Repeat(base.Cells, 10)
	for i := range cells {
		if cells[i].BodyID = int64(i + 1); i%7 == 0 {
			cells[i].Soma = nil
		} else if i%11 == 0 {
			cells[i].Soma = &[3]float64{float64(90 * i), 90_000, 0}
		}
	}
	graph, err := circuit.New("test", nil, cells, slices.Clone(base.Edges))
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func TestEveryCellHasAPlaceInsideBothViews(t *testing.T) {
	for _, graph := range []*circuit.Circuit{circuit.Synthetic(), large(t)} {
		d := New(graph, circuit.Wiring{Circuit: graph.Digest(), Kind: circuit.Intact})
		for _, at := range slices.Concat(d.Anatomical.Points, d.Layered.Points) {
			if !(at[0] > 0 && at[0] < Width && at[1] > 0 && at[1] < Height) {
				t.Fatalf("%d cells: one lies at %v", len(graph.Cells), at)
			}
		}
		taken := map[Point]bool{}
		for _, at := range d.Layered.Points {
			taken[at] = true
		}
		if len(taken) != len(graph.Cells) {
			t.Errorf("%d cells take %d places in the layers", len(graph.Cells), len(taken))
		}
		if invented := graph.Kind() == "synthetic"; invented != (d.Brain == nil) {
			t.Errorf("a %s circuit has the brain %v", graph.Kind(), d.Brain)
		}
	}
}

func TestTheFlysLeftIsTheReaders(t *testing.T) {
	d := New(circuit.Synthetic(), circuit.Wiring{Kind: circuit.Random})
	for i, cell := range d.Cells {
		if x := d.Anatomical.Points[i][0]; cell.Role == circuit.Input && (cell.Side == "left") != (x < Width/2) {
			t.Errorf("a %s cell is drawn at x = %g", cell.Side, x)
		}
	}
}

func TestTheStrongestLinksAreThoseOfAFullSort(t *testing.T) {
	sizes := func(links []Link) (sizes []float64) {
		for _, link := range links {
			sizes = append(sizes, -math.Abs(float64(link.Weight)))
		}
		return sizes
	}
	want := sizes(Links(circuit.Synthetic()))
	slices.Sort(want)
	if got := sizes(New(circuit.Synthetic(), circuit.Wiring{}).Links); !slices.Equal(got, want[:MostLinks]) {
		t.Errorf("the links have the sizes %v, want %v", got, want[:MostLinks])
	}
}
