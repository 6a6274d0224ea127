package scene

import (
	"image"
	"math"

	"github.com/small-brains/small-brains/internal/dish/arena"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// Arena shows the arena in first person.
type Arena struct {
	// Canvas is the picture that Draw paints.
	Canvas *pixel.Canvas

	time     timeline
	seen     arena.Game // at the previous frame
	camera   float64    // degrees; follows the player's heading, which moves in jumps
	lapse    [2]arena.Game
	lapsed   flash
	shot     flash
	recoil   float64
	wound    flash
	bursts   [3]burst
	killed   flash
	radar    radar
	feedback overlay
}

// NewArena makes a view of the arena.
func NewArena() *Arena { return &Arena{Canvas: pixel.NewCanvas(Width, Height)} }

// Draw paints a frame.
func (v *Arena) Draw(game *arena.Game, moment Moment) *image.RGBA {
	if v.time.advance(game.Tick, moment) {
		v.seen, v.bursts = *game, [3]burst{}
	}
	v.noteEvents(game)
	aim, shown := 0.0, game
	if v.time.fast() {
		v.drawTimeLapse(game)
		shown = &v.lapse[0]
	} else {
		aim = v.drawLive(game)
	}
	for i := range v.bursts {
		v.bursts[i].draw(v.Canvas, v.camera, v.time.Clock)
	}
	v.drawWeapon(columnOf(aim), game.Rules.Aim)
	v.drawWound()
	v.feedback.draw(v.Canvas, &v.time)
	v.radar.draw(v.Canvas, shown, &v.time)
	drawHealth(v.Canvas, game.Health, &v.time)
	v.seen = *game
	return v.Canvas.Image
}

// signedAngle brings degrees within ±180.
func signedAngle(degrees float64) float64 { return math.Remainder(degrees, 360) }

// columnOf is the screen column of a bearing from the camera.
func columnOf(bearing float64) int {
	return Width/2 - pixel.Round(signedAngle(bearing)*pixelsPerDegree)
}

func (v *Arena) noteEvents(game *arena.Game) {
	clock := v.time.Clock
	v.recoil *= 1 - v.time.ease(0.09)
	if game.Shots > v.seen.Shots && (v.shot.light(clock) || !v.time.fast()) {
		v.recoil = 1
	}
	if game.Hits > v.seen.Hits {
		v.wound.light(clock)
	}
	if game.Kills == v.seen.Kills || !v.killed.light(clock) {
		return
	}
	copy(v.bursts[1:], v.bursts[:])
	v.bursts[0] = burst{v.killed, v.camera, 0.8 * game.Rules.SpawnDistance}
	for slot, imp := range game.Imps {
		if !v.time.fast() && v.seen.Imps[slot].Alive && !imp.Alive && imp.Distance > game.Rules.Reach {
			v.bursts[0] = burst{v.killed, game.Heading + imp.Bearing, imp.Distance}
		}
	}
}

// drawLive draws the room and the imps, and returns the bearing from the camera at which the player aims.
func (v *Arena) drawLive(game *arena.Game) float64 {
	heading, unplayed := game.Heading, 1-v.time.Between
	switch game.Action {
	case arena.Left:
		heading -= unplayed * game.Rules.Turn
	case arena.Right:
		heading += unplayed * game.Rules.Turn
	}
	const greatestLag = 20 // degrees
	lag := signedAngle(heading-v.camera) * (1 - v.time.ease(0.07))
	lag = min(max(lag, -greatestLag), greatestLag)
	v.camera = heading - lag
	theRoom().draw(v.Canvas, v.camera, &v.time)
	drawImps(v.Canvas, game, game.Heading-v.camera, unplayed, 1)
	return lag
}

// drawTimeLapse stands in for play too fast to follow, which would flicker: the room drifts by, and
// glimpses of the imps fade into one another.
func (v *Arena) drawTimeLapse(game *arena.Game) {
	if v.lapsed.light(v.time.Clock) {
		v.lapse = [2]arena.Game{*game, v.lapse[0]}
	}
	const drift = 14 // degrees a second
	v.camera += drift * v.time.elapsed
	theRoom().draw(v.Canvas, v.camera, &v.time)
	older := v.lapsed.level(v.time.Clock, flashGap/2)
	drawImps(v.Canvas, &v.lapse[1], 0, 0, older)
	drawImps(v.Canvas, &v.lapse[0], 0, 0, 1-older)
	tag(v.Canvas, "▶▶", Width-18, 5, Mist, 1)
}

// place gives the floor row, and the height in pixels, of an imp at a distance in a screen column.
func place(distance float64, column int) (foot int, height float64) {
	const setBack, stature = 1.1, 2.15 // the camera stands behind the player, so that a striking imp fits
	scale := focalLength * swell(float64(column)) / (min(distance, 9.5) + setBack)
	return horizon + pixel.Round(eyeHeight*scale), stature * scale
}

// drawImps draws the living imps, farthest first; turn is added to their bearings.
func drawImps(c *pixel.Canvas, game *arena.Game, turn, unplayed, opacity float64) {
	for imps := game.Imps; opacity > 0; {
		var imp *arena.Imp
		for i := range imps {
			if imps[i].Alive && (imp == nil || imps[i].Distance > imp.Distance) {
				imp = &imps[i]
			}
		}
		if imp == nil {
			return
		}
		imp.Alive = false
		x, distance := columnOf(imp.Bearing+turn), imp.Distance+unplayed*game.Rules.ImpSpeed
		if x < -Width/3 || x > Width+Width/3 {
			continue
		}
		foot, height := place(distance, x)
		sprite := models().imp(height, int(distance*2.6)%impPoses)
		width := pixel.Round(height * impWidth / impHeight)
		alpha := pixel.Share(opacity * min(1, 0.4+1.5*(game.Rules.SpawnDistance-distance)))
		c.Oval(x, foot-1, 0.32*height, 0.06*height, Night, alpha/2)
		c.Stretch(sprite, image.Rect(x-width/2, foot-pixel.Round(height), x-width/2+width, foot), alpha)
	}
}
