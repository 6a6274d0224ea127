// Package columns streams named columns out of a Feather or CSV table, a batch of rows at a time.
package columns

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// A Column is wanted by name, in any case. An absent optional column reads as nulls.
type Column struct {
	Name     string
	Optional bool
}

// A Batch is some rows of the wanted columns, numbered as they were asked for. It and all that it
// returns are valid only during the visit.
type Batch interface {
	Len() int
	// Text gives a value without the space around it, or "" for null.
	Text(column, row int) string
	// Integers gives a required column, or an error for the first value that is not a whole number.
	Integers(column int) ([]int64, error)
	// Place says where a row is in the file, for messages.
	Place(row int) string
	// Done is the share of the file that has been read, from 0 to 1.
	Done() float64
}

// Scan visits every batch of a file in order. The name's ending gives the format: .feather, .csv or .csv.gz.
func Scan(ctx context.Context, path string, wanted []Column, visit func(Batch) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	unlessStopped := func(batch Batch) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return visit(batch)
	}
	switch {
	case info.Size() == 0:
		err = errors.New("the file is empty")
	case strings.HasSuffix(path, ".feather"):
		err = scanFeather(file, info.Size(), wanted, unlessStopped)
	default:
		err = scanCSV(file, info.Size(), strings.HasSuffix(path, ".gz"), wanted, unlessStopped)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

const absent = -1

// locate finds each wanted column among a table's names.
func locate(wanted []Column, names []string) ([]int, error) {
	positions := make([]int, len(wanted))
	for i, column := range wanted {
		positions[i] = absent
		for position, name := range names {
			if !strings.EqualFold(strings.TrimSpace(name), column.Name) {
				continue
			}
			if positions[i] != absent {
				return nil, fmt.Errorf("two columns are named %s", column.Name)
			}
			positions[i] = position
		}
		if positions[i] == absent && !column.Optional {
			return nil, fmt.Errorf("there is no column %s", column.Name)
		}
	}
	return positions, nil
}

// parseIntegers implements [Batch.Integers] through the batch's text.
func parseIntegers(batch Batch, column int, name string) ([]int64, error) {
	values := make([]int64, batch.Len())
	for row := range values {
		text := batch.Text(column, row)
		if text == "" {
			return nil, fmt.Errorf("%s: %s is empty", batch.Place(row), name)
		}
		var whole bool
		if values[row], whole = parseInteger(text); !whole {
			return nil, fmt.Errorf("%s: %s must be a whole number in plain digits, not %.40q", batch.Place(row), name, text)
		}
	}
	return values, nil
}

var (
	// Data frames write 86.0 and 1e+05, which are exact; but 1,000 and 1.000 may be one or a thousand.
	dataFrameNumber = regexp.MustCompile(`^(\d+[.,]00?|\d+[.,]0{4,}|\d(\.\d+)?e\+\d+)$`)
	// A spreadsheet rounds to what it shows: 1.7478E+04 has all its digits, and 1.57186E+09 has lost some.
	spreadsheetNumber = regexp.MustCompile(`^\d(?:[.,](\d+))?E\+(\d+)$`)
)

// maxExact is the largest whole number that float64 holds with all below it.
const maxExact = 1 << 53

func parseInteger(text string) (value int64, whole bool) {
	if value, err := strconv.ParseInt(text, 10, 64); err == nil {
		return value, true
	}
	exact := dataFrameNumber.MatchString(text)
	if parts := spreadsheetNumber.FindStringSubmatch(text); parts != nil {
		exponent, _ := strconv.Atoi(parts[2])
		exact = len(parts[1]) >= exponent
	}
	number, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	value = int64(min(number, maxExact))
	return value, exact && float64(value) == number
}
