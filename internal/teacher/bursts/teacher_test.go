package bursts

import (
	"math/bits"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// protocolOf changes the defaults by "name=value", if that is not empty.
func protocolOf(t *testing.T, text string, seed int) *Protocol {
	p := setting.Defaults[Protocol]()
	p.Electrodes, p.Seed = 7, seed
	if name, value, given := strings.Cut(text, "="); given {
		if err := setting.Set(&p, name, value); err != nil {
			t.Fatal(err)
		}
	}
	return &p
}

func TestOnlyTheWeightiestEnabledEventGetsABurst(t *testing.T) {
	all := game.Failure | game.Success | game.Mistake
	for _, test := range []struct {
		settings string
		events   game.Event
		kind     Kind
		bins     int
		dose     float64
	}{
		{"", all, Noise, 80, 1},
		{"", game.Success, Pattern, 20, 1},
		{"", game.Mistake, Noise, 30, 0.375},
		{"feedback=pattern", all, Pattern, 20, 1},
		{"feedback=pattern", game.Mistake, "", 0, 0},
		{"feedback=noise", game.Success, "", 0, 0},
		{"feedback=none", all, "", 0, 0},
		{"missNoise=false", game.Mistake, "", 0, 0},
		{"swapBursts=true", all, Pattern, 80, 1},
		{"failureDose=2.5", game.Failure, Noise, 80, 2.5},
	} {
		var b Burst
		new(Teacher).Answer(&b, test.events, protocolOf(t, test.settings, 1), new(num.NewRand(1)))
		if b.Kind != test.kind || len(b.Pulses) != test.bins || b.Dose != test.dose {
			t.Errorf("%q after %+v sent %d bins of %q at dose %v",
				test.settings, test.events, len(b.Pulses), b.Kind, b.Dose)
		}
	}
}

func TestEveryShapeOfNoiseHasTheSameDose(t *testing.T) {
	for text, wantRepeated := range map[string]float64{
		"": 0.5, "frozenNoise=0.5": 0.75, "frozenNoise=1": 1, "synchronousNoise=true": 0.5,
	} {
		pulsed, repeated := 0.0, 0.0
		for seed := range 10 {
			p, rand := protocolOf(t, text, seed), num.NewRand(seed)
			first, second := make([]uint8, 1000), make([]uint8, 1000)
			p.fillNoise(first, &rand)
			p.fillNoise(second, &rand)
			for bin := range first {
				pulsed += float64(bits.OnesCount8(first[bin])) / 70_000
				repeated += float64(7-bits.OnesCount8(first[bin]^second[bin])) / 70_000
			}
		}
		if pulsed < 0.48 || pulsed > 0.52 || repeated < wantRepeated-0.02 || repeated > wantRepeated+0.02 {
			t.Errorf("%q pulses %.3f of its places and repeats %.3f", text, pulsed, repeated)
		}
	}
}
