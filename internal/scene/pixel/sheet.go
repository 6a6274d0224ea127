package pixel

import "strings"

// Inks gives the colour of each letter in a sheet.
type Inks [256]Color

// ReadSheet reads sprites drawn as text. A sheet is paragraphs; the first line of each names its
// sprites, and the rest draw them side by side, a space apart. A letter that inks lacks is Clear.
func ReadSheet(sheet string, inks *Inks) map[string]*Canvas {
	sprites := map[string]*Canvas{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(sheet, "\r", "")), "\n\n") {
		lines := strings.Split(paragraph, "\n")
		names := strings.Fields(lines[0])
		for y, line := range lines[1:] {
			for i, row := range strings.Fields(line) {
				if y == 0 {
					sprites[names[i]] = NewCanvas(len(row), len(lines)-1)
				}
				pixels := sprites[names[i]].Row(y)
				for x := range pixels {
					pixels[x] = inks[row[x]]
				}
			}
		}
	}
	return sprites
}

// Map makes a canvas by asking for the colour of every pixel.
func Map(width, height int, color func(x, y int) Color) *Canvas {
	c := NewCanvas(width, height)
	for y := range height {
		row := c.Row(y)
		for x := range row {
			row[x] = color(x, y)
		}
	}
	return c
}

// Mirrored completes a symmetrical sprite from its left half.
func (c *Canvas) Mirrored() *Canvas {
	return Map(2*c.Width, c.Height, func(x, y int) Color { return c.At(min(x, 2*c.Width-1-x), y) })
}

// Turned is the sprite after a quarter turn clockwise.
func (c *Canvas) Turned() *Canvas {
	return Map(c.Height, c.Width, func(x, y int) Color { return c.At(y, c.Height-1-x) })
}

// Outlined is the sprite with a one-pixel line around it, which keeps it legible on any ground.
func (c *Canvas) Outlined(line Color) *Canvas {
	return Map(c.Width+2, c.Height+2, func(x, y int) Color {
		own := c.At(x-1, y-1)
		if own == Clear && c.At(x-2, y-1)|c.At(x, y-1)|c.At(x-1, y-2)|c.At(x-1, y) != Clear {
			return line
		}
		return own
	})
}
