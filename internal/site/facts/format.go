package facts

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/small-brains/small-brains/internal/study"
)

const (
	noDifference = "no detectable difference"
	maxDecimals  = 4
)

var english = message.NewPrinter(language.English)

// A Number prints as its text and keeps its value for checks.
type Number struct {
	Value float64
	text  string
}

func (n Number) String() string { return n.text }

// A style says how one measure's numbers are written.
type style struct {
	decimals int
	percent  bool
}

// styleFor shows about three significant digits of scale, unless decimals is given. Shares need no more
// than one decimal.
func styleFor(scale float64, unit string, decimals []int) style {
	s := style{percent: unit == "%"}
	switch {
	case len(decimals) > 0:
		s.decimals = decimals[0]
	case scale != 0:
		s.decimals = min(max(2-int(math.Floor(math.Log10(math.Abs(scale)))), 0), maxDecimals)
		if s.percent {
			s.decimals = min(s.decimals, 1)
		}
	}
	return s
}

func (s style) bare(value float64) string {
	text := english.Sprintf("%.*f", s.decimals, math.Abs(value))
	if value < 0 && strings.ContainsAny(text, "123456789") {
		return "−" + text
	}
	return text
}

func (s style) signed(value float64) string {
	text := s.bare(value)
	if value > 0 && strings.ContainsAny(text, "123456789") {
		return "+" + text
	}
	return text
}

func (s style) number(value float64) Number {
	if s.percent {
		return Number{value, s.bare(value) + "%"}
	}
	return Number{value, s.bare(value)}
}

func (s style) interval(summary study.Summary) string {
	return fmt.Sprint(s.number(summary.Low), " to ", s.number(summary.High))
}

func (s style) signedInterval(d study.Difference) string {
	return s.signed(d.Low) + " to " + s.signed(d.High)
}

// points is the unit of a difference between two shares.
func (s style) points() string {
	if s.percent {
		return " points"
	}
	return ""
}

func count(n int) Number { return style{}.number(float64(n)) }

// verbatim keeps a number's digits as its source wrote them, adding only separators and a true minus.
func verbatim(value float64, digits, unit string) Number {
	_, fraction, _ := strings.Cut(digits, ".")
	return style{decimals: len(fraction), percent: unit == "%"}.number(value)
}

func pValue(p float64) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return fmt.Sprintf("p = %.2g", p)
}
