package scene

import "github.com/small-brains/small-brains/internal/scene/pixel"

// Feedback is the kind of burst that a culture gets after an event.
type Feedback int

// The kinds of feedback.
const (
	NoFeedback Feedback = iota
	Pattern
	Noise
)

// An overlay shows feedback along a frame's sides as the pulses look: in step for a pattern, scattered
// for noise. Both kinds share one flash, so that together they cannot flicker.
type overlay struct {
	flash
	shown, waiting Feedback
}

const overlaySeconds = 0.7

func (o *overlay) draw(c *pixel.Canvas, time *timeline) {
	// A kind that is not showing goes first, so that the rarer one is seen too.
	if time.Feedback != NoFeedback && (o.waiting == NoFeedback || time.Feedback != o.shown) {
		o.waiting = time.Feedback
	}
	if o.waiting != NoFeedback && o.light(time.Clock) {
		o.shown, o.waiting = o.waiting, NoFeedback
	}
	level := min(1, 1.8*o.level(time.Clock, overlaySeconds))
	if level == 0 {
		return
	}
	color, name := PatternGreen, "PATTERN"
	if o.shown == Noise {
		color, name = NoiseRed, "NOISE"
	}
	const columns, pitch = 7, 4
	for column := range columns {
		strength := level * float64((columns-column)*(columns-column)) / (columns * columns)
		for _, x := range [...]int{column * pitch, Width - (column+1)*pitch} {
			c.Box(x, 0, pitch, Height, color, pixel.Share(0.16*strength))
			for row := range Height / pitch {
				if o.shown == Pattern && column%2 == 0 || o.shown == Noise && pixel.Grain(x, row) < 0.45 {
					c.Box(x, row*pitch, pitch-1, pitch-1, color, pixel.Share(0.7*strength))
				}
			}
		}
	}
	tag(c, name, Width/2, 5, color, level)
}

// tag writes a word on a dark plate, centred on x.
func tag(c *pixel.Canvas, word string, x, y int, color pixel.Color, level float64) {
	pen := pixel.Pen{Color: Night.Mix(color, pixel.Share(0.25+level)), Scale: 1}
	width := pen.Width(word) + 10
	c.Box(x-width/2, y, width, 13, Night, pixel.Share(0.85*level))
	pen.Centre(c, word, x, y+3)
}
