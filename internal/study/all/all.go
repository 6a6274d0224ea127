// Package all registers every study.
package all

import (
	_ "github.com/small-brains/small-brains/internal/study/auditstudy"     // registers on import
	_ "github.com/small-brains/small-brains/internal/study/avoidancestudy" // registers on import
	_ "github.com/small-brains/small-brains/internal/study/compassstudy"   // registers on import
	_ "github.com/small-brains/small-brains/internal/study/dishstudy"      // registers on import
	_ "github.com/small-brains/small-brains/internal/study/escapestudy"    // registers on import
	_ "github.com/small-brains/small-brains/internal/study/flystudy"       // registers on import
)
