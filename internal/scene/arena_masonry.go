package scene

import (
	"math"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// fromTorch is the distance along the wall to the nearest torch, in pixels, negative on its left.
func fromTorch(x int) int { return (x+torchGap/2)%torchGap - torchGap/2 }

// torchlit shades stone of some brightness by a warmth from 0 to 1, in a few bands.
func torchlit(brightness, warmth float64, x, y int) pixel.Color {
	const bands = 5
	warmth = math.Floor(max(warmth, 0)*bands+0.3*float64((x+y)&1)) / bands
	return stone.At(brightness).Mix(litStone.At(brightness+0.25*warmth), pixel.Share(warmth))
}

func wallAt(x, y int) pixel.Color {
	if y < wallTop-12 {
		return pixel.Clear
	}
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
			along := float64(y) // up the jambs, then round the arch
			if above > 0 {
				along = radius * math.Atan2(above, middle)
			}
			if int(along)%7 == 0 {
				brightness = 0.33
			}
		}
	}
	brightness -= 0.2 * max(0, float64(y-108)/13)
	return torchlit(brightness, 1.05-math.Hypot(float64(across), 1.1*float64(y-torchRow+3))/40, x, y)
}

func pillarAt(across, y int) (brightness float64, solid bool) {
	half := 7
	if y < wallTop-7 || y >= wallTop+1 && y < wallTop+5 || y >= wallFoot-8 {
		half = 9 // a cap, a band and a plinth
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
	brightness := 0.34 + 0.17*pixel.Grain(pixel.Round(centreX*centreX+centreY*centreY), 7) +
		0.05*pixel.Grain(x/3, y) - 0.012*distance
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
