package layout

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

func graphOf(t testing.TB, count int, edges []graph.Edge, soma func(i int) *[3]float64) *graph.Graph {
	t.Helper()
	cells := make([]graph.Cell, count)
	for i := range cells {
		if cells[i] = (graph.Cell{Role: graph.Bridge, Sign: 1}); soma != nil {
			cells[i].Soma = soma(i)
		}
	}
	g, err := graph.New("", nil, cells, edges)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func randomEdges(cells, count int) (edges []graph.Edge) {
	r := num.NewRand(cells)
	for range count {
		edges = append(edges, graph.Edge{r.IntN(cells), r.IntN(cells), 1 + r.IntN(9)})
	}
	return edges
}

func TestARingIsDrawnAsOneLoop(t *testing.T) {
	const cells = 60
	var edges []graph.Edge
	at := func(k int) int { return k * 7 % cells } // file order says nothing of the ring
	for k := range cells {
		for step := 1; step <= 4; step++ {
			edges = append(edges, graph.Edge{at(k), at(k + step), 5 - step})
		}
	}
	points, turned := New(graphOf(t, cells, edges, nil)).Points, 0.0
	middle := r2.Vec{X: Width / 2, Y: Height / 2}
	for k := range cells {
		from, to := r2.Sub(points[at(k)], middle), r2.Sub(points[at(k+1)], middle)
		turned += math.Atan2(r2.Cross(from, to), r2.Dot(from, to))
		if gap := r2.Norm(r2.Sub(from, to)); gap > Width/5 {
			t.Errorf("neighbours %d and %d are %.0f apart", k, k+1, gap)
		}
	}
	if math.Abs(math.Abs(turned)-2*math.Pi) > 1e-6 {
		t.Errorf("the ring winds %.2f times round the middle", turned/2/math.Pi)
	}
}

func TestPositionsAreKeptAndCellsWithNoneGoBelow(t *testing.T) {
	somas := []*[3]float64{{5, 0, 0}, {5, 0, 1000}, {6, 400, 500}, nil}
	l := New(graphOf(t, len(somas), nil, func(i int) *[3]float64 { return somas[i] }))
	across, down := r2.Sub(l.Points[1], l.Points[0]), l.Points[2].Y-l.Points[0].Y
	if !l.Anatomical || l.Unplaced != 1 || across.Y != 0 || math.Abs(down/across.X-0.4) > 1e-9 {
		t.Errorf("the triangle has lost its shape: %+v", l)
	}
	if l.Points[3].Y < Height-stripHeight {
		t.Errorf("the cell with no position is at %v", l.Points[3])
	}
}

func TestAnyGraphStaysInThePicture(t *testing.T) {
	var star []graph.Edge
	for i := range 300 {
		star = append(star, graph.Edge{0, i, 1})
	}
	for name, g := range map[string]*graph.Graph{
		"no cells":  graphOf(t, 0, nil, nil),
		"one cell":  graphOf(t, 1, []graph.Edge{{0, 0, 1}}, nil),
		"a pair":    graphOf(t, 2, []graph.Edge{{0, 1, graph.MaxContacts}}, nil),
		"no edges":  graphOf(t, 50, nil, nil),
		"a star":    graphOf(t, 300, star, nil),
		"islands":   graphOf(t, 400, randomEdges(400, 150), nil),
		"dense":     graphOf(t, 200, randomEdges(200, 9000), nil),
		"one place": graphOf(t, 90, randomEdges(90, 99), func(int) *[3]float64 { return &[3]float64{1, 1, 1} }),
		"far apart": graphOf(t, 3, nil, func(i int) *[3]float64 { return &[3]float64{float64(i-1) * math.MaxFloat64} }),
	} {
		l := New(g)
		for i, p := range l.Points {
			if !(p.X > 0 && p.X < Width && p.Y > 0 && p.Y < Height) || slices.Index(l.Points, p) != i {
				t.Fatalf("%s: cell %d is at %v, outside the picture or on another", name, i, p)
			}
		}
		if !slices.Equal(l.Points, New(g).Points) {
			t.Errorf("%s: two layouts differ", name)
		}
		l.Web(g.Edges)
	}
}

func TestTheWebInksOnlyWhereEdgesRun(t *testing.T) {
	l := Layout{Points: []r2.Vec{{X: 10, Y: 10}, {X: 110, Y: 10}, {X: 10, Y: 210}}}
	web := l.Web([]graph.Edge{{0, 1, 1}, {2, 0, 9}})
	opacity := func(x, y int) float32 { return web[pixelsPerUnit*(y*WebWidth+x)] }
	weak, strong, off := opacity(60, 10), opacity(10, 110), opacity(60, 110)
	if off != 0 || weak <= 0 || weak >= strong {
		t.Errorf("opacities are %v off the edges, %v on the weak one and %v on the strong", off, weak, strong)
	}
}

func BenchmarkLayout(b *testing.B) {
	for name, cells := range map[string]int{"300": 300, "3000": 3000} {
		g := graphOf(b, cells, randomEdges(cells, 37*cells), nil)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				New(g).Web(g.Edges)
			}
		})
	}
}
