// Package arcade is the whole arcade but for its devices: menus, the flow of a match, and the picture on
// the screen. A host feeds a [Cabinet] input, and shows the picture and plays the sound that it makes.
package arcade

import (
	"fmt"
	"image"
	"slices"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

type screen int

const (
	choosing screen = iota
	counting
	playing
	paused
	finished
)

// Times in seconds.
const (
	countStep     = 0.7
	countFrom     = 3
	longestFrame  = 0.25 // a longer stall is not played out
	resultDelay   = 1.0  // the last moves stay in view, and a late key press chooses nothing
	ceaseFire     = 1.5  // a fire button chooses from the result's menu only after so long a rest
	noticeSeconds = 12
)

// A Cabinet is the arcade. Only its Sound is safe for concurrent use.
type Cabinet struct {
	Sound synth.Mixer

	options   Options
	opponents [3][]*match.Opponent // by game
	chosen    [3]int
	game      match.Game
	seed      int

	screen       screen
	clock, since float64 // now, and when the screen appeared
	firedAt      float64 // the last press of a fire button since the match ended, or when its result appeared
	preview      *match.Match
	match        *match.Match
	focus        int // an index into items
	notice       string
	noticeAt     float64
	fingers      fingers

	window            image.Point
	canvas, wallpaper *pixel.Canvas
	painted           appearance
}

// New makes a cabinet that offers the published brains.
func New(options Options) (*Cabinet, error) {
	published, err := match.Published(options.Circuit)
	if err != nil {
		return nil, err
	}
	c := &Cabinet{options: options, game: options.game(), seed: options.Seed, window: image.Pt(16, 9)}
	for _, opponent := range published {
		c.opponents[opponent.Game] = append(c.opponents[opponent.Game], opponent)
	}
	if err := options.Check(); err != nil {
		c.game, c.seed = max(c.game, match.Maze), 1
		c.Notify("The link was not followed in full: " + err.Error() + ".")
	}
	c.showMenu()
	return c, nil
}

// A Source is where a brain's file came from.
type Source int

// The sources. A file that the reader has just opened becomes the chosen opponent.
const (
	Opened Source = iota
	Shelf
	Build
)

// Add offers a checkpoint or a saved culture as an opponent. A bad file changes nothing but the notice.
func (c *Cabinet) Add(name string, data []byte, source Source) error {
	origin := [...]string{"From a file.", "From your shelf.", "Trained for this copy's own circuit."}[source]
	name = fmt.Sprintf("%.80s", name)
	opponent, err := match.Open(name, origin, data, c.options.Library, c.options.Pathway)
	if err != nil {
		c.Notify(fmt.Sprintf(`"%s" was not opened: %v.`, name, err))
		return err
	}
	game := opponent.Game
	c.opponents[game] = append(c.opponents[game], opponent)
	if source == Shelf {
		return nil
	}
	c.chosen[game] = len(c.opponents[game]) - 1
	if source == Opened {
		c.game = game
		c.Notify(fmt.Sprintf(`"%s" is your next opponent.`, name))
	}
	if c.screen == choosing {
		c.showMenu()
	}
	return nil
}

// Notify shows a message for a while.
func (c *Cabinet) Notify(message string) {
	c.notice, c.noticeAt = fmt.Sprintf("%.400s", message), c.clock
}

func (c *Cabinet) opponent() *match.Opponent { return c.opponents[c.game][c.chosen[c.game]] }

func (c *Cabinet) show(next screen) { c.screen, c.since, c.focus = next, c.clock, 0 }

func (c *Cabinet) showMenu() {
	c.show(choosing)
	c.startPreview(0)
}

// startPreview shows the chosen brain at play, on a seed that no match has.
func (c *Cabinet) startPreview(round int) {
	preview, err := match.New(c.opponent(), match.MaxSeed+1+round)
	if err != nil {
		c.Notify(err.Error())
		return
	}
	c.preview = preview
}

func (c *Cabinet) startMatch() {
	started, err := match.New(c.opponent(), c.seed)
	if err != nil {
		c.Notify(err.Error())
		return
	}
	c.match, c.notice = started, ""
	c.countDown()
}

func (c *Cabinet) countDown() {
	c.show(counting)
	c.Sound.Play(synth.Count, 0, 0)
}

func (c *Cabinet) count() int { return countFrom - int((c.clock-c.since)/countStep) }

// Update moves on by some seconds.
func (c *Cabinet) Update(seconds float64, input Input) {
	seconds = min(seconds, longestFrame)
	count := c.count()
	if c.clock += seconds; c.clock > c.noticeAt+noticeSeconds {
		c.notice = ""
	}
	if input.Sound {
		c.toggleSound()
	}
	if input.FullScreen && c.options.ToggleFullScreen != nil {
		c.options.ToggleFullScreen()
	}
	c.fingers.touched = c.fingers.touched ||
		slices.ContainsFunc(input.Pointers, func(p Pointer) bool { return p.Touch })
	switch c.screen {
	case choosing:
		c.playPreview(seconds)
		c.navigate(input)
	case counting, playing:
		c.play(seconds, input, count)
	case paused:
		if input.Back {
			c.countDown()
		} else {
			c.navigate(input)
		}
	case finished:
		if c.stillFiring(input) || !c.showsResult() {
			return
		}
		if input.Back {
			c.showMenu()
		} else {
			c.navigate(input)
		}
	}
}

func (c *Cabinet) showsResult() bool { return c.screen == finished && c.clock >= c.since+resultDelay }

// stillFiring reports a press that was meant for the match. Space, a gamepad's A and a finger on a pad all
// choose from menus too, and would dismiss the result unread.
func (c *Cabinet) stillFiring(input Input) bool {
	onPad := slices.ContainsFunc(c.placeMatch().pads, func(p pad) bool { return input.tapped(p.area) })
	if input.Pressed&match.Fire == 0 && !onPad || c.clock >= c.firedAt+ceaseFire {
		return false
	}
	c.firedAt = max(c.firedAt, c.clock)
	return true
}

func (c *Cabinet) playPreview(seconds float64) {
	if c.options.Still {
		return
	}
	var silence synth.Mixer
	if c.preview.Brain.Advance(seconds, &silence, 0); c.preview.Brain.Over() {
		c.startPreview(c.preview.Seed - match.MaxSeed)
	}
}

func (c *Cabinet) play(seconds float64, input Input, previousCount int) {
	places := c.placeMatch()
	if input.Back || input.Unfocused || input.tapped(places.pause.Inset(-8)) {
		c.show(paused)
		return
	}
	held, pressed := c.fingers.read(input.Pointers, places.pads, c.match.Opponent.Game == match.Maze)
	if c.screen == playing || c.match.Opponent.Game == match.Maze {
		c.match.Pad.Set(held|input.Held, pressed|input.Pressed)
	}
	switch {
	case c.screen == playing:
		if c.match.Advance(seconds, &c.Sound); c.match.Over() {
			c.show(finished)
			c.firedAt = c.clock + resultDelay
			c.Sound.Play([...]synth.Effect{synth.Lose, synth.Go, synth.Win}[c.match.Lead()+1], 0, resultDelay)
		}
	case c.count() <= 0:
		c.show(playing)
		c.Sound.Play(synth.Go, 0, 0)
	case c.count() < previousCount:
		c.Sound.Play(synth.Count, 0, 0)
	}
}

func (c *Cabinet) toggleSound() {
	c.Sound.Toggle()
	c.Sound.Play(synth.Success, 0, 0)
}
