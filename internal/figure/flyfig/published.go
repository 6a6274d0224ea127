package flyfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/public"
)

type publishedFlyName struct {
	Circuit graph.Ref `json:"circuit"`
	Senses  string    `json:"senses"`
}

func init() {
	api.Export("fly.published", func(name publishedFlyName) (api.Bytes, error) {
		return public.File(name.Circuit, name.Senses)
	})
}
