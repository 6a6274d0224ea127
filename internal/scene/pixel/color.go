// Package pixel is the small toolkit behind the games' art: a canvas, sprites drawn as text or modelled
// from rounded shapes, and a font. Nothing that draws on a canvas allocates.
package pixel

// A Color holds the four bytes of an image.RGBA pixel as a little-endian word. Every colour is opaque,
// but for Clear.
type Color uint32

// Clear is the absence of paint in a sprite.
const Clear Color = 0

const (
	opaque    Color = 0xff000000
	redBlue   Color = 0x00ff00ff
	greenOnly Color = 0x0000ff00
)

// An Alpha is a share of paint, from 0 to Solid.
type Alpha uint32

// Solid hides what is beneath.
const Solid Alpha = 256

// Share turns a fraction into an Alpha, limiting it to [0, 1].
func Share(fraction float64) Alpha { return Alpha(min(max(int(fraction*256), 0), 256)) }

// Hex is the colour written 0xRRGGBB.
func Hex(rgb uint32) Color { return opaque | Color(rgb>>16&0xff|rgb&0xff00|rgb&0xff<<16) }

// Mix moves from c toward other.
func (c Color) Mix(other Color, alpha Alpha) Color {
	take, keep := Color(alpha), Color(Solid-alpha)
	outer := ((c&redBlue)*keep + (other&redBlue)*take) >> 8 & redBlue
	middle := ((c&greenOnly)*keep + (other&greenOnly)*take) >> 8 & greenOnly
	return opaque | outer | middle
}

// A Ramp is the shades of one material, darkest first.
type Ramp []Color

// NewRamp lists shades as 0xRRGGBB.
func NewRamp(shades ...uint32) Ramp {
	ramp := make(Ramp, len(shades))
	for i, shade := range shades {
		ramp[i] = Hex(shade)
	}
	return ramp
}

// At is the shade for a brightness from 0 to 1.
func (r Ramp) At(brightness float64) Color {
	return r[min(max(int(brightness*float64(len(r))), 0), len(r)-1)]
}

// Dithered is At with a narrow checkered seam where two shades meet.
func (r Ramp) Dithered(brightness float64, x, y int) Color {
	return r.At(brightness + (float64((x+y)&1)-0.5)*0.3/float64(len(r)))
}

// Grain is a fixed random value in [0, 1) for a point of the plane.
func Grain(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + 0x165667b1
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)>>8) / (1 << 24)
}
