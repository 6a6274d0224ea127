package arcade

import (
	"image"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/scene"
)

// Measures in pixels of the picture.
const (
	gap    = 6
	margin = 8

	titleHeight   = 58
	previewHeight = scene.Height + 46 // with the rules beneath it
	panelHeight   = 5*(itemHeight+gap) + aboutHeight
	barHeight     = 24
	nameHeight    = 20
	padHeight     = 64

	cardWidth   = 280
	cardHeading = 34
	cardScores  = 70
)

// Resize gives the window's size, in any unit.
func (c *Cabinet) Resize(width, height int) {
	// A sliver of a window is letterboxed, which bounds the picture's memory.
	width, height = max(width, 1), max(height, 1)
	c.window = image.Pt(min(width, 3*height), min(height, 3*width))
}

func (c *Cabinet) portrait() bool { return c.window.Y > c.window.X }

// pair is the size of two things side by side, or stacked in a portrait window.
func (c *Cabinet) pair(first, second image.Point) image.Point {
	if c.portrait() {
		return image.Pt(max(first.X, second.X), first.Y+gap+second.Y)
	}
	return image.Pt(first.X+2*gap+second.X, max(first.Y, second.Y))
}

// content is the size of what the current screen shows.
func (c *Cabinet) content() image.Point {
	if c.screen == choosing {
		return c.pair(image.Pt(scene.Width, previewHeight), image.Pt(scene.Width, panelHeight)).
			Add(image.Pt(0, titleHeight))
	}
	side := c.board().Add(image.Pt(0, nameHeight))
	size := c.pair(side, side).Add(image.Pt(0, barHeight))
	if c.hasPads() {
		size.Y += gap + padHeight
	}
	return size
}

func (c *Cabinet) board() image.Point {
	if c.match.Opponent.Game == match.Maze {
		return image.Pt(scene.MazeWidth, scene.MazeHeight)
	}
	return image.Pt(scene.Width, scene.Height)
}

func (c *Cabinet) hasPads() bool { return c.fingers.touched && c.match.Opponent.Game != match.Maze }

// Size is the picture's: the smallest of the window's shape that holds the current screen.
func (c *Cabinet) Size() image.Point {
	least := c.content().Add(image.Pt(2*margin, 2*margin))
	return image.Pt(max(least.X, least.Y*c.window.X/c.window.Y), max(least.Y, least.X*c.window.Y/c.window.X))
}

func (c *Cabinet) centred(size image.Point) image.Rectangle {
	return sized(c.Size().Sub(size).Div(2), size)
}

func sized(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (c *Cabinet) placeMenu() (preview, panel image.Rectangle) {
	all := c.centred(c.content())
	preview = sized(all.Min.Add(image.Pt(0, titleHeight)), image.Pt(scene.Width, scene.Height))
	corner := image.Pt(all.Max.X-scene.Width, preview.Min.Y)
	if c.portrait() {
		corner.Y = all.Max.Y - panelHeight
	}
	return preview, sized(corner, image.Pt(scene.Width, panelHeight))
}

type matchPlaces struct {
	bar, pause, you, brain image.Rectangle
	pads                   []pad
}

// placeMatch puts the person on the left, or in a portrait window below, near the thumbs.
func (c *Cabinet) placeMatch() (places matchPlaces) {
	all, board := c.centred(c.content()), c.board()
	places.bar = sized(all.Min, image.Pt(all.Dx(), barHeight-gap))
	places.pause = sized(all.Min, image.Pt(48, barHeight-gap))
	first := sized(all.Min.Add(image.Pt(0, barHeight+nameHeight)), board)
	places.you, places.brain = first, first.Add(image.Pt(board.X+2*gap, 0))
	if c.portrait() {
		places.you, places.brain = first.Add(image.Pt(0, board.Y+gap+nameHeight)), first
	}
	if !c.hasPads() {
		return places
	}
	row := image.Rect(all.Min.X, all.Max.Y-padHeight, all.Max.X, all.Max.Y)
	if c.match.Opponent.Game == match.Pong {
		places.pads = []pad{{column(row, 0, 2), "▲", match.Up}, {column(row, 1, 2), "▼", match.Down}}
	} else {
		places.pads = []pad{
			{column(row, 0, 4), "◀", match.Left},
			{column(row, 1, 4), "▶", match.Right},
			{column(row, 1, 2), "FIRE", match.Fire},
		}
	}
	return places
}

// card is the inside of the card shown when a match is paused or over.
func (c *Cabinet) card() image.Rectangle {
	height := cardHeading + 3*(itemHeight+gap) + itemHeight
	if c.screen == finished {
		height += cardScores - itemHeight - gap
	}
	return c.centred(image.Pt(cardWidth, height))
}
