package mazegame

import (
	"math"
	"math/bits"
	"testing"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

func TestThePotentialFollowsItsFormula(t *testing.T) {
	lanes, _ := Defaults().Open(1)
	l, kinds := lanes.Games[0].(*lane), map[string]int{}
	greedy := l.Script(Greedy)
	for course := range 20 {
		for l.Start(course); l.Step(greedy(nil, nil)) == 0; {
			danger := senses.Assess(&l.board)
			safety, exits := float64(danger.Distance)/12, float64(bits.OnesCount8(danger.Open))
			kind, want := "near", safety+0.6*(1-safety)*(exits-1)/3
			if l.board.Fright > 0 {
				kind, want = "fright", 0
			} else if safety >= 1 {
				kind, want = "far", 1
			}
			kinds[kind]++
			if got, _ := l.Shape(0.6); math.Abs(got-want) > 1e-12 {
				t.Fatalf("%+v: got %v, want %v", danger, got, want)
			}
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the states met were %v", kinds)
	}
}
