package pong

import (
	"errors"
	"fmt"
	"math"
)

// Check says what is wrong with a game that came from a file.
func (g *Game) Check() error {
	switch {
	case min(g.Tick, g.Returns, g.Misses, g.Rally, g.LongestRally) < 0:
		return errors.New("tick, returns, misses and rallies must not be negative")
	case min(g.X, g.Y, g.Paddle) < 0 || max(g.X, g.Y, g.Paddle) > 1:
		return fmt.Errorf("x, y and paddle must be from 0 to 1, not %v, %v and %v", g.X, g.Y, g.Paddle)
	case math.Abs(g.Drift) > 1:
		return fmt.Errorf("drift must be within ±1, not %v", g.Drift)
	case g.Action < Down || g.Action > Wait:
		return fmt.Errorf("action must be from %d to %d, not %d", Down, Wait, g.Action)
	}
	return nil
}
