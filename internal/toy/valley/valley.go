// Package valley is the cross-entropy method on two weights, where it can be seen: [Valley.Contours] draws the
// error, and [Valley.Search] searches it in plain or whitened coordinates.
package valley

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/teacher"
)

// A Valley is a search for two weights w, on two inputs of unit variance and correlation ρ. Its error is
// the mean squared gap to the best readout's score, (w − w*)ᵀC(w − w*), where C is their covariance.
type Valley struct {
	Correlation float64 `json:"correlation" default:"0.98" range:"0,0.99" step:"0.01" label:"How alike the inputs are" help:"correlation between the two inputs"`
	StartX      float64 `json:"startX" default:"-2.2" range:"-3,3" step:"0.05" label:"First weight" help:"where the search starts"`
	StartY      float64 `json:"startY" default:"1" range:"-3,3" step:"0.05" label:"Second weight" help:"where the search starts"`
	Seed        int     `json:"seed" default:"1" range:"1,1000000000" label:"Seed" help:"seed of the draws, which both searches share"`
	Candidates  int     `json:"candidates" default:"32" range:"16,64" label:"Candidates" help:"pairs of weights tried in each generation"`
	Elites      int     `json:"elites" default:"8" range:"2,16" label:"Elites" help:"the best candidates, toward which the search moves"`
	Spread      float64 `json:"sigmaInit" default:"1.5" range:"0.05,2" step:"0.05" label:"First spread" help:"spread of the first generation"`
	Floor       float64 `json:"sigmaFloor" default:"0.1" range:"0,0.5" step:"0.01" label:"Least spread" help:"spread below which the search never narrows"`
}

// Weights are a point of the valley.
type Weights = [2]float64

// BestWeights is w*.
var BestWeights = Weights{1.5, -1.5}

const (
	valleyGenerations = 20
	valleySmoothing   = 0.7
)

// An Ellipse is the points Centre + cos θ·Axes[0] + sin θ·Axes[1].
type Ellipse struct {
	Centre Weights    `json:"centre"`
	Axes   [2]Weights `json:"axes"`
}

// A Generation is the candidates tried, best first, and the proposal after refitting to their elites.
type Generation struct {
	Candidates []Weights `json:"candidates"`
	// Proposal reaches one standard deviation, and Error is that of its centre.
	Proposal Ellipse `json:"proposal"`
	Error    float64 `json:"error"`
}

// Error is the valley's height at a point.
func (v Valley) Error(w Weights) float64 {
	a, b := w[0]-BestWeights[0], w[1]-BestWeights[1]
	return a*a + 2*v.Correlation*a*b + b*b
}

// basis whitens inputs of a correlation; at 0 it changes nothing.
func basis(correlation float64) (teacher.Basis, error) {
	return teacher.NewBasis([]float64{0, 0}, mat.NewSymDense(2, []float64{1, correlation, correlation, 1}), 0)
}

func ellipse(b teacher.Basis, centre Weights, radii []float64) Ellipse {
	e := Ellipse{Centre: centre}
	b.Whiten(e.Axes[0][:], []float64{radii[0], 0})
	b.Whiten(e.Axes[1][:], []float64{0, radii[1]})
	return e
}

// Contours are the curves on which the error takes the given values. Whitened, they are circles.
func (v Valley) Contours(levels ...float64) ([]Ellipse, error) {
	whitening, err := basis(v.Correlation)
	if err != nil {
		return nil, err
	}
	var contours []Ellipse
	for _, level := range levels {
		contours = append(contours, ellipse(whitening, BestWeights, []float64{math.Sqrt(level), math.Sqrt(level)}))
	}
	return contours, nil
}

// Search runs the cross-entropy method. Its first generation is the start, with no candidates.
func (v Valley) Search(whiten bool) ([]Generation, error) {
	undone := 0.0
	if whiten {
		undone = v.Correlation
	}
	coordinates, err := basis(undone)
	if err != nil {
		return nil, err
	}
	place := func(point []float64) (w Weights) {
		coordinates.Whiten(w[:], point)
		floats.Add(w[:], []float64{v.StartX, v.StartY})
		return w
	}
	// Whitening stretches areas by 1/√(1 − ρ²). Undoing that starts both searches on clouds of equal area.
	spread := v.Spread * math.Sqrt(math.Sqrt(1-undone*undone))
	proposal := teacher.Proposal{Mean: []float64{0, 0}, SD: []float64{spread, spread}}
	record := func(points [][]float64) Generation {
		centre := place(proposal.Mean)
		g := Generation{make([]Weights, len(points)), ellipse(coordinates, centre, proposal.SD), v.Error(centre)}
		for i, point := range points {
			g.Candidates[i] = place(point)
		}
		return g
	}
	rand, history := num.NewRand(v.Seed), []Generation{record(nil)}
	for range valleyGenerations {
		points := make([][]float64, v.Candidates)
		for i := range points {
			points[i] = proposal.Draw(&rand)
		}
		slices.SortStableFunc(points, func(a, b []float64) int {
			return cmp.Compare(v.Error(place(a)), v.Error(place(b)))
		})
		proposal.Refit(points[:v.Elites], valleySmoothing, v.Floor)
		history = append(history, record(points))
	}
	return history, nil
}
