package scene

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// neuron paints a nerve cell with branching dendrites about reach pixels long. The seed picks its shape.
func neuron(c *pixel.Canvas, x, y int, reach float64, seed int, color pixel.Color, alpha pixel.Alpha) {
	const dendrites = 5
	arbor := arbor{c, num.NewRand(seed), color}
	turn := arbor.random.Float64()
	for i := range dendrites {
		angle := 2 * math.Pi * (turn + float64(i) + 0.5*arbor.random.Float64()) / dendrites
		arbor.grow(float64(x), float64(y), angle, reach*0.42, alpha)
	}
	c.Glow(x, y, 2+reach/6, color, alpha/7)
	c.Disc(x, y, 1.2+reach/26, color, min(pixel.Solid, alpha*3/2))
	c.Dot(x, y, Cream, alpha)
}

type arbor struct {
	canvas *pixel.Canvas
	random num.Rand
	color  pixel.Color
}

func (a *arbor) grow(x, y, angle, length float64, alpha pixel.Alpha) {
	for range 2 {
		angle += 0.7 * (a.random.Float64() - 0.5)
		nextX, nextY := x+math.Cos(angle)*length/2, y+math.Sin(angle)*length/2
		a.canvas.Line(pixel.Round(x), pixel.Round(y), pixel.Round(nextX), pixel.Round(nextY), a.color, alpha)
		x, y = nextX, nextY
	}
	if length < 6 {
		a.canvas.Dot(pixel.Round(x), pixel.Round(y), a.color, min(pixel.Solid, 2*alpha))
		return
	}
	for _, fork := range [...]float64{-0.5, 0.5} {
		a.grow(x, y, angle+fork, length*(0.45+0.35*a.random.Float64()), alpha*3/4)
	}
}
