package match

import "github.com/small-brains/small-brains/internal/game/maze"

// Buttons is a set of a game's controls.
type Buttons uint8

// The buttons. The first four have the bits of the maze's directions.
const (
	Up Buttons = 1 << iota
	Right
	Down
	Left
	Fire
)

// A Pad turns a person's presses, which come at any time, into one choice a tick.
type Pad struct {
	held, tapped Buttons
	heldTicks    int
	latest       Buttons // the latest direction pressed
}

// Set gives the buttons that are down, and those that went down since the previous call.
func (p *Pad) Set(held, pressed Buttons) {
	p.held, p.tapped = held, p.tapped|pressed
	if direction := pressed &^ Fire; direction != 0 {
		p.latest, p.heldTicks = direction&-direction, 0
	} else if direction := held &^ Fire; p.latest == 0 {
		p.latest = direction & -direction
	}
}

// direction is the latest one asked for, which stands until another is.
func (p *Pad) direction(otherwise maze.Direction) maze.Direction {
	for d := range maze.Direction(maze.Directions) {
		if p.latest == 1<<d {
			return d
		}
	}
	return otherwise
}

// action is the index of the button to obey this tick, or len(buttons) for none. No tap is lost, however
// short, and a held direction repeats only after patience ticks, so that a tap moves one step.
func (p *Pad) action(patience int, buttons ...Buttons) int {
	p.heldTicks++
	for i, button := range buttons {
		if p.tapped&button != 0 {
			p.tapped &^= button
			return i
		}
	}
	held := p.held
	if held&p.latest != 0 {
		held &= p.latest | Fire // of two opposed directions, the newer wins
	}
	for i, button := range buttons {
		if held&button != 0 && (button == Fire || p.heldTicks > patience) {
			return i
		}
	}
	return len(buttons)
}
