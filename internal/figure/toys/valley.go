package toys

import (
	"errors"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/toy/flytoy"
)

// A valleySearched is the same search in plain and in whitened coordinates.
type valleySearched struct {
	Best     flytoy.Weights      `json:"best"`
	Contours []flytoy.Ellipse    `json:"contours"`
	Plain    []flytoy.Generation `json:"plain"`
	Whitened []flytoy.Generation `json:"whitened"`
}

func init() {
	api.ExportSettings[flytoy.Valley]("cem-toy")
	api.Export("valley.search", func(valley flytoy.Valley) (valleySearched, error) {
		contours, contoursErr := valley.Contours(16, 8, 4, 2, 1, 0.4, 0.1, 0.02)
		plain, plainErr := valley.Search(false)
		whitened, whitenedErr := valley.Search(true)
		return valleySearched{flytoy.BestWeights, contours, plain, whitened}, errors.Join(contoursErr, plainErr, whitenedErr)
	})
}
