package compassfig

import (
	"math"
	"math/cmplx"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

var tuning = ring.Tuning{
	GainEE: 2.69, GainEO: 2.33, GainOE: 2.82, InhibitionE: 3.19, InhibitionO: 2.68, BiasE: -1, BiasO: 1.37, Turn: -0.38,
}

func TestTheStandInSettlesIntoARingWhoseCellsDoNotOverlap(t *testing.T) {
	r, err := compassRing{Settings: setting.Defaults[compassSettings]()}.wire()
	if err != nil {
		t.Fatal(err)
	}
	s, _ := settle(r)
	for i, place := range s.settled {
		if radius := cmplx.Abs(place); radius < 0.55 || radius > 0.9 {
			t.Errorf("cell %d is at radius %.2f", i, radius)
		}
		for j := range i {
			if cmplx.Abs(place-s.settled[j]) < 0.7*spacing {
				t.Errorf("cells %d and %d overlap", i, j)
			}
		}
	}
}

func TestAFlyInTheDarkKnowsWhereHomeIsAfterATurn(t *testing.T) {
	settings := setting.Defaults[compassSettings]()
	settings.Light, settings.Wander = false, false
	opened, err := compassOpening{compassRing{Settings: settings}, tuning.Values()}.open()
	if err != nil {
		t.Fatal(err)
	}
	_, _ = compassChange{opened.Compass, settings, tuning.Values()}.apply()
	_, _ = compassSteering{Compass: opened.Compass, Degrees: 270}.apply()
	frame, _ := compassAdvance{opened.Compass, opened.Ready + 40, 1}.apply()
	misses := opened.Compass.Value.misses
	if math.Abs(frame.Heading+90) > 1 || frame.Miss > 10 || frame.Turning || len(misses) != 9 {
		t.Errorf("it faces %.0f°, errs by %.0f°, and was read at %v", frame.Heading, frame.Miss, misses)
	}
}

func TestAReadersTuningAppliesOnlyToItsOwnRing(t *testing.T) {
	settings, theirs := setting.Defaults[compassSettings](), tuning
	theirs.Turn = 1
	settings.Retuned, _ = settings.retuning(theirs)
	if got, own, _ := settings.tuning(tuning.Values()); got != theirs || !own {
		t.Errorf("its own ring gets %+v", got)
	}
	settings.Wiring = graph.Rewired
	if got, own, _ := settings.tuning(tuning.Values()); got != tuning || own {
		t.Errorf("another ring gets %+v", got)
	}
	settings.Retuned = "{"
	if _, _, err := settings.tuning(tuning.Values()); err == nil || !strings.Contains(err.Error(), "retuned") {
		t.Errorf("got %v", err)
	}
}
