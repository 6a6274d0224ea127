package arcade

import (
	"fmt"
	"image"
	"math"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

func pen(color pixel.Color, scale int) pixel.Pen { return pixel.Pen{Color: color, Scale: scale} }

func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// label writes a line in the middle of an area, shortened to fit.
func (c *Cabinet) label(p pixel.Pen, text string, area image.Rectangle) {
	p.Centre(c.canvas, p.Fit(text, area.Dx()-gap), middle(area).X, middle(area).Y-pixel.CapHeight*p.Scale/2)
}

// paragraph writes centred lines downward from y.
func (c *Cabinet) paragraph(color pixel.Color, lines []string, x, y int) {
	for i, line := range lines {
		pen(color, 1).Centre(c.canvas, line, x, y+i*pixel.LineHeight)
	}
}

// An appearance is all that can change the picture while nothing in it moves.
type appearance struct {
	status                 string
	chosen, opponents      int
	size                   image.Point
	moving, sound, touched bool
}

func (c *Cabinet) appearance() appearance {
	resting := c.screen == paused || c.showsResult() || c.screen == choosing && c.options.Still
	if !resting {
		return appearance{moving: true}
	}
	return appearance{
		status: c.Status(), chosen: c.chosen[c.game], opponents: len(c.opponents[c.game]), size: c.Size(),
		sound: c.Sound.On(), touched: c.fingers.touched,
	}
}

// Changed is whether [Cabinet.Picture] would differ from the last one. While it is not, a host need not draw.
func (c *Cabinet) Changed() bool { return c.painted.moving || c.appearance() != c.painted }

// boardClock is the time by which the boards' sprites move. It stands still behind a card.
func (c *Cabinet) boardClock() float64 {
	switch {
	case c.screen == paused:
		return c.since
	case c.showsResult():
		return c.since + resultDelay
	}
	return c.clock
}

// Picture paints the screen. The image is the cabinet's own, and is valid until the next call.
func (c *Cabinet) Picture() *image.RGBA {
	if size := c.Size(); c.canvas == nil || c.canvas.Image.Rect.Max != size {
		c.canvas, c.wallpaper = pixel.NewCanvas(size.X, size.Y), scene.Wallpaper(size.X, size.Y)
	}
	c.canvas.Paste(c.wallpaper, 0, 0)
	if c.screen == choosing {
		c.paintMenu()
	} else {
		c.paintMatch()
	}
	c.paintNotice()
	c.painted = c.appearance()
	return c.canvas.Image
}

func (c *Cabinet) paintMenu() {
	all := c.centred(c.content())
	preview, panel := c.placeMenu()
	scene.Title(c.canvas, middle(all).X, all.Min.Y, 4)
	pen(scene.Gold, 1).Centre(c.canvas, "A R C A D E", middle(all).X, all.Min.Y+41)

	clock := c.clock
	if c.options.Still {
		clock = 0
	}
	c.canvas.Panel(preview.Inset(-1), scene.Night, scene.Slate, pixel.Solid)
	c.paintPreview(c.preview.Brain.Picture(clock), preview, clock)
	goal := pen(scene.Mist, 1).Wrap(guides[c.game].goal, preview.Dx())
	c.paragraph(scene.Mist, goal, middle(preview).X, preview.Max.Y+8)
	c.paragraph(
		scene.Cream,
		[]string{c.controls(c.game)},
		middle(preview).X,
		preview.Max.Y+8+len(goal)*pixel.LineHeight,
	)

	c.paragraph(
		scene.Mist,
		pen(scene.Mist, 1).Wrap(c.opponent().About, panel.Dx()),
		middle(panel).X,
		panel.Min.Y+2*(itemHeight+gap)+2,
	)
	c.paintItems()
}

// paintPreview shows as much of a board as fits, drifting up and down one that is too tall.
func (c *Cabinet) paintPreview(board *pixel.Canvas, area image.Rectangle, clock float64) {
	top := pixel.Round(float64(board.Height-area.Dy()) * (1 + math.Sin(clock/4)) / 2)
	for y := range area.Dy() {
		copy(c.canvas.Row(area.Min.Y + y)[middle(area).X-board.Width/2:], board.Row(top+y))
	}
}

func (c *Cabinet) paintItems() {
	for i, it := range c.items() {
		if i == c.focus {
			c.canvas.Panel(it.area.Inset(-2), scene.Night, scene.Gold, pixel.Solid)
		}
		switch {
		case it.tabs != nil:
			for tab, name := range it.tabs {
				fill, ink := scene.Dusk, scene.Mist
				if name == it.label {
					fill, ink = scene.SensoryBlue, scene.Night
				}
				c.paintButton(column(it.area, tab, len(it.tabs)), name, fill, pen(ink, 2))
			}
		case it.step != nil:
			c.paintButton(it.area, "", scene.Dusk, pen(scene.Cream, 1))
			text := it.area.Inset(3)
			text.Min.X, text.Max.X = text.Min.X+20, text.Max.X-20
			c.label(pen(scene.Mist, 1), it.name, text.Add(image.Pt(0, -6)))
			c.label(pen(scene.Cream, 1), it.label, text.Add(image.Pt(0, 4)))
			c.label(pen(scene.Gold, 2), "◀", column(it.area, 0, 10))
			c.label(pen(scene.Gold, 2), "▶", column(it.area, 9, 10))
		case it.primary:
			c.paintButton(it.area, it.label, scene.MotorOrange, pen(scene.Night, 2))
		default:
			c.paintButton(it.area, it.label, scene.Dusk, pen(scene.Cream, 1))
		}
	}
}

func (c *Cabinet) paintButton(area image.Rectangle, text string, fill pixel.Color, p pixel.Pen) {
	c.canvas.Panel(area, fill, fill.Mix(scene.Mist, 70), pixel.Solid)
	c.canvas.Box(area.Min.X+1, area.Max.Y-3, area.Dx()-2, 2, scene.Night, 70)
	c.label(p, text, area.Sub(image.Pt(0, 1)))
}

func (c *Cabinet) paintMatch() {
	m, places := c.match, c.placeMatch()
	c.paintButton(places.pause, "Pause", scene.Dusk, pen(scene.Mist, 1))
	seed := fmt.Sprint("Seed ", m.Seed)
	pen(scene.Mist, 1).Write(c.canvas, seed, places.bar.Max.X-pen(scene.Mist, 1).Width(seed), places.bar.Min.Y+5)
	if m.Opponent.Game != match.Maze {
		c.label(pen(scene.Cream, 2), fmt.Sprintf("0:%02d", m.SecondsLeft()), places.bar)
	} else if m.You.Over() && !m.Over() {
		c.label(pen(scene.Cream, 1), "▶▶ The fly plays on", places.bar)
	}
	c.paintSide(&m.You, "You", scene.Gold, places.you)
	c.paintSide(&m.Brain, m.Opponent.Name, scene.SensoryBlue, places.brain)
	for _, pad := range places.pads {
		fill := scene.Dusk
		if c.fingers.held&pad.button != 0 {
			fill = scene.Slate
		}
		c.paintButton(pad.area, pad.label, fill, pen(scene.MotorOrange, 3))
	}
	switch {
	case c.screen == counting:
		c.paintCount(middle(places.brain))
	case c.screen == paused:
		c.paintCard("Paused", scene.Cream)
	case c.showsResult():
		c.paintCard(c.verdict(), [...]pixel.Color{scene.SensoryBlue, scene.Cream, scene.Gold}[m.Lead()+1])
		c.paintScores()
	}
}

func (c *Cabinet) paintSide(side *match.Side, name string, color pixel.Color, area image.Rectangle) {
	scene.Frame(c.canvas, side.Picture(c.boardClock()), area.Min.X, area.Min.Y, color)
	large, unit := pen(color, 2), c.unit(side)
	score := fmt.Sprint(side.Score())
	right := area.Max.X - pen(scene.Mist, 1).Width(unit)
	pen(scene.Mist, 1).Write(c.canvas, unit, right, area.Min.Y-12)
	pen(scene.Cream, 2).Write(c.canvas, score, right-4-large.Width(score), area.Min.Y-19)
	large.Write(c.canvas, large.Fit(name, area.Dx()-90), area.Min.X, area.Min.Y-20)
}

// paintCount counts down over the brain's board, so that the person can study their own.
func (c *Cabinet) paintCount(centre image.Point) {
	plate := image.Rect(centre.X-100, centre.Y-42, centre.X+100, centre.Y+42)
	c.canvas.Panel(plate, scene.Night, scene.Slate, 235)
	pen(scene.Gold, 6).Centre(c.canvas, fmt.Sprint(c.count()), centre.X, plate.Min.Y+12)
	c.paragraph(scene.Cream, []string{c.controls(c.match.Opponent.Game)}, centre.X, plate.Max.Y-19)
}

func (c *Cabinet) paintCard(heading string, color pixel.Color) {
	card := c.card()
	c.canvas.Box(0, 0, c.canvas.Width, c.canvas.Height, scene.Night, 130)
	c.canvas.Panel(card.Inset(-12), scene.Night, scene.Slate, pixel.Solid)
	pen(color, 3).Centre(c.canvas, heading, middle(card).X, card.Min.Y)
	c.paintItems()
}

func (c *Cabinet) paintScores() {
	m, card := c.match, c.card()
	for i, side := range [...]*match.Side{&m.You, &m.Brain} {
		area := column(card, i, 2)
		x, y := middle(area).X, card.Min.Y+cardHeading
		name := pen([...]pixel.Color{scene.Gold, scene.SensoryBlue}[i], 1)
		name.Centre(c.canvas, name.Fit([...]string{"You", m.Opponent.Name}[i], area.Dx()), x, y)
		pen(scene.Cream, 3).Centre(c.canvas, fmt.Sprint(side.Score()), x, y+14)
		c.paragraph(scene.Mist, []string{c.unit(side), side.Detail()}, x, y+39)
	}
}

func (c *Cabinet) paintNotice() {
	if c.notice == "" {
		return
	}
	width := min(c.canvas.Width-2*margin, 480)
	lines := pen(scene.Cream, 1).Wrap(c.notice, width-2*margin)
	plate := sized(image.Pt((c.canvas.Width-width)/2, gap), image.Pt(width, len(lines)*pixel.LineHeight+2*gap))
	c.canvas.Panel(plate, scene.Dusk, scene.Gold, pixel.Solid)
	c.paragraph(scene.Cream, lines, middle(plate).X, plate.Min.Y+gap+2)
}
