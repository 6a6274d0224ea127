package toys

import (
	"math"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

// The toys that live on the triangle of three chances: the simplex itself and the Dirichlet belief.

type simplexSettings struct {
	Left  float64 `json:"left" default:"0.15" range:"0,1" step:"0.001" label:"Left" help:"chance of turning left, before the three are scaled to sum to 1"`
	Right float64 `json:"right" default:"0.6" range:"0,1" step:"0.001" label:"Right" help:"chance of turning right"`
	Fire  float64 `json:"fire" default:"0.25" range:"0,1" step:"0.001" label:"Fire" help:"chance of firing"`
}

type entropyContour struct {
	Bits  float64            `json:"bits"`
	Lines [][]dishtoy.Triple `json:"lines"`
}

type entropyMap struct {
	Field    api.Pixels       `json:"field"`
	Contours []entropyContour `json:"contours"`
	Most     float64          `json:"most"`
}

type dirichletBelief struct {
	*dishtoy.Dirichlet
	Density api.Pixels `json:"density"`
}

func init() {
	api.ExportSettings[simplexSettings]("simplex")
	api.Export("simplex.weigh", func(s simplexSettings) (dishtoy.Odds, error) {
		return dishtoy.Weigh(dishtoy.Triple{s.Left, s.Right, s.Fire}), nil
	})
	api.Export("simplex.map", func(api.None) (entropyMap, error) {
		// Cubed, since entropy is flat near its peak.
		field := shadeTriangle(func(p dishtoy.Triple) float64 { h := p.Entropy(); return h * h * h }, 0)
		result := entropyMap{Field: field, Most: dishtoy.MaxEntropy}
		for _, bits := range [...]float64{0.5, 1, 1.5} {
			result.Contours = append(result.Contours, entropyContour{bits, dishtoy.Contour(bits)})
		}
		return result, nil
	})

	api.ExportSettings[dishtoy.DirichletSettings]("dirichlet")
	api.Export("dirichlet.believe", believe)
}

func believe(s dishtoy.DirichletSettings) (dirichletBelief, error) {
	belief, err := dishtoy.NewDirichlet(s)
	if err != nil {
		return dirichletBelief{}, err
	}
	density := belief.Density()
	// The root keeps the flat prior visible on a scale that also suits a sharp peak.
	root := func(p dishtoy.Triple) float64 { return math.Sqrt(density(p)) }
	return dirichletBelief{belief, shadeTriangle(root, 4)}, nil
}

// shadeTriangle paints a quantity as the opacity of one colour, which suits both themes. The picture is
// the triangle's box, with fire at the top and left at the left; the page trims it and smooths it. Full
// opacity is the greatest value, or the floor if that is greater.
func shadeTriangle(value func(dishtoy.Triple) float64, floor float64) api.Pixels {
	const width, height = 96, 84
	values, peak := make([]float64, width*height), floor
	for i := range values {
		across, fire := (float64(i%width)+0.5)/width, 1-(float64(i/width)+0.5)/height
		point := dishtoy.Triple{1 - across - fire/2, across - fire/2, fire}
		if min(point[0], point[1]) > -2.0/width {
			values[i] = value(dishtoy.Weigh(point).P)
			peak = max(peak, values[i])
		}
	}
	picture := api.Pixels{Width: width, Height: height}
	for _, v := range values {
		picture.Data = append(picture.Data, 0x86, 0x62, 0xe0, uint8(230*v/peak))
	}
	return picture
}
