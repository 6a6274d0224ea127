package scene

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// The player stands at the centre of a round room and only turns, so every ray is cast once, into a
// panorama, and a frame looks its pixels up there.
const (
	bayWidth        = 216 // pixels of wall with one gate, one window and two torches
	panoramaWidth   = 6 * bayWidth
	pixelsPerDegree = panoramaWidth / 360.0
	focalLength     = panoramaWidth / (2 * math.Pi) // pixels per unit of height at distance 1
	eyeHeight       = 1.15

	horizon  = 100
	wallTop  = 60
	wallFoot = 121
	torchRow = 86
	torchGap = bayWidth / 2
)

// swell is how much taller things stand in screen column x than in the middle, as in perspective.
func swell(x float64) float64 {
	side := x/(Width/2) - 1
	return 1 + 0.26*side*side
}

type room struct {
	panorama *pixel.Canvas // a screen wider than a full turn, so that no look-up wraps
	rays     []int32       // for each pixel of a frame, its place in the panorama at heading 0
}

var theRoom = sync.OnceValue(func() *room {
	r := &room{pixel.NewCanvas(panoramaWidth+Width, Height), make([]int32, Width*Height)}
	turn := paintSky()
	bay := pixel.Map(bayWidth, Height, func(x, y int) pixel.Color {
		if y >= wallFoot {
			return floorAt(x, y)
		}
		return wallAt(x, y)
	})
	for left := 0; left < panoramaWidth; left += bayWidth {
		turn.Stamp(bay, left+bayWidth/2, Height/2, pixel.Solid)
		hangIvy(turn, left)
	}
	r.panorama.Paste(turn, 0, 0)
	r.panorama.Paste(turn, panoramaWidth, 0)
	for x := range Width {
		shrink := 1 / swell(float64(x))
		for y := range Height {
			r.rays[y*Width+x] = int32((horizon+pixel.Round(float64(y-horizon)*shrink))*r.panorama.Width + x)
		}
	}
	return r
})

// draw fills a frame with the room as seen at a heading, in degrees anticlockwise.
func (r *room) draw(c *pixel.Canvas, heading float64, time *timeline) {
	left := (pixel.Round(-heading*pixelsPerDegree)%panoramaWidth + panoramaWidth) % panoramaWidth
	source, frame := r.panorama.Pixels[left:], c.Pixels[:len(r.rays)]
	for i, ray := range r.rays {
		frame[i] = source[ray]
	}
	for x := -left % torchGap; x < Width+torchGap; x += torchGap {
		y := horizon + pixel.Round((torchRow-horizon)*swell(float64(x)))
		flames := sprites().flames
		c.Stamp(flames[(time.beat(6, len(flames))+(x+left)/torchGap)%len(flames)], x, y-5, pixel.Solid)
	}
}

