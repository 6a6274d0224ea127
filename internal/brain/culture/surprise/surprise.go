// Package surprise is the dish's predictor of feedback bursts: a small mixture of templates, learned
// online by hard expectation-maximisation. It sees the pulses that are sent, never the cells' spikes.
package surprise

import (
	"fmt"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// Params are the predictor's constants.
type Params struct {
	Templates    int     `json:"templates" default:"3" range:"1,8" label:"Templates" help:"kinds of burst that the predictor can remember"`
	TemplateRate float64 `json:"templateRate" default:"0.25" range:"0,1" step:"0.05" label:"Template learning rate" help:"share of the way that the winning template moves toward a burst"`
	TemplateClip float64 `json:"templateClip" default:"0.02" range:"0.001,0.5" step:"0.01" label:"Template clip" help:"a template's probabilities stay this far from 0 and 1"`
}

// A Burst holds 1 for a pulse and 0 for none, bin after bin, electrode by electrode.
type Burst []float64

// Unpack refills the burst from bytes, one a bin, whose bit e stands for electrode e.
func (b Burst) Unpack(pulses []uint8, electrodes int) Burst {
	size := len(pulses) * electrodes
	b = slices.Grow(b[:0], size+8)[:size+8]
	for bin, set := range pulses {
		// Writing all eight is quicker than a loop; the next bin overwrites the surplus.
		to := (*[8]float64)(b[bin*electrodes:])
		bit := func(e int) float64 { return float64(int64(set >> e & 1)) }
		to[0], to[1], to[2], to[3] = bit(0), bit(1), bit(2), bit(3)
		to[4], to[5], to[6], to[7] = bit(4), bit(5), bit(6), bit(7)
	}
	return b[:size]
}

// A Template holds the predicted chance of a pulse at each place of a [Burst].
type Template []float64

// Grow extends a template to the given size with even odds.
func (t Template) Grow(size int) Template {
	for len(t) < size {
		t = append(t, 0.5)
	}
	return t
}

// Bits is the burst's surprise under the template's first columns: −log₂ Π θˣ(1−θ)¹⁻ˣ.
func (t Template) Bits(burst Burst) float64 {
	// Each factor is ±(θ + x − 1). Products are far cheaper than logarithms, and are rescaled before
	// they can underflow.
	const rescaleBits, rescale = 512, 0x1p512
	product, bits := 1.0, 0.0
	for t = t[:len(burst)]; len(t) >= 7 && len(burst) >= 7; t, burst = t[7:], burst[7:] {
		product *= (t[0] + burst[0] - 1) * (t[1] + burst[1] - 1) * (t[2] + burst[2] - 1) * (t[3] + burst[3] - 1) *
			((t[4] + burst[4] - 1) * (t[5] + burst[5] - 1) * (t[6] + burst[6] - 1))
		if math.Abs(product) < 1/rescale {
			product, bits = product*rescale, bits+rescaleBits
		}
	}
	for i, x := range burst {
		product *= t[i] + x - 1
	}
	return bits - num.Log2(math.Abs(product))
}

// Learn moves the template's first columns toward a burst.
func (t Template) Learn(burst Burst, rate, clip float64) {
	// Positive numbers order as their bits do, and integers are clamped with neither a branch nor a call.
	floor, ceiling := int64(math.Float64bits(clip)), int64(math.Float64bits(1-clip))
	moved := func(p, x float64) float64 {
		return math.Float64frombits(uint64(min(ceiling, max(floor, int64(math.Float64bits(p+rate*(x-p)))))))
	}
	for ; len(t) >= 4 && len(burst) >= 4; t, burst = t[4:], burst[4:] {
		t[0], t[1] = moved(t[0], burst[0]), moved(t[1], burst[1])
		t[2], t[3] = moved(t[2], burst[2]), moved(t[3], burst[3])
	}
	for i, x := range burst {
		t[i] = moved(t[i], x)
	}
}

// A Model is the mixture's whole state. The zero value has seen nothing.
type Model struct {
	Templates []Template `json:"templates,omitempty"`
	// Wins counts the bursts that each template has won.
	Wins []int `json:"wins,omitempty"`
}

const maxTemplates = 8

// Observe scores a burst and then learns from it. The score is u = −log₂ Σ πₖ·P(burst | θₖ) for each
// electrode and bin, at most 1, with πₖ ∝ winsₖ + 1.
func (m *Model) Observe(burst Burst, p Params) (u float64) {
	for len(m.Templates) < p.Templates {
		m.Templates, m.Wins = append(m.Templates, Template{}), append(m.Wins, 0)
	}
	var cost [maxTemplates]float64
	winner, weight := 0, 0.0
	for k := range p.Templates {
		m.Templates[k] = m.Templates[k].Grow(len(burst))
		cost[k] = float64(len(burst)) // a template that has never won still holds even odds
		if m.Wins[k] > 0 {
			cost[k] = m.Templates[k].Bits(burst) - num.Log2(float64(m.Wins[k]+1))
		}
		weight += float64(m.Wins[k] + 1)
		if cost[k] < cost[winner] {
			winner = k
		}
	}
	relative := 0.0
	for k := range p.Templates {
		relative += num.Exp(math.Ln2 * (cost[winner] - cost[k]))
	}
	m.Templates[winner].Learn(burst, p.TemplateRate, p.TemplateClip)
	m.Wins[winner]++
	return min(1, max(0, (cost[winner]-num.Log2(relative/weight))/float64(len(burst))))
}

// Clone copies the model.
func (m *Model) Clone() Model {
	clone := Model{Wins: slices.Clone(m.Wins)}
	for _, template := range m.Templates {
		clone.Templates = append(clone.Templates, append(Template{}, template...))
	}
	return clone
}

// Check says what is wrong with a model that came from a file.
func (m *Model) Check() error {
	if len(m.Templates) != len(m.Wins) || len(m.Wins) > maxTemplates {
		return fmt.Errorf("templates and wins must be equally many, %d at most, not %d and %d",
			maxTemplates, len(m.Templates), len(m.Wins))
	}
	const least = 0.0009 // just under the smallest clip
	for k, template := range m.Templates {
		if m.Wins[k] < 0 {
			return fmt.Errorf("wins[%d] must not be negative", k)
		}
		if i := slices.IndexFunc(template, func(p float64) bool { return !(p > least && p < 1-least) }); i >= 0 {
			return fmt.Errorf("templates[%d][%d] must be from 0.001 to 0.999, not %v", k, i, template[i])
		}
	}
	return nil
}
