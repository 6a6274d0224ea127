//go:build !module || training

package modules

// The module of the teachers and the toys, fetched when a figure of theirs comes near or a fly is tested.
import (
	_ "github.com/small-brains/small-brains/internal/figure/avoidancefig" // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/toys"         // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/training"     // registers its exports
)
