package flystudy

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/graph"
)

func TestLogConditionNumbersOfARotatedDiagonal(t *testing.T) {
	// The columns are orthogonal, with lengths 5, 0.05 and 0.
	got, err := logConditionNumbers(mat.NewDense(3, 3, []float64{3, -0.04, 0, 4, 0.03, 0, 0, 0, 0}))
	if slices.Sort(got); err != nil || !floats.EqualApprox(got, []float64{0, 2, 6}, 1e-6) {
		t.Errorf("got %v, %v", got, err)
	}
}

// A fed cell with no leak and no inputs gives the feature 4·tanh(2·sense − 1), whose slope at a half is 8.
func TestJacobianOfCellsWithNoInputs(t *testing.T) {
	g := graph.Synthetic()
	fed := g.WithRole(graph.Input)[:2]
	channelOf := slices.Repeat([]int{-1}, len(g.Cells))
	channelOf[fed[0]], channelOf[fed[1]] = 1, 0
	plan := circuit.Plan{Graph: g, Dynamics: circuit.Dynamics{Updates: 1}, ChannelOf: channelOf, Outputs: fed}
	got := jacobian(plan, []float32{0.5, 0.5})
	if !mat.EqualApprox(got, mat.NewDense(2, 2, []float64{0, 8, 8, 0}), 0.01) {
		t.Errorf("got %v", mat.Formatted(got))
	}
}

func TestOnlyFullRewiringChangesTheShortcuts(t *testing.T) {
	count := func(g *graph.Graph) int {
		channelOf, _ := circuit.Feed(g, []string{"only"}, 0)
		n, share := directEdges(circuit.Plan{Graph: g, ChannelOf: channelOf, Outputs: circuit.Read(g, 0, 0)})
		if math.IsNaN(share) || share <= 0 || share > 1 {
			t.Errorf("their share is %v", share)
		}
		return n
	}
	g := graph.Synthetic()
	for _, kind := range []string{graph.ShuffledCounts, graph.ShuffledSigns, graph.RewiredWithinRoles, graph.Rewired} {
		if same := count(g.Null(kind, 1)) == count(g); same != (kind != graph.Rewired) {
			t.Errorf("%s has %d shortcuts, against %d", kind, count(g.Null(kind, 1)), count(g))
		}
	}
}
