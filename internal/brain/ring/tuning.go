package ring

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// A Tuning is the model's nine free numbers, and its choice of cue. E is the class of EPG cells, and O of all others.
type Tuning struct {
	// The gains scale each cell's contact-weighted mean of its senders in a class.
	GainEE float64
	GainEO float64
	GainOE float64
	GainOO float64
	// The inhibitions scale the mean activity of the EPG cells.
	InhibitionE float64
	InhibitionO float64
	BiasE       float64
	BiasO       float64
	// Turn is k: a turning rate ω drives left PEN cells by kω, and right ones by −kω.
	Turn float64
	// Cue is 0 if the landmark drives each EPG cell by its angle in the layout, or else the seed of random angles.
	Cue int
}

// The search's space has an axis for each free number, in the order of the fields.
const (
	freeNumbers         = 9
	biasEAxis, turnAxis = 6, 8
)

// tuningAt maps the unit cube onto the numbers' ranges. Since tanh is odd, negating the biases and k gives a mirror
// image that does as well, so BiasE need never be positive. The size of k is on a log scale, from 0.02 to 3, because
// rewired graphs do best near 0.1 and the fly's near 1.
func tuningAt(point []float64, turnSign float64, cue int) Tuning {
	within := func(i int, low, high float64) float64 { return num.Round(low + (high-low)*point[i]) }
	return Tuning{
		GainEE: within(0, 0, 3), GainEO: within(1, 0, 5), GainOE: within(2, 0, 5), GainOO: within(3, 0, 1),
		InhibitionE: within(4, 0, 5), InhibitionO: within(5, 0, 5),
		BiasE: within(biasEAxis, -5, 0), BiasO: within(7, -3, 3),
		Turn: num.Round(turnSign * 0.02 * num.Pow(150, point[turnAxis])), Cue: cue,
	}
}

// numbers names the free numbers.
func (t *Tuning) numbers() map[string]*float64 {
	return map[string]*float64{
		"gain_e_from_e": &t.GainEE, "gain_e_from_o": &t.GainEO, "gain_o_from_e": &t.GainOE, "gain_o_from_o": &t.GainOO,
		"inhibition_e": &t.InhibitionE, "inhibition_o": &t.InhibitionO, "bias_e": &t.BiasE, "bias_o": &t.BiasO,
		"turn": &t.Turn,
	}
}

// Values gives the tuning by name, as a study's result keeps it.
func (t Tuning) Values() map[string]float64 {
	values := map[string]float64{"cue": float64(t.Cue)}
	for name, number := range t.numbers() {
		values[name] = *number
	}
	return values
}

// TuningOf reads what [Tuning.Values] gave, and ignores other names.
func TuningOf(values map[string]float64) (Tuning, error) {
	const largest = 100
	t := Tuning{Cue: int(max(0, min(largest, values["cue"])))}
	numbers := t.numbers()
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		value, given := values[name]
		if !given || !(math.Abs(value) <= largest) {
			return Tuning{}, fmt.Errorf("a tuning needs %s, between -%d and %d", name, largest, largest)
		}
		*numbers[name] = value
	}
	return t, nil
}
