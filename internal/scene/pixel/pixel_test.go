package pixel

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func TestColorsLandInTheImageAsWritten(t *testing.T) {
	c := NewCanvas(2, 1)
	c.Box(-5, -5, 50, 50, Hex(0x204080), Solid)
	c.Dot(1, 0, Hex(0x60c000), Share(0.5))
	if left, right := c.Image.RGBAAt(0, 0), c.Image.RGBAAt(1, 0); left != (color.RGBA{0x20, 0x40, 0x80, 0xff}) ||
		right != (color.RGBA{0x40, 0x80, 0x40, 0xff}) {
		t.Errorf("got %v and %v", left, right)
	}
}

func TestSpritesAreReadTurnedStretchedAndClipped(t *testing.T) {
	a, b := Hex(1), Hex(2)
	sprite := ReadSheet("one two\r\n..  ab\r\n..  .a\r\n", &Inks{'a': a, 'b': b})["two"]
	if got := sprite.Turned().Pixels; !slices.Equal(got, []Color{Clear, a, a, b}) {
		t.Errorf("turned: %v", got)
	}
	c := NewCanvas(3, 2)
	c.Stretch(sprite, image.Rect(-1, -1, 3, 3), Solid)
	if !slices.Equal(c.Pixels, []Color{a, b, b, Clear, a, a}) {
		t.Errorf("stretched: %v", c.Pixels)
	}
}

func TestTextFitsAndWraps(t *testing.T) {
	pen := Pen{Scale: 2}
	text := "A brave fly " + strings.Repeat("né", 40) + " ends here"
	lines := pen.Wrap(text, 120)
	if len(lines) != 3 || lines[0] != "A brave fly" || !strings.HasSuffix(lines[1], "…") {
		t.Errorf("wrapped as %q", lines)
	}
	for _, line := range lines {
		if pen.Width(line) > 120 {
			t.Errorf("%q is %d wide", line, pen.Width(line))
		}
	}
}
