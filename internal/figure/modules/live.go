//go:build !module || live

package modules

// The module that the page loads first, for the figures that move. Its size has a budget: see docs/engine.md.
import (
	_ "github.com/small-brains/small-brains/internal/figure/dishfig"  // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/flyfig"   // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/studyfig" // registers its exports
)
