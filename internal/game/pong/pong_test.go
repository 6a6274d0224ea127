package pong

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

func TestReturnAndMiss(t *testing.T) {
	for _, test := range []struct {
		y    float64
		want Events
	}{{0.62, Events{Returned: true}}, {0.63, Events{Missed: true}}} {
		g := New(setting.Defaults[Rules](), 1)
		g.Y, g.Drift = test.y, 0
		for g.Last == (Events{}) {
			g.Step(Wait)
		}
		if g.Tick != 25 || g.Last != test.want || g.Incoming != test.want.Missed || (g.X == 1) != test.want.Missed {
			t.Errorf("a ball at height %v gave %+v", test.y, g)
		}
	}
}

func TestBands(t *testing.T) {
	g := New(setting.Defaults[Rules](), 1)
	g.Paddle, g.X = 0.2, 0.25
	for y, want := range map[float64]int{0: 2, 0.19: 3, 0.21: 4, 0.33: 5, 1: 7} {
		g.Y = y
		if electrode, closeness := g.Sense(); electrode != want || closeness != 0.75 {
			t.Errorf("height %v gave electrode %d at closeness %v, want %d at 0.75", y, electrode, closeness, want)
		}
	}
	g.Rules.AbsoluteHeight, g.Y = true, 0.21
	if electrode, _ := g.Sense(); electrode != 1 {
		t.Errorf("absolute height 0.21 gave electrode %d", electrode)
	}
}

func TestEverythingStaysInTheCourt(t *testing.T) {
	g, rand := New(setting.Defaults[Rules](), 2), num.NewRand(2)
	for range 50_000 {
		g.Step(rand.IntN(Actions))
		if err := g.Check(); err != nil || math.Abs(g.Paddle-0.5) > 0.375 || math.Abs(g.Drift) > 0.03 {
			t.Fatalf("%v: %+v", err, g)
		}
	}
}
