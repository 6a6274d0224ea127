package scene

import (
	"image"
	"math"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// Arena shows the arena in first person.
type Arena struct {
	// Canvas is the picture that Draw paints.
	Canvas *pixel.Canvas

	time     timeline
	seen     arena.Game // at the previous frame
	camera   float64    // degrees; follows the player's heading, which moves in jumps
	backdrop float64    // degrees; the heading at which the room is drawn
	lapse    [2]arena.Game
	lapsed   flash
	shot     flash
	recoil   float64
	wound    flash
	bursts   [2]burst
	killed   flash
	radar    radar
	feedback overlay
}

// glimpseAngle is how near the sight an imp counts as aimed at, in multiples of the angle that kills.
const glimpseAngle = 2.5

// NewArena makes a view of the arena.
func NewArena() *Arena {
	return &Arena{Canvas: pixel.NewCanvas(Width, Height), time: timeline{fastPace: 1.4 * naturalPace}}
}

// Draw paints a frame.
func (v *Arena) Draw(game *arena.Game, moment Moment) *image.RGBA {
	if v.time.advance(game.Tick, moment) {
		v.seen, v.bursts = *game, [2]burst{}
	}
	v.recoil *= 1 - v.time.ease(0.09)
	aim, shown := 0.0, game
	if v.time.fast {
		v.drawTimeLapse(game)
		shown = &v.lapse[0]
	} else {
		v.noteEvents(game, &v.seen, v.seen.Heading-v.camera)
		aim, v.lapse[0] = v.drawLive(game), *game
	}
	for i := range v.bursts {
		v.bursts[i].draw(v.Canvas, v.backdrop, v.time.Clock)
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

// noteEvents starts the effects of what has happened since an earlier state that the reader saw.
// Turn is the bearing from the camera of that state's heading.
func (v *Arena) noteEvents(game, before *arena.Game, turn float64) {
	clock := v.time.Clock
	if game.Shots > before.Shots {
		v.recoil = 1
		v.shot.light(clock)
	}
	if game.Hits > before.Hits {
		v.wound.light(clock)
	}
	if game.Kills <= before.Kills {
		return
	}
	// The victim is taken to be the imp that stood nearest the sight.
	victim := arena.Imp{Bearing: glimpseAngle * game.Rules.Aim}
	for slot, imp := range before.Imps {
		if imp.Alive && (v.time.fast || !game.Imps[slot].Alive) && math.Abs(imp.Bearing) < math.Abs(victim.Bearing) {
			victim = imp
		}
	}
	if victim.Alive && v.killed.light(clock) {
		v.bursts = [2]burst{{v.killed, v.backdrop + turn + victim.Bearing, victim.Distance}, v.bursts[0]}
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
	// The sight leads and the camera follows, so that dithering left and right does not shake the room.
	const greatestLag = 26 // degrees
	swing := signedAngle(heading - v.camera)
	lag := min(max(swing*(1-v.time.ease(0.26)), -greatestLag), greatestLag)
	v.camera = heading - lag
	// In a quick spin the room turns less than the player does, so that torches pass under three a second.
	limit := torchGap / pixelsPerDegree / flashGap * v.time.elapsed
	v.backdrop += min(max(swing-lag, -limit), limit)
	theRoom().draw(v.Canvas, v.backdrop, &v.time)
	drawImps(v.Canvas, game, game.Heading-v.camera, unplayed, 1)
	return lag
}

// drawTimeLapse stands in for play too fast to follow, which would flicker: the room drifts by, and
// glimpses of the imps fade into one another, each ended by the shots and hits that followed it.
func (v *Arena) drawTimeLapse(game *arena.Game) {
	nearest := game.Nearest()
	inView := nearest >= 0 && math.Abs(game.Imps[nearest].Bearing) < glimpseAngle*game.Rules.Aim
	if v.lapsed.level(v.time.Clock, 1) == 0 || inView && v.lapsed.level(v.time.Clock, 0.5) == 0 {
		v.lapsed.light(v.time.Clock)
		v.noteEvents(game, &v.lapse[0], 0)
		v.lapse = [2]arena.Game{*game, v.lapse[0]}
	}
	const drift = 6 // degrees a second
	v.backdrop += drift * v.time.elapsed
	theRoom().draw(v.Canvas, v.backdrop, &v.time)
	older := v.lapsed.level(v.time.Clock, flashGap/2)
	drawImps(v.Canvas, &v.lapse[1], 0, 0, older)
	drawImps(v.Canvas, &v.lapse[0], 0, 0, 1-older)
	tag(v.Canvas, "▶▶", Width-18, 5, Mist, 1)
}

// place gives the floor row, and the height in pixels, of an imp at a distance in a screen column.
func place(distance float64, column int) (foot int, height float64) {
	const setBack, stature = 1.35, 2.2 // the camera stands behind the player, so that a striking imp fits
	scale := focalLength * swell(float64(column)) / (min(distance, 9.3) + setBack)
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
		drawImp(c, x, distance, pixel.Share(opacity*min(1, 0.4+1.5*(game.Rules.SpawnDistance-distance))))
	}
}

func drawImp(c *pixel.Canvas, x int, distance float64, alpha pixel.Alpha) {
	if x < -Width/3 || x > Width+Width/3 {
		return
	}
	foot, height := place(distance, x)
	width := pixel.Round(height * impWidth / impHeight)
	c.Oval(x, foot-1, 0.32*height, 0.06*height, Night, alpha/2)
	c.Stretch(impSprite(height, int(distance*2.6)%impPoses),
		image.Rect(x-width/2, foot-pixel.Round(height), x-width/2+width, foot), alpha)
}
