package pixel

import (
	_ "embed"
	"strings"
	"sync"
)

// Measures of the font at scale 1, in pixels.
const (
	CapHeight  = 7
	LineHeight = 11
	spaceWidth = 3
)

//go:embed font.txt
var fontSheet string

var glyphs = sync.OnceValue(func() map[rune]*Canvas {
	byRune := map[rune]*Canvas{' ': NewCanvas(spaceWidth, 1)}
	for name, glyph := range ReadSheet(fontSheet, &Inks{'#': opaque}) {
		byRune[[]rune(name)[0]] = glyph
	}
	return byRune
})

func glyphOf(letter rune) *Canvas {
	if glyph, ok := glyphs()[letter]; ok {
		return glyph
	}
	return glyphs()['?']
}

// A Pen writes text in one colour, at a whole multiple of the font's size.
type Pen struct {
	Color Color
	Scale int
}

// Width is the width of a line of text.
func (p Pen) Width(text string) int {
	width := -1
	for _, letter := range text {
		width += glyphOf(letter).Width + 1
	}
	return max(width, 0) * p.Scale
}

// Write paints a line of text with the top left of its capitals at (x, y).
func (p Pen) Write(c *Canvas, text string, x, y int) {
	for _, letter := range text {
		glyph := glyphOf(letter)
		for i, ink := range glyph.Pixels {
			if ink != Clear {
				c.Box(x+i%glyph.Width*p.Scale, y+i/glyph.Width*p.Scale, p.Scale, p.Scale, p.Color, Solid)
			}
		}
		x += (glyph.Width + 1) * p.Scale
	}
}

// Centre paints a line of text centred on x.
func (p Pen) Centre(c *Canvas, text string, x, y int) { p.Write(c, text, x-p.Width(text)/2, y) }

// Fit shortens text, with an ellipsis, to a width.
func (p Pen) Fit(text string, width int) string {
	if p.Width(text) <= width {
		return text
	}
	end := 0
	for i := range text {
		if p.Width(text[:i]+"…") > width {
			break
		}
		end = i
	}
	return text[:end] + "…"
}

// Wrap breaks text at spaces into lines that fit a width.
func (p Pen) Wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && p.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, p.Fit(word, width))
		}
	}
	return lines
}
