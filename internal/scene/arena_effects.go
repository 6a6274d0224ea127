package scene

import (
	"math"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A burst is a killed imp flying apart. It first stands stunned, since a good player shoots an imp almost
// as soon as it comes into view.
type burst struct {
	flash
	direction float64 // in the room, in degrees
	distance  float64
}

func (b *burst) draw(c *pixel.Canvas, heading, clock float64) {
	const stunned, flying = 0.2, 0.7 // seconds
	left := b.level(clock, stunned+flying) * (stunned + flying) / flying
	x := columnOf(b.direction - heading)
	if left == 0 || x < -Width/3 || x > Width+Width/3 {
		return
	}
	foot, height := place(b.distance, x)
	if left > 1 {
		c.Glow(x, foot-pixel.Round(height/2), min(0.7*height, 60), MotorOrange, 24)
		drawImp(c, x, b.distance, pixel.Solid)
		return
	}
	y, spread := foot-pixel.Round(0.55*height), 1-left*left*left
	c.Glow(x, y, min(height, 60)*(0.35+0.3*spread), MotorOrange, pixel.Share(0.2*left*left))
	sprite := impSprite(0, 0)
	scale := height / float64(sprite.Height)
	const shard = 3 // sprite pixels
	size := max(1, pixel.Round(scale*shard*left))
	for row := 1; row < sprite.Height; row += shard {
		for column := 1; column < sprite.Width; column += shard {
			color := sprite.At(column, row)
			if color == pixel.Clear || color == Night {
				continue
			}
			chance := pixel.Grain(column, row)
			reach := scale * (1 + 1.3*spread*(0.2+chance))
			dx := float64(column-sprite.Width/2)*reach + 14*scale*spread*(pixel.Grain(row, column)-0.5)
			dy := float64(row-sprite.Height/2)*reach + 22*scale*(1-left)*(1-left)
			c.Box(x+pixel.Round(dx), y+pixel.Round(dy), size, size,
				color.Mix(fire.At(0.3+chance), pixel.Share(1.4*spread*chance)), pixel.Share(3*left))
		}
	}
}

// drawWeapon draws the gun and its sight, which brackets the angle within which a shot kills.
func (v *Arena) drawWeapon(x int, aim float64) {
	c := v.Canvas
	drawSight(c, x+1, horizon+1, pixel.Round(aim*pixelsPerDegree), Night)
	drawSight(c, x, horizon, pixel.Round(aim*pixelsPerDegree), Cream)
	weapon := theWeapon()
	gunX := (2*x + Width/2) / 3
	top := Height - weapon.Height + 4
	if glare := v.shot.level(v.time.Clock, 0.2); glare > 0 {
		drawBolt(c, gunX, top, x, horizon+3, int(v.shot.start*100), pixel.Share(1.6*glare))
		c.Glow(gunX, top+2, 24, MotorOrange, pixel.Share(0.2*glare))
		c.Stamp(sprites().muzzle, gunX, top, pixel.Share(2*glare))
	}
	c.Stamp(weapon, gunX, top+weapon.Height/2+pixel.Round(7*v.recoil+1.2*math.Sin(2*v.time.Clock)), pixel.Solid)
}

func drawSight(c *pixel.Canvas, x, y, half int, color pixel.Color) {
	const alpha = 230
	for _, side := range [...]int{-1, 1} {
		edge := x + side*half
		c.Box(edge, y-5, 1, 11, color, alpha)
		c.Line(edge-side, y-5, edge-4*side, y-5, color, alpha)
		c.Line(edge-side, y+5, edge-4*side, y+5, color, alpha)
		c.Line(x+2*side, y, x+6*side, y, color, alpha)
		c.Line(x, y+2*side, x, y+6*side, color, alpha)
	}
}

func drawBolt(c *pixel.Canvas, fromX, fromY, toX, toY, seed int, alpha pixel.Alpha) {
	const kinks = 6
	x, y := fromX, fromY
	for kink := 1; kink <= kinks; kink++ {
		nextX := fromX + (toX-fromX)*kink/kinks + (kink%2*2-1)*int(float64(kinks-kink)*(0.5+pixel.Grain(seed, kink)))
		nextY := fromY + (toY-fromY)*kink/kinks
		c.Line(x-1, y, nextX-1, nextY, MotorOrange, alpha)
		c.Line(x+1, y, nextX+1, nextY, MotorOrange, alpha)
		c.Line(x, y, nextX, nextY, Cream, alpha)
		x, y = nextX, nextY
	}
}

// drawWound rakes three claw marks across the view after a hit.
func (v *Arena) drawWound() {
	level := v.wound.level(v.time.Clock, 0.6)
	if level == 0 {
		return
	}
	const length = 96
	for claw := range 3 {
		for along := range length {
			thickness := pixel.Round(6 * math.Sin(math.Pi*float64(along)/length))
			x, y := 176+20*claw-along*along/260-along/3, 38+7*claw+along
			v.Canvas.Box(x-thickness/2-1, y, thickness+2, 1, impHide[1], pixel.Share(level))
			v.Canvas.Box(x-thickness/2, y, thickness, 1, impHide[4], pixel.Share(level))
		}
	}
}
