package scene

import (
	"math"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

const (
	radarRadius = 27
	radarSize   = 2*radarRadius + 1
	radarX      = radarRadius + 6
	radarY      = Height - radarRadius - 7
)

// A radar is the map from above, turning with the player, on which the sensed sector glows.
type radar struct {
	rules   arena.Rules
	sectors [radarSize][radarSize]int8 // an electrode, outside or divider
	glow    [arena.Electrodes]float64
}

const (
	outside = -1
	divider = -2
)

func (r *radar) survey(rules arena.Rules) {
	r.rules = rules
	for y := range radarSize {
		for x := range radarSize {
			left, ahead := float64(radarRadius-x), float64(radarRadius-y)
			r.sectors[y][x] = int8(rules.Sector(math.Atan2(left, ahead) * 180 / math.Pi)) //nolint:gosec // below 7
			if math.Hypot(left, ahead) > radarRadius+0.4 {
				r.sectors[y][x] = outside
			}
		}
	}
	for _, edge := range [...]float64{rules.Aim, rules.InnerEdge, rules.OuterEdge, 180} {
		for along := 4.0; along <= radarRadius; along++ {
			dx, dy := onRadar(edge, along)
			r.sectors[radarRadius+dy][radarRadius+dx], r.sectors[radarRadius+dy][radarRadius-dx] = divider, divider
		}
	}
}

func onRadar(bearing, radius float64) (dx, dy int) {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return pixel.Round(-sin * radius), pixel.Round(-cos * radius)
}

func (r *radar) draw(c *pixel.Canvas, game *arena.Game, time *timeline) {
	if game.Rules != r.rules {
		r.survey(game.Rules)
	}
	sensed, _ := game.Sense()
	light(r.glow[:], sensed, time)
	c.Disc(radarX, radarY, radarRadius+2.4, Night, 200)
	c.Disc(radarX, radarY, radarRadius+1.4, stone[6], pixel.Solid)
	for y := range radarSize {
		row := c.Row(radarY - radarRadius + y)[radarX-radarRadius:]
		for x, sector := range &r.sectors[y] {
			if sector == divider {
				row[x] = stone[5]
			} else if sector != outside {
				row[x] = stone[1].Mix(glass[2], pixel.Share(0.8*r.glow[sector]))
			}
		}
	}
	c.Stamp(sprites().pointer, radarX, radarY, pixel.Solid)
	for _, imp := range game.Imps {
		if imp.Alive {
			dx, dy := onRadar(imp.Bearing, 3+(radarRadius-6)*min(1, imp.Distance/game.Rules.SpawnDistance))
			c.Stamp(sprites().blip, radarX+dx, radarY+dy, pixel.Solid)
		}
	}
}

// light eases the glow of one electrode up and the others down, too slowly to flicker.
func light(glow []float64, electrode int, time *timeline) {
	seconds := 0.12
	if time.pace > 2*naturalPace {
		seconds = 0.4
	}
	share := time.ease(seconds)
	for i := range glow {
		if glow[i] *= 1 - share; i == electrode {
			glow[i] += share
		}
	}
}

// drawHealth draws five hearts, which stay put when play is too fast to read them.
func drawHealth(c *pixel.Canvas, health int, time *timeline) {
	if time.fast {
		return
	}
	const hearts = 5
	for i := range hearts {
		heart := sprites().heart
		if health*hearts <= i*arena.FullHealth {
			heart = sprites().lostHeart
		}
		c.Stamp(heart, Width-13-12*(hearts-1-i), Height-12, pixel.Solid)
	}
}
