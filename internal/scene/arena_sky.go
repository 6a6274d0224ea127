package scene

import (
	"math"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

func paintMoon() *pixel.Canvas {
	const middle = 12
	moon := pixel.NewCanvas(2*middle+1, 2*middle+1)
	moon.Disc(middle, middle, 12.5, bone[2], pixel.Solid)
	moon.Disc(middle-1, middle-1, 11.3, bone[3], pixel.Solid)
	for _, crater := range [...][3]int{{4, 3, 3}, {-4, -4, 2}, {-4, 5, 1}, {4, -6, 1}} {
		moon.Disc(middle+crater[0], middle+crater[1], float64(crater[2])+0.4, bone[2], 190)
	}
	return moon
}

// paintSky paints a full turn of dusk, with neurons for constellations.
func paintSky() *pixel.Canvas {
	sky := pixel.NewCanvas(panoramaWidth, Height)
	for y := range wallFoot {
		row := sky.Row(y)
		shades := [2]pixel.Color{
			twilight.Dithered(float64(y)/84+0.06, 0, y), twilight.Dithered(float64(y)/84+0.06, 1, y),
		}
		for x := range row {
			row[x] = shades[x&1]
		}
	}
	for star := range 330 {
		sky.Dot(int(pixel.Grain(star, 1)*panoramaWidth), int(pixel.Grain(star, 2)*56), Cream,
			pixel.Share(0.1+0.6*math.Pow(pixel.Grain(star, 3), 3)))
	}
	for i, x := range [...]int{150, 390, 520, 690, 850, 1080, 1220} {
		neuron(sky, x, 18+int(14*pixel.Grain(i, 4)), 34+16*pixel.Grain(i, 5), i+3, SensoryBlue, 130)
	}
	sky.Glow(moonColumn, moonRow, 26, Cream, 10)
	for x := range panoramaWidth {
		angle := float64(x) / focalLength
		far := 68 -
			pixel.Round(16*math.Abs(math.Sin(4.5*angle+1))*math.Abs(math.Cos(2*angle))+5*math.Abs(math.Sin(19*angle)))
		near := 97 - pixel.Round(3*math.Sin(31*angle)+2*math.Sin(67*angle))
		for y := far; y < wallFoot; y++ {
			sky.Row(y)[x] = twilight.Dithered(0.42+0.55*float64(max(y-62, 0))/32, x, y)
			if y >= near {
				sky.Row(y)[x] = twilight[3]
			}
		}
	}
	return sky
}
