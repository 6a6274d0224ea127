//go:build !module || compass

package modules

// The module of the compass, fetched when its figure comes near.
import (
	_ "github.com/small-brains/small-brains/internal/figure/compassfig" // registers its exports
)
