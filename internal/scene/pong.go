package scene

import (
	"image"
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// The court, in pixels. The ball's centre stays within it; its walls stand a ball's radius farther out.
const (
	courtLeft   = 50
	courtRight  = 302
	courtTop    = 16
	courtBottom = 184
	courtHeight = courtBottom - courtTop
	ballRadius  = 5
	wallInset   = courtTop - ballRadius
	trailLink   = 4 // at most, between two discs of the ball's tail
	padsCentre  = 18
)

// Pong shows the court, with the bands of height that the eight electrodes code.
type Pong struct {
	// Canvas is the picture that Draw paints.
	Canvas *pixel.Canvas
	// Code, if it is not nil, is shown in place of the game's own eight bands.
	Code *HeightCode

	time      timeline
	seen, was pong.Game // at the previous frame, and a tick before the latest
	paddle    float64
	glow      [pong.Electrodes]float64
	trail     [14]image.Point
	impact    flash
	impactRow int
	missed    bool
	feedback  overlay
}

// A HeightCode divides the court into at most eight bands, from the lowest up.
type HeightCode struct {
	// Names labels the bands. One that is empty has no electrode.
	Names []string
	// Edges holds the heights between bands, above the game's origin.
	Edges []float64
	// On is the band whose electrode is on, or −1.
	On int
}

var eighths = []float64{-3.0 / 8, -2.0 / 8, -1.0 / 8, 0, 1.0 / 8, 2.0 / 8, 3.0 / 8}

// NewPong makes a view of Pong.
func NewPong() *Pong {
	return &Pong{Canvas: pixel.NewCanvas(Width, Height), time: timeline{fastPace: 6 * naturalPace}}
}

// theCourt is a dish of faint neurons inside three walls.
var theCourt = sync.OnceValue(func() *pixel.Canvas {
	c := pixel.Map(Width, Height, func(x, y int) pixel.Color {
		return twilight.Dithered(0.5-math.Hypot(float64(x-190)/600, float64(y-Height/2)/440), x, y)
	})
	for i, at := range [...]image.Point{{98, 52}, {196, 38}, {272, 76}, {156, 112}, {84, 150}, {236, 152}} {
		neuron(c, at.X, at.Y, 46+14*pixel.Grain(i, 0), 20+i, twilight[9].Mix(SensoryBlue, 60), 110)
	}
	for y := range Height {
		for x := range Width {
			switch depth := max(wallInset-1-y, y-(Height-wallInset+1), x-courtRight-ballRadius-1); {
			case depth < 0:
			case depth == 0:
				c.Row(y)[x] = stone[7]
			default:
				c.Row(y)[x] = stone.At(brickAt(x, y+wallTop+7) + 0.26 - 0.026*float64(depth))
			}
		}
	}
	return c
})

func courtRow(y float64) int { return courtBottom - pixel.Round(y*courtHeight) }

// Draw paints a frame.
func (v *Pong) Draw(game *pong.Game, moment Moment) *image.RGBA {
	restarted := v.time.advance(game.Tick, moment)
	if restarted {
		v.seen, v.was = *game, *game
	}
	if game.Tick != v.seen.Tick {
		if v.was = v.seen; game.Tick != v.seen.Tick+1 || game.Last.Missed {
			v.was = *game
		}
	}
	if missed := game.Misses > v.seen.Misses; (missed || game.Returns > v.seen.Returns) &&
		v.impact.light(v.time.Clock) {
		v.impactRow, v.missed = courtRow(v.seen.Y), missed
	}
	v.seen = *game

	between := func(from, to float64) float64 { return from + (to-from)*v.time.Between }
	lag := 0.035
	if v.time.fast {
		lag = 0.3
	}
	v.paddle += (between(v.was.Paddle, game.Paddle) - v.paddle) * v.time.ease(lag)
	v.Canvas.Paste(theCourt(), 0, 0)
	v.drawBands(game)
	v.drawImpact()
	v.drawPaddle(game.Rules.PaddleHeight)
	v.drawBall(image.Pt(courtLeft+pixel.Round(between(v.was.X, game.X)*(courtRight-courtLeft)),
		courtRow(between(v.was.Y, game.Y))), restarted)
	v.feedback.draw(v.Canvas, &v.time)
	return v.Canvas.Image
}

// drawBands draws a band and a named pad for each electrode. The outermost bands reach the walls.
func (v *Pong) drawBands(game *pong.Game) {
	c, origin := v.Canvas, v.paddle
	if game.Rules.AbsoluteHeight {
		origin = 0.5
	}
	code := HeightCode{Names: pong.ElectrodeNames, Edges: eighths}
	if code.On, _ = game.Sense(); v.Code != nil {
		code = *v.Code
	}
	bands := len(code.Names)
	light(v.glow[:bands], code.On, &v.time)
	edge := func(band int) int {
		row := Height * (1 - band/bands)
		if band%bands != 0 {
			row = courtRow(origin + code.Edges[band-1])
		}
		return min(max(row, wallInset), Height-wallInset+1)
	}
	for band, glow := range v.glow[:bands] {
		top, bottom := edge(band+1), edge(band)
		if glow > 0.02 {
			c.Box(0, top, courtRight+ballRadius+1, bottom-top, glass[2], pixel.Share(0.36*glow))
		}
		for x := 0; x < courtRight+ballRadius && top > wallInset && top < bottom; x += 4 {
			c.Box(x, top, 2, 1, SensoryBlue, 90)
		}
		if name, middle := code.Names[band], (top+bottom)/2; bottom-top >= 13 && name != "" {
			lit, half := pixel.Share(glow), max(10, 3*len(name)+1)
			pad := image.Rect(padsCentre-half, middle-6, padsCentre+half+1, middle+7)
			c.Panel(pad, Night.Mix(glass[1], lit), stone[5].Mix(glass[4], lit), pixel.Solid)
			pixel.Pen{Color: Mist.Mix(Cream, lit), Scale: 1}.Centre(c, name, padsCentre, middle-3)
		}
	}
}

func (v *Pong) drawPaddle(height float64) {
	const width = 8
	c, left := v.Canvas, courtLeft-ballRadius-width
	top, bottom := courtRow(v.paddle+height/2)-1, courtRow(v.paddle-height/2)+2
	c.Panel(image.Rect(left-3, top-3, left+width+3, bottom+3), MotorOrange, MotorOrange, 22)
	c.Panel(image.Rect(left-1, top-1, left+width+1, bottom+1), Night, Night, pixel.Solid)
	for column, shade := range [width]int{2, 4, 5, 4, 3, 3, 2, 1} {
		c.Box(left+column, top, 1, bottom-top, copper[shade], pixel.Solid)
		c.Box(left+column, top, 1, 4, steel[shade], pixel.Solid)
		c.Box(left+column, bottom-4, 1, 4, steel[shade], pixel.Solid)
	}
	for _, groove := range [...]int{-3, 0, 3} {
		c.Box(left+1, (top+bottom)/2+groove, width-2, 1, copper[1], 170)
	}
}

// drawBall draws the ball and its comet's tail, which a serve cuts off.
func (v *Pong) drawBall(at image.Point, restarted bool) {
	c := v.Canvas
	from := v.trail[0]
	jump := at.Sub(from)
	links := (max(jump.X, -jump.X) + trailLink - 1) / trailLink
	for link := 1; link <= links; link++ {
		copy(v.trail[1:], v.trail[:])
		v.trail[0] = from.Add(jump.Mul(link).Div(links))
	}
	if restarted || v.time.fast || jump.X > (courtRight-courtLeft)/2 {
		for i := range v.trail {
			v.trail[i] = at
		}
	}
	for i := len(v.trail) - 1; i > 0; i-- {
		left := 1 - float64(i)/float64(len(v.trail))
		c.Disc(v.trail[i].X, v.trail[i].Y, 0.6+4*left, glass.At(0.35+0.5*left), pixel.Share(0.55*left))
	}
	alpha := pixel.Solid
	if v.time.fast {
		alpha /= 3 // it lands somewhere new in every frame
		tag(c, "▶▶", Width-32, 15, Mist, 1)
	}
	c.Glow(at.X, at.Y, 13, SensoryBlue, alpha/11)
	c.Stamp(sprites().ball, at.X, at.Y, alpha)
}

// drawImpact throws sparks where the ball met the paddle, or marks where it got past.
func (v *Pong) drawImpact() {
	left := v.impact.level(v.time.Clock, 0.55)
	if left == 0 {
		return
	}
	if v.missed {
		v.Canvas.Stamp(sprites().cross, courtLeft-ballRadius-4, v.impactRow, pixel.Share(2*left))
		return
	}
	for spark := range 16 {
		sin, cos := math.Sincos(2.6 * (pixel.Grain(spark, v.impactRow) - 0.5))
		reach := (1 - left*left) * (12 + 30*pixel.Grain(spark, 1))
		v.Canvas.Box(courtLeft-ballRadius+pixel.Round(cos*reach), v.impactRow+pixel.Round(sin*reach), 2, 2,
			fire.At(left), pixel.Share(2*left))
	}
}
