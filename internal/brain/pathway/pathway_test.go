package pathway_test

import (
	"bytes"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/brain/pathway/pathwaytest"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var versionOne = string(must(os.ReadFile("testdata/pathway-v1.json")))

// plainRun is the dynamics in float64, over every cell, giving the first two cells after each decision.
func plainRun(g *pathway.Graph, drive func(pathway.Cell) float64, decisions int) (fibres [][2]float64) {
	h, weights := make([]float64, len(g.Cells)), graph.Weights(g.Plain().Signs(), g.Edges)
	for update := range 3 * decisions {
		input := make([]float64, len(h))
		for i, edge := range g.Edges {
			input[edge.Post()] += weights[i] * h[edge.Pre()]
		}
		for i, cell := range g.Cells {
			h[i] = 0.3*h[i] + 0.7*math.Tanh(drive(cell)+1.4*input[i])
		}
		if update%3 == 2 {
			fibres = append(fibres, [2]float64(h))
		}
	}
	return fibres
}

func threatDrive(left, right float64) func(pathway.Cell) float64 {
	return func(cell pathway.Cell) float64 {
		if !cell.Senses("threat") {
			return 0
		}
		return map[string]float64{"L": left, "R": right}[*cell.Side]
	}
}

func TestTableMatchesThePlainDynamics(t *testing.T) {
	planted, r := pathwaytest.Planted(300, 1), num.NewRand(2)
	for _, g := range []*pathway.Graph{planted, planted.Scrambled(1)} {
		table := g.Table()
		for trial := range 100 {
			left, right, tolerance := r.Float64(), r.Float64(), 2e-4
			if trial%2 == 0 { // on the grid, its edges included
				left, right, tolerance = float64(r.IntN(5))/4, float64(r.IntN(65))/64, 2e-6
			}
			a, b := table.GiantFibres(float32(left), float32(right))
			if want := plainRun(g, threatDrive(left, right), 1)[0]; math.Abs(float64(a)-want[0]) > tolerance ||
				math.Abs(float64(b)-want[1]) > tolerance {
				t.Fatalf("drives %v and %v give %v and %v, want %v", left, right, a, b, want)
			}
		}
	}
}

func TestSustainedRunsWithoutReset(t *testing.T) {
	g, want := pathwaytest.Planted(300, 1).Scrambled(3), 0.0
	for _, fibres := range plainRun(g, threatDrive(1, 1), 12) {
		want += (math.Abs(fibres[0]) + math.Abs(fibres[1])) / 24
	}
	if got := must(g.Sustained(pathway.Threat, 12)); math.Abs(got-want) > 1e-5 || want == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGraphLargerThanACircuitStillAnswers(t *testing.T) {
	g := pathwaytest.Planted(12_000, 1)
	got, want := g.Probe(pathway.BySide).Answers([]float32{1, 0.5})[0], plainRun(g, threatDrive(1, 0.5), 1)[0]
	if math.Abs(float64(got[0])-want[0])+math.Abs(float64(got[1])-want[1]) > 1e-5 {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := g.Sustained(pathway.Threat, 12); err == nil || !strings.Contains(err.Error(), "--min-contacts") {
		t.Errorf("sustained drive gave %v", err)
	}
}

// The closed form that the article derives, for a fibre that hears only looming cells.
func closedForm(share float64) float64 {
	first := 0.7 * math.Tanh(1)
	return 0.21*math.Tanh(1.4*share*first) + 0.7*math.Tanh(1.4*share*1.3*first)
}

func TestNormalisationHidesContactCountsUnderEqualDrive(t *testing.T) {
	g := must(pathway.Parse([]byte(versionOne)))
	both := [2]float32{1, 1}
	for _, circuit := range []*pathway.Graph{g, must(pathway.Lumped(g.Bundles()))} {
		answers := circuit.Probe(pathway.ByTypeAndSide).Answers(
			pathway.TypedStimulus(both, 1, 1), pathway.TypedStimulus(both, 1,
				0), pathway.TypedStimulus([2]float32{1, 0}, 0, 1))
		for i, shares := range [][2]float64{{1, 1}, {0.75, 1}, {0.25, 0}} {
			for side, share := range shares {
				if got := float64(answers[i][side]); math.Abs(got-closedForm(share)) > 1e-6 {
					t.Errorf("stimulus %d, side %d: got %v, want %v", i, side, got, closedForm(share))
				}
			}
		}
	}
}

func TestFileRoundTrips(t *testing.T) {
	g := must(pathway.Parse([]byte(versionOne)))
	if g.Digest() != "6f93729a53f31ce711dc9f0d7e0bd87cf9ee64e9d0dde65fa2c7145f177b2b47" {
		t.Errorf("the version 1 file's digest is now %s, which orphans its checkpoints", g.Digest())
	}
	file := must(g.Encode())
	if again := must(pathway.Parse(file)); !reflect.DeepEqual(again, g) || bytes.Contains(file, []byte("channel")) {
		t.Errorf("wrote %s", file)
	}
	if want := `"reachability":{"threat":{"cells":3,"descendingReached":2}}`; !bytes.Contains(file, []byte(want)) {
		t.Errorf("%s lacks %s", file, want)
	}
	if renamed := must(pathway.Parse([]byte(strings.ReplaceAll(versionOne, `"readout"`,
		`"descending"`)))); !reflect.DeepEqual(renamed, g) {
		t.Error(`the role "descending" reads differently`)
	}
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	for want, change := range map[string][2]string{
		"this is a circuit, not an escape pathway": {`"kind": "pathway",`, ``},
		"one giant fibre on side R, and has 0":     {`"giantFiber": true`, `"giantFiber": false`},
		"one giant fibre on side L, and has 2":     {`"side": "R"`, `"side": "L"`},
		"cells[0].giantFiber is null":              {`"giantFiber": true`, `"giantFiber": null`},
		"cells[0].sign must be":                    {`"sign": 1`, `"sign": 7`},
		"cells[0].role must be":                    {`"readout"`, `"wing"`},
		"cells[2] is an input, and needs":          {`"threat"`, `null`},
		"edges[2] joins cells 5 and 0":             {`[4, 0, 500]`, `[5, 0, 500]`},
		"edges[2] must have 1 to":                  {`500`, `0`},
	} {
		if _, err := pathway.Parse([]byte(strings.Replace(versionOne, change[0], change[1], 1))); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(versionOne))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := pathway.Parse(data)
		if err != nil {
			return
		}
		if again, err := pathway.Parse(must(g.Encode())); err != nil || again.Digest() != g.Digest() {
			t.Errorf("the file does not survive rewriting: %v", err)
		}
		if h := g.Probe(pathway.BySide).Answers([]float32{1, 1})[0]; !(h[0]*h[0] <= 1 && h[1]*h[1] <= 1) {
			t.Errorf("the fibres' activity is %v", h)
		}
	})
}

// BenchmarkTable tabulates a graph of the size that the full tables give.
func BenchmarkTable(b *testing.B) {
	g := pathwaytest.Planted(5241, 1)
	for b.Loop() {
		g.Table()
	}
}
