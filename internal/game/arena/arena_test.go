package arena

import (
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
)

func newGame(imps ...Imp) *Game {
	g := New(setting.Defaults[Rules](), 1)
	copy(g.Imps[:], imps)
	return g
}

func TestTimeline(t *testing.T) {
	g := newGame()
	var appeared, struck []int
	for alive := [2]bool{}; g.Tick < 80; {
		if g.Step(Wait) == game.Failure {
			struck = append(struck, g.Tick)
		}
		for slot := range alive {
			if g.Imps[slot].Alive && !alive[slot] {
				appeared = append(appeared, g.Tick)
			}
			alive[slot] = g.Imps[slot].Alive
		}
	}
	if [3]int(appeared) != [3]int{1, 20, 70} || [2]int(struck) != [2]int{59, 78} || g.Health != 60 {
		t.Errorf("imps appeared at %v and struck at %v, leaving %d health", appeared, struck, g.Health)
	}
	for g.Hits < 5 {
		g.Step(Wait)
	}
	if !g.Last.Died || g.Deaths != 1 || g.Health != FullHealth {
		t.Errorf("after five hits: %+v", g)
	}
}

func TestSectors(t *testing.T) {
	rules := setting.Defaults[Rules]()
	for bearing, want := range map[float64]string{
		0: "C", 8: "C", -8: "C", 8.1: "L1", 35: "L1", -35: "R1", -35.1: "R2", 90: "L2", 90.1: "L3",
		180: "L3", -179: "R3",
	} {
		if got := ElectrodeNames[rules.Sector(bearing)]; got != want {
			t.Errorf("bearing %v is in %s, want %s", bearing, got, want)
		}
	}
}

func TestTheNearestImpIsSensedAndTheNearestInAimIsShot(t *testing.T) {
	g := newGame(Imp{Alive: true, Bearing: 7, Distance: 8}, Imp{Alive: true, Bearing: -175, Distance: 4.95})
	if electrode, closeness := g.Sense(); electrode != 6 || closeness < 0.4999 || closeness > 0.5001 {
		t.Errorf("sensed electrode %d at closeness %v", electrode, closeness)
	}
	if events := g.Step(Fire); events != game.Success || g.Imps[0].Due != 12 {
		t.Errorf("the shot gave %+v, and the imp is due at %d", events, g.Imps[0].Due)
	}
	if events := g.Step(Fire); events != game.Mistake {
		t.Errorf("the second shot gave %+v", events)
	}
	if g.Step(Left); g.Imps[1].Bearing != 173 || g.Heading != 12 {
		t.Errorf("a left turn left the bearing at %v and the heading at %v", g.Imps[1].Bearing, g.Heading)
	}
}

func TestDistanceTiesGoToTheFirstImp(t *testing.T) {
	if g := newGame(Imp{Alive: true, Bearing: 50, Distance: 5}, Imp{Alive: true, Distance: 5}); g.Nearest() != 0 {
		t.Errorf("imp %d is nearest", g.Nearest())
	}
}
