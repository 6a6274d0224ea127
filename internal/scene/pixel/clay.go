package pixel

import "math"

// A Knob is a ball: its centre, its height toward the viewer, and its radius.
type Knob struct{ X, Y, Z, Radius float64 }

// Clay models a sprite from rounded limbs, and shades it with each material's ramp. One model gives
// every size and pose of a creature.
type Clay struct {
	sprite *Canvas
	scale  float64 // pixels per model unit
	depth  []float64
	seam   []Color // the darkest shade of what is painted at each pixel
}

// NewClay starts a sprite of the given size in model units. Model x is 0 in the middle; y is 0 on top.
func NewClay(width, height, scale float64) *Clay {
	sprite := NewCanvas(2*Round(width*scale/2), Round(height*scale))
	return &Clay{sprite, scale, make([]float64, len(sprite.Pixels)), make([]Color, len(sprite.Pixels))}
}

// Ball adds a sphere.
func (c *Clay) Ball(material Ramp, at Knob) { c.Limb(material, at, at) }

// Limb adds a smooth chain of tapering segments.
func (c *Clay) Limb(material Ramp, knobs ...Knob) {
	for i := 1; i < len(knobs); i++ {
		c.segment(material, c.toPixels(knobs[i-1]), c.toPixels(knobs[i]))
	}
}

// Pair adds a limb and its mirror image.
func (c *Clay) Pair(material Ramp, knobs ...Knob) {
	c.Limb(material, knobs...)
	mirrored := make([]Knob, len(knobs))
	for i, knob := range knobs {
		knob.X = -knob.X
		mirrored[i] = knob
	}
	c.Limb(material, mirrored...)
}

func (c *Clay) toPixels(k Knob) Knob {
	return Knob{k.X*c.scale + float64(c.sprite.Width)/2, k.Y * c.scale, k.Z * c.scale, max(k.Radius*c.scale, 0.6)}
}

func (c *Clay) segment(material Ramp, a, b Knob) {
	reach := max(a.Radius, b.Radius) + 1
	spanX, spanY := b.X-a.X, b.Y-a.Y
	lengthSquared := max(spanX*spanX+spanY*spanY, 1e-9)
	for y := max(int(min(a.Y, b.Y)-reach), 0); y < min(int(max(a.Y, b.Y)+reach), c.sprite.Height); y++ {
		for x := max(int(min(a.X, b.X)-reach), 0); x < min(int(max(a.X, b.X)+reach), c.sprite.Width); x++ {
			dx, dy := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
			along := min(max((dx*spanX+dy*spanY)/lengthSquared, 0), 1)
			radius := a.Radius + along*(b.Radius-a.Radius)
			normalX, normalY := (dx-along*spanX)/radius, (dy-along*spanY)/radius
			facing := 1 - normalX*normalX - normalY*normalY
			if facing < 0 {
				continue
			}
			normalZ := math.Sqrt(facing)
			depth := a.Z + along*(b.Z-a.Z) + radius*normalZ
			if i := y*c.sprite.Width + x; c.sprite.Pixels[i] == Clear || depth > c.depth[i] {
				// The light stands above the viewer's left shoulder.
				c.sprite.Pixels[i] = material.At(0.3 - 0.26*normalX - 0.4*normalY + 0.34*normalZ)
				c.depth[i], c.seam[i] = depth, material[0]
			}
		}
	}
}

// Sprite finishes the model, darkening what lies just behind the edge of a nearer part.
func (c *Clay) Sprite() *Canvas {
	width, pixels := c.sprite.Width, c.sprite.Pixels
	step := 2.2 + 2*c.scale // pixels of depth that count as an edge
	for i := width; i < len(pixels)-width; i++ {
		for _, j := range [...]int{i - width, i - 1, i + 1, i + width} {
			if pixels[i] != Clear && pixels[j] != Clear && c.depth[j]-c.depth[i] > step {
				pixels[i] = c.seam[i]
			}
		}
	}
	return c.sprite
}
