package diagram

import (
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// large is the synthetic circuit's cells ten times over, some with no soma and some far down the nerve cord.
func large(t *testing.T) *graph.Graph {
	t.Helper()
	base := graph.Synthetic()
	cells := slices.Repeat(base.Cells, 10)
	for i := range cells {
		if cells[i].ID = graph.IDOf(int64(i + 1)); i%7 == 0 {
			cells[i].Soma = nil
		} else if i%11 == 0 {
			cells[i].Soma = &[3]float64{float64(90 * i), 90_000, 0}
		}
	}
	circuit, err := graph.New("test", nil, cells, slices.Clone(base.Edges))
	if err != nil {
		t.Fatal(err)
	}
	return circuit
}

func TestEveryCellHasAPlaceInsideBothViews(t *testing.T) {
	for _, circuit := range []*graph.Graph{graph.Synthetic(), large(t)} {
		d := New(circuit, graph.Wiring{Circuit: job.Refer(circuit), Kind: graph.Intact})
		for _, at := range slices.Concat(d.Anatomical.Points, d.Layered.Points) {
			if !(at[0] > 0 && at[0] < Width && at[1] > 0 && at[1] < Height) {
				t.Fatalf("%d cells: one lies at %v", len(circuit.Cells), at)
			}
		}
		taken := map[Point]bool{}
		for _, at := range d.Layered.Points {
			taken[at] = true
		}
		if len(taken) != len(circuit.Cells) {
			t.Errorf("%d cells take %d places in the layers", len(circuit.Cells), len(taken))
		}
		if invented := circuit.Kind() == "synthetic"; invented != (d.Brain == nil) {
			t.Errorf("a %s circuit has the brain %v", circuit.Kind(), d.Brain)
		}
	}
}

func TestTheFlysLeftIsTheReaders(t *testing.T) {
	d := New(graph.Synthetic(), graph.Wiring{Kind: graph.Random})
	for i, cell := range d.Cells {
		if x := d.Anatomical.Points[i][0]; cell.Role == graph.Input && (cell.Side == "left") != (x < Width/2) {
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
	want := sizes(Links(graph.Synthetic()))
	slices.Sort(want)
	if got := sizes(New(graph.Synthetic(), graph.Wiring{}).Links); !slices.Equal(got, want[:MostLinks]) {
		t.Errorf("the links have the sizes %v, want %v", got, want[:MostLinks])
	}
}
