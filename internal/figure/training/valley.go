package training

import (
	"errors"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/toy/valley"
)

// A valleySearched is the same search in plain and in whitened coordinates.
type valleySearched struct {
	Best     valley.Weights      `json:"best"`
	Contours []valley.Ellipse    `json:"contours"`
	Plain    []valley.Generation `json:"plain"`
	Whitened []valley.Generation `json:"whitened"`
}

func init() {
	api.ExportSettings[valley.Valley]("cem-toy")
	api.Export("valley.search", func(v valley.Valley) (valleySearched, error) {
		contours, contoursErr := v.Contours(16, 8, 4, 2, 1, 0.4, 0.1, 0.02)
		plain, plainErr := v.Search(false)
		whitened, whitenedErr := v.Search(true)
		return valleySearched{valley.BestWeights, contours, plain, whitened},
			errors.Join(contoursErr, plainErr, whitenedErr)
	})
}
