// Package all registers every game that needs nothing but its name.
package all

import (
	_ "github.com/small-brains/small-brains/internal/game/arena"         // registers itself
	_ "github.com/small-brains/small-brains/internal/game/maze/mazegame" // likewise
	_ "github.com/small-brains/small-brains/internal/game/pong"          // likewise
)
