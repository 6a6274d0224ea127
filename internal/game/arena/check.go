package arena

import (
	"errors"
	"fmt"
	"math"
)

// Check says what is wrong with a game that came from a file.
func (g *Game) Check() error {
	switch {
	case min(g.Tick, g.Kills, g.Shots, g.Hits, g.Deaths) < 0:
		return errors.New("tick, kills, shots, hits and deaths must not be negative")
	case g.Health < 1 || g.Health > FullHealth:
		return fmt.Errorf("health must be from 1 to %d, not %d", FullHealth, g.Health)
	case math.Abs(g.Heading) > 180:
		return fmt.Errorf("heading must be within ±180, not %v", g.Heading)
	case g.Action < Left || g.Action > Wait:
		return fmt.Errorf("action must be from %d to %d, not %d", Left, Wait, g.Action)
	case g.Last.Victim < 0 || g.Last.Victim >= MaxImps:
		return fmt.Errorf("last.victim must be from 0 to %d, not %d", MaxImps-1, g.Last.Victim)
	}
	for slot, imp := range g.Imps {
		if math.Abs(imp.Bearing) > 180 || imp.Distance > 20 || imp.Distance < -1 || imp.Alive && imp.Distance <= 0 {
			return fmt.Errorf("imps[%d] is outside the arena, at bearing %v and distance %v",
				slot, imp.Bearing, imp.Distance)
		}
	}
	return nil
}
