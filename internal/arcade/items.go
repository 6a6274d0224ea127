package arcade

import (
	"fmt"
	"image"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/arcade/synth"
)

// An item is a line of a menu: a button, or with step a choice that left and right change.
type item struct {
	area image.Rectangle
	// name says what a choice is of; label is its value, or the button's text.
	name, label string
	press       func()
	step        func(by int)
	// tabs, if any, shows every value side by side.
	tabs    []string
	primary bool
}

const (
	itemHeight  = 28
	aboutHeight = 26 // two lines on the opponent
)

// items lists the current screen's menu, laid out. The first has the focus when a screen appears.
func (c *Cabinet) items() []item {
	switch c.screen {
	case choosing:
		return c.mainItems()
	case paused:
		return c.withSwitches(stack(c.card(), cardHeading, item{label: "Resume", press: c.countDown, primary: true},
			item{label: "Start again", press: c.restart}, item{label: "Menu", press: c.showMenu}))
	case finished:
		return stack(
			c.card(),
			cardHeading+cardScores,
			item{label: "Next seed", press: func() { c.stepSeed(1); c.startMatch() }, primary: true},
			item{label: "Same seed again", press: c.restart},
			item{label: "Menu", press: c.showMenu},
		)
	case counting, playing:
	}
	return nil
}

func (c *Cabinet) restart() {
	c.seed = c.match.Seed
	c.startMatch()
}

func (c *Cabinet) mainItems() []item {
	_, panel := c.placeMenu()
	count := len(c.opponents[c.game])
	items := stack(panel, 0,
		item{name: "Game", label: match.GameNames[c.game], tabs: match.GameNames, step: func(by int) {
			c.game = match.Game(around(int(c.game)+by, len(match.GameNames)))
			c.startPreview(0)
		}},
		item{name: fmt.Sprintf("Brain %d/%d", c.chosen[c.game]+1, count), label: c.opponent().Name, step: func(by int) {
			c.chosen[c.game] = around(c.chosen[c.game]+by, count)
			c.startPreview(0)
		}},
		item{name: "Seed", label: fmt.Sprint(c.seed), step: c.stepSeed},
		item{label: "PLAY", press: c.startMatch, primary: true},
	)
	for i := 2; i < len(items); i++ {
		items[i].area = items[i].area.Add(image.Pt(0, aboutHeight+gap))
	}
	return c.withSwitches(items)
}

func around(index, count int) int { return (index + count) % count }

func (c *Cabinet) stepSeed(by int) { c.seed = 1 + around(c.seed-1+by, match.MaxSeed) }

// stack places items down an area, from some way below its top.
func stack(area image.Rectangle, below int, items ...item) []item {
	for i := range items {
		top := area.Min.Y + below + i*(itemHeight+gap)
		items[i].area = image.Rect(area.Min.X, top, area.Max.X, top+itemHeight)
	}
	return items
}

// withSwitches adds a line for sound and full screen.
func (c *Cabinet) withSwitches(items []item) []item {
	line := items[len(items)-1].area.Add(image.Pt(0, itemHeight+gap))
	sound := item{area: line, label: "Sound is off", press: c.toggleSound}
	if c.Sound.On() {
		sound.label = "Sound is on"
	}
	if c.options.ToggleFullScreen == nil {
		return append(items, sound)
	}
	sound.area = column(line, 0, 2)
	return append(items, sound, item{area: column(line, 1, 2), label: "Full screen", press: c.options.ToggleFullScreen})
}

// column is one of several equal parts of an area, a gap apart.
func column(area image.Rectangle, index, count int) image.Rectangle {
	span := area.Dx() + gap
	return image.Rect(area.Min.X+index*span/count, area.Min.Y, area.Min.X+(index+1)*span/count-gap, area.Max.Y)
}

func (c *Cabinet) navigate(input Input) {
	items := c.items()
	focused := items[c.focus]
	by := 1
	if input.Pressed&(match.Up|match.Left) != 0 {
		by = -1
	}
	switch {
	case input.Confirm && focused.press != nil:
		focused.press()
	case input.Confirm:
		c.startMatch()
	case input.Pressed&(match.Left|match.Right) != 0 && focused.step != nil:
		focused.step(by)
	case input.Pressed&^match.Fire != 0:
		c.focus = around(c.focus+by, len(items))
	case !c.tap(items, input):
		return
	}
	c.Sound.Play(synth.Select, 0, 0)
}

// tap acts on the item under a new pointer, and reports whether there was one.
func (c *Cabinet) tap(items []item, input Input) bool {
	for i, it := range items {
		if !input.tapped(it.area) {
			continue
		}
		switch c.focus = i; {
		case it.press != nil:
			it.press()
		case it.tabs != nil:
			for tab := range it.tabs {
				if input.tapped(column(it.area, tab, len(it.tabs))) {
					it.step(tab - int(c.game))
				}
			}
		case input.tapped(column(it.area, 0, 2)):
			it.step(-1)
		default:
			it.step(1)
		}
		return true
	}
	return false
}
