//go:build !module || training

package modules

// The module of the teachers, fetched when a figure of theirs comes near or a fly is tested.
import (
	_ "github.com/small-brains/small-brains/internal/figure/training" // registers its exports
)
