package ring

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/shareddata"
)

var example = Tuning{1.12, 2.05, 1.55, 0.31, 2.9, 2.7, -2.83, 1.82, 1.25, 0}

func ringOf(t *testing.T, g *graph.Graph) Ring {
	t.Helper()
	r, err := New(g)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAnotherKindOfCircuitIsRefused(t *testing.T) {
	if _, err := New(graph.Synthetic()); err == nil || !strings.Contains(err.Error(), "EPG") {
		t.Errorf("got %v", err)
	}
}

func TestTheLayoutIsThePlaneOfTheSecondAndThirdEigenvectors(t *testing.T) {
	r := ringOf(t, shareddata.Ready(t, "compass"))
	n := len(r.Kinds)
	w := mat.NewDense(n, n, nil)
	for i, weight := range graph.Weights(slices.Repeat([]int{1}, n), r.Edges) {
		w.Set(r.Edges[i].Post(), r.Edges[i].Pre(), weight)
	}
	var eigen mat.Eigen
	var vectors mat.CDense
	eigen.Factorize(w, mat.EigenRight)
	eigen.VectorsTo(&vectors)
	values, order := eigen.Values(nil), make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(real(values[b]), real(values[a])) })
	exact := Layout{make([]float64, n), make([]float64, n)}
	for i := range n {
		exact.X[i], exact.Y[i] = real(vectors.At(i, order[1])), real(vectors.At(i, order[2]))
	}
	exact.standardise()
	found := r.Layout(nil)
	for _, axis := range [][]float64{exact.X, exact.Y} {
		if within := math.Hypot(floats.Dot(axis, found.X), floats.Dot(axis, found.Y)) / float64(n); within < 1-1e-9 {
			t.Errorf("only %v of an eigenvector lies in the layout's plane", within)
		}
	}
}

func TestTheLayoutOrdersEPGCellsAsTheirGlomeruliDo(t *testing.T) {
	g := shareddata.Ready(t, "compass")
	// agreement is 1 if the left glomeruli go round in steps of 45°, in either direction, and the right ones go back.
	agreement := func(r Ring) (best float64) {
		for _, direction := range []float64{1, -1} {
			sums := map[string]complex128{}
			for i, angle := range r.Layout(nil).Angles() {
				if side := g.Cells[i].Column("hemisphere"); r.Kinds[i] == EPG {
					glomerulus, _ := strconv.ParseFloat(g.Cells[i].Column("glomerulus"), 64)
					step := map[string]float64{"L": 1, "R": -1}[side] * direction * math.Pi / 4
					sums[side] += cmplx.Rect(1, angle-step*glomerulus)
				}
			}
			best = max(best, (cmplx.Abs(sums["L"])+cmplx.Abs(sums["R"]))/float64(r.Count(EPG)))
		}
		return best
	}
	if measured, rewired := agreement(ringOf(t, g)), agreement(ringOf(t, g.Null(graph.Rewired, 1))); measured < 0.97 ||
		rewired > 0.5 {
		t.Errorf("measured %.3f, rewired %.3f", measured, rewired)
	}
}

// literalUpdate is the model's formula, cell by cell.
func literalUpdate(r Ring, t Tuning, h, drive []float64, rate float64) []float64 {
	sums, totals, mean := make([][2]float64, len(h)), make([][2]float64, len(h)), 0.0
	for _, e := range r.Edges {
		sums[e.Post()][class(r.Kinds[e.Pre()])] += float64(e.Contacts()) * h[e.Pre()]
		totals[e.Post()][class(r.Kinds[e.Pre()])] += float64(e.Contacts())
	}
	for i, kind := range r.Kinds {
		if kind == EPG {
			mean += h[i] / float64(r.Count(EPG))
		}
	}
	next := make([]float64, len(h))
	for i, kind := range r.Kinds {
		fromE, fromO := sums[i][0]/max(1, totals[i][0]), sums[i][1]/max(1, totals[i][1])
		input := t.GainOE*fromE + t.GainOO*fromO - t.InhibitionO*mean + t.BiasO
		switch kind {
		case EPG:
			input = t.GainEE*fromE + t.GainEO*fromO - t.InhibitionE*mean + t.BiasE + drive[i]
		case LeftPEN:
			input += t.Turn * rate
		case RightPEN:
			input -= t.Turn * rate
		}
		next[i] = 0.3*h[i] + 0.7*math.Tanh(input)
	}
	return next
}

func TestTheNetworkFollowsItsFormula(t *testing.T) {
	// Reversing the kinds puts the EPG cells last, and rewiring fills every block.
	r := ringOf(t, Designed().Null(graph.Rewired, 1))
	slices.Reverse(r.Kinds)
	const heading, rate = 1.0, 0.7
	angles, lane := Scatter(len(r.Kinds), 1).Angles(), lanes.Count-1
	network := NewNetwork(r)
	network.Tune(example)
	senses := network.NewSenses(1, nil)
	senses.See(0, lane, heading, angles)
	senses.rates[lane] = rate
	h, drive := make([]float64, len(angles)), make([]float64, len(angles))
	for i, angle := range angles {
		drive[i] = 2 * math.Cos(angle-heading)
	}
	for range 2 {
		network.Tick(senses, 0, lanes.Count)
		for range UpdatesPerTick {
			h = literalUpdate(r, example, h, drive, rate)
		}
	}
	for i, got := range network.Activity(lane) {
		if math.Abs(float64(got)-h[i]) > 0.005 {
			t.Fatalf("cell %d is at %v, not %v", i, got, h[i])
		}
	}
}

func TestAReadoutRecoversAHeading(t *testing.T) {
	rand, headings := num.NewRand(1), make([]float64, 200)
	for i := range headings {
		headings[i] = 6*rand.Float64() - 3
	}
	samples := NewSamples(3, headings)
	for i, heading := range headings {
		for k := range 3 {
			samples.Features(i)[k] = float32(0.3 + math.Cos(heading-2*float64(k)))
		}
	}
	readout := samples.Slice(0, 100).Fit()
	for i := 100; i < len(headings); i++ {
		if got := readout.Heading(samples.Features(i)); math.Abs(got-headings[i]) > 0.01 {
			t.Fatalf("it reads %v for %v", got, headings[i])
		}
	}
}

func TestASearchFindsTheBottomOfABowl(t *testing.T) {
	distance := func(tuning Tuning) (sum float64) {
		for name, value := range example.Values() {
			sum += math.Pow(tuning.Values()[name]-value, 2)
		}
		return sum
	}
	search := NewSearch(num.NewRand(1), 0)
	for range 40 {
		var errors []float64
		for _, tuning := range search.Generation() {
			errors = append(errors, distance(tuning))
		}
		search.Learn(errors)
	}
	if distance(search.Best()) > 0.01 {
		t.Errorf("it ends at %+v", search.Best())
	}
}

func TestATuningSurvivesItsValues(t *testing.T) {
	values := example.Values()
	if got, err := TuningOf(values); got != example || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	delete(values, "turn")
	if _, err := TuningOf(values); err == nil || !strings.Contains(err.Error(), "turn") {
		t.Errorf("got %v", err)
	}
}
