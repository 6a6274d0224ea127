package pixel

import (
	"image"
	"math"
	"unsafe"
)

// A Canvas is a picture to paint on, or a sprite to paint with. Painting is clipped to its edges.
type Canvas struct {
	Width, Height int
	// Image and Pixels are the same memory. Whole-word access is three times as fast in WebAssembly.
	Image  *image.RGBA
	Pixels []Color
}

// NewCanvas makes a Clear canvas of at least one pixel.
func NewCanvas(width, height int) *Canvas {
	pixels := make([]Color, width*height)
	bytes := unsafe.Slice((*uint8)(unsafe.Pointer(&pixels[0])), 4*len(pixels)) //nolint:gosec // the same extent
	return &Canvas{
		width, height, &image.RGBA{Pix: bytes, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, pixels,
	}
}

// Row is the pixels of row y.
func (c *Canvas) Row(y int) []Color { return c.Pixels[y*c.Width : (y+1)*c.Width] }

// At is the colour at a point, or Clear outside the canvas.
func (c *Canvas) At(x, y int) Color {
	if uint(x) >= uint(c.Width) || uint(y) >= uint(c.Height) {
		return Clear
	}
	return c.Pixels[y*c.Width+x]
}

// Dot paints one pixel.
func (c *Canvas) Dot(x, y int, color Color, alpha Alpha) {
	if uint(x) < uint(c.Width) && uint(y) < uint(c.Height) {
		pixel := &c.Pixels[y*c.Width+x]
		*pixel = pixel.Mix(color, alpha)
	}
}

// Box paints a rectangle.
func (c *Canvas) Box(x, y, width, height int, color Color, alpha Alpha) {
	area := image.Rect(x, y, x+max(width, 0), y+max(height, 0)).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(y)[area.Min.X:area.Max.X]
		for i, beneath := range row {
			row[i] = beneath.Mix(color, alpha)
		}
	}
}

// Panel paints a rectangle inside a one-pixel edge with cut corners.
func (c *Canvas) Panel(area image.Rectangle, fill, edge Color, alpha Alpha) {
	x, y, width, height := area.Min.X, area.Min.Y, area.Dx(), area.Dy()
	c.Box(x+1, y+1, width-2, height-2, fill, alpha)
	c.Box(x+1, y, width-2, 1, edge, alpha)
	c.Box(x+1, y+height-1, width-2, 1, edge, alpha)
	c.Box(x, y+1, 1, height-2, edge, alpha)
	c.Box(x+width-1, y+1, 1, height-2, edge, alpha)
}

// Disc paints the pixels within radius of a point.
func (c *Canvas) Disc(x, y int, radius float64, color Color, alpha Alpha) {
	c.Oval(x, y, radius, radius, color, alpha)
}

// Oval paints an upright ellipse, given its centre and half-axes.
func (c *Canvas) Oval(x, y int, across, down float64, color Color, alpha Alpha) {
	if down <= 0 {
		return
	}
	for dy := -int(down); dy <= int(down); dy++ {
		half := int(across * math.Sqrt(1-float64(dy*dy)/(down*down)))
		c.Box(x-half, y+dy, 2*half+1, 1, color, alpha)
	}
}

// Glow paints a halo in three rings; alpha is that of each ring.
func (c *Canvas) Glow(x, y int, radius float64, color Color, alpha Alpha) {
	for _, share := range [...]float64{1, 0.72, 0.46} {
		c.Disc(x, y, radius*share, color, alpha)
	}
}

// Line paints a line one pixel wide, from the first point up to the second.
func (c *Canvas) Line(x0, y0, x1, y1 int, color Color, alpha Alpha) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1)
	for i := range steps {
		along := float64(i) / float64(steps)
		c.Dot(x0+Round(along*float64(x1-x0)), y0+Round(along*float64(y1-y0)), color, alpha)
	}
}

// Paste copies an opaque picture, with its top left corner at (x, y).
func (c *Canvas) Paste(picture *Canvas, x, y int) {
	area := picture.Image.Rect.Add(image.Pt(x, y)).Intersect(c.Image.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		copy(c.Row(row)[area.Min.X:area.Max.X], picture.Row(row - y)[area.Min.X-x:])
	}
}

// Stamp paints a sprite centred on (x, y).
func (c *Canvas) Stamp(sprite *Canvas, x, y int, alpha Alpha) {
	c.Stretch(sprite, sprite.Image.Rect.Add(image.Pt(x-sprite.Width/2, y-sprite.Height/2)), alpha)
}

// Stretch paints a sprite over a rectangle, repeating or dropping whole pixels.
func (c *Canvas) Stretch(sprite *Canvas, onto image.Rectangle, alpha Alpha) {
	area := onto.Intersect(c.Image.Rect)
	if area.Empty() {
		return
	}
	const one = 1 << 16 // fixed point
	step := sprite.Width * one / onto.Dx()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		source := sprite.Row((2*(y-onto.Min.Y) + 1) * sprite.Height / (2 * onto.Dy()))
		row := c.Row(y)[area.Min.X:area.Max.X]
		at := (area.Min.X-onto.Min.X)*step + step/2
		for i := range row {
			if color := source[at>>16]; color != Clear {
				row[i] = row[i].Mix(color, alpha)
			}
			at += step
		}
	}
}

// Round is the nearest whole pixel.
func Round(x float64) int { return int(math.Floor(x + 0.5)) }
