// Package all registers every figure's exports.
package all

import (
	_ "github.com/small-brains/small-brains/internal/figure/dishfig"  // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/flyfig"   // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/studies"  // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/studyfig" // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/toys"     // registers its exports
	_ "github.com/small-brains/small-brains/internal/figure/training" // registers its exports
)
