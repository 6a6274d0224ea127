// Arcade plays the maze, the arena or Pong against a brain, in a desktop window or on a page.
// Package arcade holds the logic and the picture; this program connects them to Ebitengine's devices.
package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/small-brains/small-brains/internal/arcade"
)

// A host is the page or the desktop.
type host interface {
	// exchange runs before each frame's update, and may add to its input.
	exchange(cabinet *arcade.Cabinet, input *arcade.Input)
}

type game struct {
	host    host
	devices devices
	cabinet *arcade.Cabinet
	last    time.Time
	speaker speaker
	drawn   *ebiten.Image // Ebitengine replaces the screen with a blank one when its size changes
}

func run(h host, cabinet *arcade.Cabinet) error {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGame(&game{host: h, cabinet: cabinet, last: time.Now()})
}

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (g *game) Update() error {
	input := g.devices.read()
	g.host.exchange(g.cabinet, &input)
	now := time.Now()
	g.cabinet.Update(now.Sub(g.last).Seconds(), input)
	g.last = now
	if g.cabinet.Sound.On() && g.speaker.connect(&g.cabinet.Sound) != nil {
		g.cabinet.Sound.Toggle()
		g.cabinet.Notify("There is no sound, since no audio device could be opened.")
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	// Ebitengine leaves the graphics card idle while the screen is not written to.
	if screen == g.drawn && !g.cabinet.Changed() {
		return
	}
	g.drawn = nil
	// In the frame in which the cabinet changes its screen, the picture has another size than Layout gave.
	if picture := g.cabinet.Picture(); picture.Rect == screen.Bounds() {
		screen.WritePixels(picture.Pix)
		g.drawn = screen
	}
}

func (g *game) Layout(width, height int) (int, int) {
	g.cabinet.Resize(width, height)
	size := g.cabinet.Size()
	return size.X, size.Y
}
