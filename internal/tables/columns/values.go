package columns

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A float64 holds every whole number up to MaxFloat64ID, and a float32 up to MaxFloat32ID.
const (
	MaxFloat64ID = 1 << 53
	MaxFloat32ID = 1 << 24
)

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// A decimal is an unsigned number as it was written, with a point or a comma, and perhaps a signed exponent.
type decimal struct {
	text, whole, fraction string
	scientific            bool
	exponent              int
	value                 float64
}

func parseDecimal(text string) (d decimal, ok bool) {
	d.text, d.whole = text, text
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		// Without its sign, 1e5 is as likely a name.
		power, err := strconv.Atoi(text[at+1:])
		if err != nil || allDigits(text[at+1:]) && !strings.ContainsAny(text, ".,") {
			return d, false
		}
		d.whole, d.scientific, d.exponent = text[:at], true, power
	}
	if at := strings.IndexAny(d.whole, ".,"); at >= 0 {
		if d.whole, d.fraction = d.whole[:at], d.whole[at+1:]; !allDigits(d.fraction) {
			return d, false
		}
	}
	if !allDigits(d.whole) {
		return d, false
	}
	var err error
	d.value, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return d, err == nil
}

// mayBeThousands is whether the mark could be a thousands separator, as in 1,000 and 1.000.
func (d decimal) mayBeThousands() bool {
	return !d.scientific && len(d.fraction) == 3 && len(d.whole) <= 3 && d.whole[0] != '0'
}

// hasAllDigits is whether no digit before the point can have been rounded away. R writes 100000 as 1e+05, but only
// where that is exact and shorter.
func (d decimal) hasAllDigits() bool {
	fromR := strings.Contains(d.text, "e") && len(d.fraction) <= 1 && d.exponent >= 5 && d.exponent < 9
	return d.value <= MaxFloat64ID && (len(d.fraction) >= d.exponent || fromR)
}

// ID gives the id that a value spells. Names stay as they are, and a number that a data frame wrote as 86.0 or 1e+05
// gets its digits back. One that may have lost some is an error.
func ID(text string) (string, error) {
	if text == "" {
		return "", errors.New("is empty")
	}
	if allDigits(text) {
		return text, nil
	}
	switch d, isNumber := parseDecimal(text); {
	case isNumber && !d.hasAllDigits():
		return "", fmt.Errorf("%.40q has been rounded, and could be any of many cells: %s", text, savedAgain)
	case isNumber && d.mayBeThousands(), isGrouped(text):
		return "", fmt.Errorf("%.40q seems to have a thousands separator: save ids in plain digits", text)
	case isNumber && d.value == math.Trunc(d.value):
		return strconv.FormatFloat(d.value, 'f', 0, 64), nil
	}
	return text, nil
}

// isGrouped is whether text is digits in groups of three, as in 1,571,863,634.
func isGrouped(text string) bool {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",.' \u00a0\u202f", r) })
	return len(groups) > 1 && len(groups[0]) <= 3 && allDigits(strings.Join(groups, "")) &&
		count(groups[1:], func(group string) bool { return len(group) != 3 }) == 0
}

// Integers gives a column of ids that must be whole numbers.
func Integers(batch Batch, column int, name string) ([]int64, error) {
	if values := batch.Int64s(column); values != nil {
		return values, nil
	}
	values := make([]int64, batch.Len())
	for row := range values {
		id, err := ID(batch.Text(column, row))
		if err != nil {
			return nil, fmt.Errorf("%s: %s %w", batch.Place(row), name, err)
		}
		if values[row], err = strconv.ParseInt(id, 10, 64); err != nil {
			return nil, fmt.Errorf("%s: %s must be a whole number, not %.40q", batch.Place(row), name, id)
		}
	}
	return values, nil
}

// Count reads a weight, which may have a sign or a fraction.
func Count(text string) (float64, error) {
	if whole := strings.TrimSuffix(text, ".0"); allDigits(whole) && len(whole) < 10 {
		value, err := strconv.Atoi(whole)
		return float64(value), err
	}
	sign := 1.0
	unsigned, negative := strings.CutPrefix(strings.Replace(text, "−", "-", 1), "-")
	if negative {
		sign = -1
	}
	switch d, isNumber := parseDecimal(strings.TrimPrefix(unsigned, "+")); {
	case text == "":
		return 0, errors.New("is empty")
	case !isNumber:
		return 0, fmt.Errorf("must be a number in plain digits, not %.40q", text)
	case d.mayBeThousands():
		return 0, fmt.Errorf("%.40q may have a thousands separator or a decimal mark: save it without", text)
	case strings.Contains(text, "E") && !d.hasAllDigits():
		return 0, fmt.Errorf("%.40q has been rounded by a spreadsheet: save it in plain digits", text)
	default:
		return sign * d.value, nil
	}
}

// Point reads a position as Arrow and JSON write it, [1,2,3], as NumPy does, [1 2 3], or as neuPrint once did,
// {'coordinates': [1, 2, 3], ...}. Empty text gives nil.
func Point(text string) (*[3]float64, error) {
	list := text
	if _, after, found := strings.Cut(text, "coordinates"); found {
		_, after, _ = strings.Cut(after, "[")
		list, _, _ = strings.Cut(after, "]")
	}
	fields := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune("[](),; ", r) })
	if len(fields) == 0 {
		return nil, nil
	}
	var point [3]float64
	sound := len(fields) == len(point)
	for axis := 0; sound && axis < len(point); axis++ {
		value, err := strconv.ParseFloat(fields[axis], 64)
		point[axis], sound = value, err == nil && math.Abs(value) <= math.MaxInt32
	}
	if !sound {
		return nil, fmt.Errorf("must be [x, y, z] or empty, not %.40q", text)
	}
	return &point, nil
}
