package arcade

import (
	"image"
	"slices"

	"github.com/small-brains/small-brains/internal/arcade/match"
)

// Input is what the devices say in one frame.
type Input struct {
	// Held buttons are down; Pressed ones went down since the previous frame.
	Held, Pressed match.Buttons
	// These four were pressed since the previous frame. Back pauses and resumes.
	Confirm, Back, Sound, FullScreen bool
	Pointers                         []Pointer
	// Unfocused is set when the window does not have the reader's attention.
	Unfocused bool
}

// A Pointer is a finger on the screen, or the mouse with its button down.
type Pointer struct {
	// At is in pixels of the cabinet's picture.
	At           image.Point
	Began, Touch bool
}

func (in *Input) tapped(area image.Rectangle) bool {
	return slices.ContainsFunc(in.Pointers, func(p Pointer) bool { return p.Began && p.At.In(area) })
}

// A pad is a button on the screen.
type pad struct {
	area   image.Rectangle
	label  string
	button match.Buttons
}

// fingers turns pointers into buttons.
type fingers struct {
	touched bool // the reader has a touch screen, and so gets pads
	held    match.Buttons
	anchor  image.Point // where the swipe in progress began, or last turned
}

const swipeLength = 12 // pixels

func (f *fingers) read(pointers []Pointer, pads []pad, swiping bool) (held, pressed match.Buttons) {
	for _, pointer := range pointers {
		for _, pad := range pads {
			if pointer.At.In(pad.area.Inset(-gap / 2)) {
				held |= pad.button
			}
		}
	}
	pressed, f.held = held&^f.held, held
	if swiping && len(pointers) > 0 {
		pressed |= f.swipe(pointers[len(pointers)-1])
	}
	return held, pressed
}

func (f *fingers) swipe(pointer Pointer) match.Buttons {
	move := pointer.At.Sub(f.anchor)
	across, down := max(move.X, -move.X), max(move.Y, -move.Y)
	if !pointer.Began && max(across, down) < swipeLength {
		return 0
	}
	f.anchor = pointer.At
	switch {
	case pointer.Began:
		return 0
	case across > down && move.X > 0:
		return match.Right
	case across > down:
		return match.Left
	case move.Y > 0:
		return match.Down
	}
	return match.Up
}
