package report

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"

	"github.com/small-brains/small-brains/internal/study"
)

// text is escaped text, without the characters that XML forbids.
func text(words string) g.Node {
	return g.Text(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, words))
}

func unbroken(words string) string { return strings.ReplaceAll(words, " ", "\u00a0") }

func shortened(words string, most int) string {
	if letters := []rune(words); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return words
}

func label(condition study.Condition) string {
	if condition.Group == "" {
		return condition.Label
	}
	return condition.Group + ": " + condition.Label
}

// A tag is a verdict in a word or two.
type tag struct {
	text   string
	colour colour
}

func tagOf(verdict string) tag {
	switch verdict {
	case study.Helps:
		return tag{"wiring helps", positive}
	case study.Hinders:
		return tag{"wiring hinders", negative}
	}
	return tag{verdict, soft}
}

// A score is the measure that an audit judges, with the decimals that its values are given to.
type score struct {
	study.Measure
	decimals int
}

// decimalsFor gives the largest of some values three significant digits, and at least one decimal.
func decimalsFor(values []float64) int {
	const fewest, most = 1, 8
	var largest float64
	for _, value := range values {
		largest = max(largest, math.Abs(value))
	}
	if largest == 0 {
		return fewest
	}
	return min(most, max(fewest, 2-int(math.Floor(math.Log10(largest)))))
}

func (s score) heading() string { return strings.TrimSuffix(s.Label+", "+s.Unit, ", ") }

func (s score) number(value float64) string {
	digits := strconv.FormatFloat(math.Abs(value), 'f', s.decimals, 64)
	if value < 0 {
		return "−" + digits
	}
	return digits
}

func (s score) signed(value float64) string {
	if value > 0 {
		return "+" + s.number(value)
	}
	return s.number(value)
}

func (s score) interval(low, high float64) string {
	return unbroken(s.signed(low) + " to " + s.signed(high))
}

func (s score) difference(value float64) string {
	switch s.Unit {
	case "%":
		return s.signed(value) + " points"
	case "", "°":
		return s.signed(value) + s.Unit
	}
	return s.signed(value) + " " + strings.TrimSpace(s.Unit)
}

func pValue(p float64) string {
	if p < 0.001 {
		return "< 0.001"
	}
	return strconv.FormatFloat(p, 'f', 3, 64)
}

// grouped writes a count with commas. x/text's printer would add its tables to the page's module.
func grouped(count int) string {
	if count < 1000 {
		return strconv.Itoa(count)
	}
	return grouped(count/1000) + "," + strconv.Itoa(1000 + count%1000)[1:]
}