// paintSky paints a full turn of dusk, with neurons for constellations.
func paintSky() *pixel.Canvas {
	sky := pixel.NewCanvas(panoramaWidth, Height)
	for y := range wallFoot {
		row := sky.Row(y)
		shades := [2]pixel.Color{twilight.Dithered(float64(y)/84+0.06, 0, y), twilight.Dithered(float64(y)/84+0.06, 1, y)}
		for x := range row {
			row[x] = shades[x&1]
		}
	}
	for star := range 330 {
		sky.Dot(int(pixel.Grain(star, 1)*panoramaWidth), int(pixel.Grain(star, 2)*56), Cream, pixel.Share(0.1+0.6*math.Pow(pixel.Grain(star, 3), 3)))
	}
	for i, x := range [...]int{150, 390, 520, 690, 850, 1080, 1220} {
		neuron(sky, x, 18+int(14*pixel.Grain(i, 4)), 34+16*pixel.Grain(i, 5), i+3, SensoryBlue, 130)
	}
	const moonX, moonY = 236, 33
	sky.Glow(moonX, moonY, 26, Cream, 10)
	sky.Disc(moonX, moonY, 12.5, bone[2], pixel.Solid)
	sky.Disc(moonX-1, moonY-1, 11.3, bone[3], pixel.Solid)
	for _, crater := range [...][3]int{{4, 3, 3}, {-4, -4, 2}, {-4, 5, 1}, {4, -6, 1}} {
		sky.Disc(moonX+crater[0], moonY+crater[1], float64(crater[2])+0.4, bone[2], 190)
	}
	for x := range panoramaWidth {
		angle := float64(x) / focalLength
		far := 68 - pixel.Round(16*math.Abs(math.Sin(4.5*angle+1))*math.Abs(math.Cos(2*angle))+5*math.Abs(math.Sin(19*angle)))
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

// fromTorch is the distance along the wall to the nearest torch, in pixels, negative on its left.
func fromTorch(x int) int { return (x+torchGap/2)%torchGap - torchGap/2 }

// torchlit shades stone of some brightness by a warmth from 0 to 1, in a few bands.
func torchlit(brightness, warmth float64, x, y int) pixel.Color {
	const bands = 5
	warmth = math.Floor(max(warmth, 0)*bands+0.3*float64((x+y)&1)) / bands
	return stone.At(brightness).Mix(litStone.At(brightness+0.25*warmth), pixel.Share(warmth))
}

func wallAt(x, y int) pixel.Color {
	across := fromTorch(x)
	brightness, solid := pillarAt(across, y)
	if !solid {
		if y < wallTop-5 || y < wallTop && (x+4)%18 < 8 {
			return pixel.Clear
		}
		brightness = brickAt(x, y)
		// Each stretch of wall between two pillars has a round-headed opening.
		middle := float64(x%torchGap) - torchGap/2 + 0.5
		isGate, radius := x < torchGap, 19.0
		if !isGate {
			middle, radius = math.Abs(middle)-12, 8
		}
		above := max(0, 74+radius-float64(y))
		switch outside := math.Hypot(middle, above) - radius; {
		case !isGate && y > 104:
			if y < 108 && outside < 5 {
				brightness = 0.8 - 0.25*float64(y-105)
			}
		case outside < -2 && isGate:
			return gateAt(x, y, middle)
		case outside < -1 && !isGate:
			return pixel.Clear
		case outside < 0:
			brightness = 0.14
		case outside < 4:
			brightness = 0.66
			if along := math.Atan2(above, middle)*radius + float64(y)*float64(1-min(int(above), 1)); int(along+60)%7 == 0 {
				brightness = 0.33
			}
		}
	}
	brightness -= 0.2 * max(0, float64(y-108)/13)
	return torchlit(brightness, 1.05-math.Hypot(float64(across), 1.1*float64(y-torchRow+3))/40, x, y)
}

func pillarAt(across, y int) (brightness float64, solid bool) {
	half := 7
	switch {
	case y < wallTop-12:
		return 0, false
	case y < wallTop-7, y >= wallTop+1 && y < wallTop+5, y >= wallFoot-8:
		half = 9
	}
	switch side := max(across, -across); {
	case side > half:
		return 0, false
	case y >= torchRow && y < torchRow+11 && side <= max(0, 3-(y-torchRow)):
		return 0.05, true // the torch's iron bracket
	case across == half, y == wallTop-7, y == wallTop+5:
		return 0.18, true
	case y == wallTop-12, y == wallTop+1, y == wallFoot-8:
		return 0.85, true
	case half == 7 && y > wallTop+5 && side == 4:
		return 0.42, true
	}
	return 0.6 - 0.018*float64(across), true
}

func brickAt(x, y int) float64 {
	const width, height = 12, 6
	course := (y - wallTop + height) / height
	x += course % 2 * width / 2
	switch {
	case y == wallTop-5, y == wallTop+1:
		return 0.7
	case y > wallTop+1 && y < wallTop+4:
		return 0.52
	case y == wallTop+4, y == wallTop+5, x%width == 0, (y-wallTop)%height == height-1:
		return 0.2
	}
	brightness := 0.32 + 0.2*pixel.Grain(x/width%(bayWidth/width), course) + 0.05*pixel.Grain(x/2, y)
	if (y-wallTop)%height == 0 {
		brightness += 0.07
	}
	return brightness
}

// gateAt is the tunnel that imps come from, under a half-raised portcullis.
func gateAt(x, y int, middle float64) pixel.Color {
	if y < 95 && x%5 == 1 || y < 92 && y%6 == 0 {
		return stone[2]
	}
	return twilight.Dithered(0.62-math.Hypot(middle*1.2, float64(wallFoot-y))/52, x, y)
}

// floorAt casts a ray onto six-sided flagstones, which repeat with the room's six bays.
func floorAt(x, y int) pixel.Color {
	const size = 0.95
	distance := eyeHeight * focalLength / (float64(y-horizon) + 0.5)
	sin, cos := math.Sincos(float64(x) / focalLength)
	east, north := distance*sin/size, distance*cos/size
	// The centres of hexagons form two interleaved rectangular grids.
	root3 := math.Sqrt(3)
	dx, dy := east-math.Floor(east+0.5), north-root3*math.Floor(north/root3+0.5)
	if ox, oy := east-math.Floor(east)-0.5, north-root3*(math.Floor(north/root3)+0.5); ox*ox+oy*oy < dx*dx+dy*dy {
		dx, dy = ox, oy
	}
	toEdge := 0.5 - max(math.Abs(dx), (math.Abs(dx)+root3*math.Abs(dy))/2)
	centreX, centreY := east-dx, north-dy
	brightness := 0.34 + 0.17*pixel.Grain(pixel.Round(centreX*centreX+centreY*centreY), 7) + 0.05*pixel.Grain(x/3, y) - 0.012*distance
	switch joint := 0.014 + 0.005*distance; {
	case toEdge < joint:
		brightness = 0.14
	case toEdge < 2.2*joint && dx*sin+dy*cos > 0:
		brightness += 0.14
	}
	if y < wallFoot+2 {
		brightness -= 0.12
	}
	color := torchlit(brightness, 0.75-math.Hypot(float64(fromTorch(x))/52, float64(y-wallFoot-3)/22), x, y)
	// A ring of light is let into the floor around the player.
	if ring := math.Abs(distance - 4.3); ring < 0.34 {
		return color.Mix(SensoryBlue, pixel.Share(max(0.1, math.Floor(1.15-ring/0.34)*0.5)))
	}
	return color
}

// hangIvy makes each bay unlike the others.
func hangIvy(c *pixel.Canvas, left int) {
	for clump := range 3 {
		middle := left + torchGap*(clump%2) + 17 + int(74*pixel.Grain(left, clump))
		for x := middle - 7; x <= middle+7; x++ {
			length := int(float64(9-max(x-middle, middle-x)) * (0.6 + 2.6*pixel.Grain(x, clump)))
			for y := wallTop; y < wallTop+length; y++ {
				c.Dot(x, y, moss.At(0.25+0.6*pixel.Grain(x, y/2)-0.008*float64(y-wallTop)), pixel.Solid)
			}
		}
	}
}
