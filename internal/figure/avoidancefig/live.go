// Package avoidancefig exports what the figure of the dish with no teacher asks of Go: "avoidance.new",
// "avoidance.configure" and, once a frame, "avoidance.advance".
package avoidancefig

import (
	"errors"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/scene"
)

type avoidanceSettings struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Culture" help:"seed of the culture and its game"`
	untaught.Settings
}

func (s *avoidanceSettings) check() error {
	if s.Coding.Code != untaught.Defaults().Coding.Code {
		return errors.New("this figure draws only the usual code: lab avoidance run has the others")
	}
	return s.Check()
}

// An untaughtDish is a culture at play, with what its figure remembers.
type untaughtDish struct {
	*untaught.Loop
	history history
	court   *scene.Pong
	// upper is the pool that is drawn above the other: the one that means Up until they are swapped.
	upper int
	// glow is each cell's brightness, and shown and clock the totals and display time, at the previous frame.
	glow  [avoidance.Cells]float64
	shown metrics.Totals
	clock float64
}

type avoidanceChange struct {
	Dish     api.Handle[untaughtDish] `json:"dish"`
	Settings avoidanceSettings        `json:"settings"`
}

type avoidanceAdvance struct {
	Dish api.Handle[untaughtDish] `json:"dish"`
	// A step is a tick, with any burst that follows it.
	Steps   int     `json:"steps"`
	Clock   float64 `json:"clock"`
	Between float64 `json:"between"`
}

func init() {
	api.ExportSettings[avoidanceSettings]("avoidance")
	api.Export("avoidance.new", func(s avoidanceSettings) (none api.Handle[untaughtDish], _ error) {
		if err := s.check(); err != nil {
			return none, err
		}
		return api.Hold(newDish(s)), nil
	})
	api.Export("avoidance.configure", func(c avoidanceChange) (api.None, error) {
		err := c.Settings.check()
		if err == nil {
			c.Dish.Value.Configure(c.Settings.Settings)
		}
		return api.None{}, err
	})
	api.Export("avoidance.advance", func(a avoidanceAdvance) (avoidanceFrame, error) {
		d := a.Dish.Value
		for range a.Steps {
			d.Tick()
			d.history.follow(d.Loop)
		}
		return d.frame(a), nil
	})
}

func newDish(s avoidanceSettings) *untaughtDish {
	d := &untaughtDish{Loop: untaught.New(s.Settings, s.Seed), court: scene.NewPong()}
	if d.upper = d.UpPool(); s.Motor.SwapPools {
		d.upper = 1 - d.upper
	}
	d.history.follow(d.Loop)
	return d
}
