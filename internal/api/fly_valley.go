package api

import (
	"errors"

	"github.com/small-brains/small-brains/internal/fly/toy"
)

// A valleySearched is the same search in plain and in whitened coordinates.
type valleySearched struct {
	Best     toy.Weights      `json:"best"`
	Contours []toy.Ellipse    `json:"contours"`
	Plain    []toy.Generation `json:"plain"`
	Whitened []toy.Generation `json:"whitened"`
}

func init() {
	exportSettings[toy.Valley]("cem-toy")
	export("valley.search", func(valley toy.Valley) (valleySearched, error) {
		contours, contoursErr := valley.Contours(16, 8, 4, 2, 1, 0.4, 0.1, 0.02)
		plain, plainErr := valley.Search(false)
		whitened, whitenedErr := valley.Search(true)
		return valleySearched{toy.BestWeights, contours, plain, whitened}, errors.Join(contoursErr, plainErr, whitenedErr)
	})
}
