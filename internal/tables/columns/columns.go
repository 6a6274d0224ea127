// Package columns streams the columns of a table, a batch of rows at a time, however it was saved.
//
//   - [File.Open] finds a table's form and header, and [Table.Scan] reads it.
//   - [Locate] finds columns by name.
//   - [ID], [Integers], [Count] and [Point] read values, and an [IDCheck] notices ids that have lost digits.
//
// It reads text itself, and runs in the browser. Feather and Parquet plug in from package arrowfile.
package columns

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/small-brains/small-brains/internal/graph"
)

// Forms of file, which are told by their first bytes and never by their names.
const (
	Text    = "text"
	XML     = "XML"
	JSON    = "JSON"
	Feather = "Feather"
	Parquet = "Parquet"
)

// A File is some bytes that may hold a table.
type File struct {
	// Name is for messages.
	Name string
	Data *io.SectionReader
	// OpenBinary reads the forms [Feather] and [Parquet]. Without it they are refused.
	OpenBinary func(form string, data *io.SectionReader) (*Table, error)
}

// InMemory is a file of the given bytes.
func InMemory(name string, data []byte) File {
	return File{Name: name, Data: io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
}

// A Table has named columns, and can be scanned once.
type Table struct {
	// Form describes the file for people, as in "tab-separated text".
	Form string
	// Names are the fields of the first row. If that proves to be no header, set Headless and it is scanned too.
	Names    []string
	Headless bool
	// Capacities holds, for each column whose type is a narrow number, the largest id that the type keeps exact.
	Capacities map[int]int64
	// Read visits every batch in order. Call it through Scan.
	Read func(positions []int, visit func(Batch) error) error
}

// Absent is the position of a column that a table lacks. It reads as nulls.
const Absent = -1

// Scan visits every batch of the columns at the given positions, until the context ends.
func (t *Table) Scan(ctx context.Context, positions []int, visit func(Batch) error) error {
	return t.Read(positions, func(batch Batch) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return visit(batch)
	})
}

// A Batch is some rows of the scanned columns, numbered as they were asked for. It and all that it returns are
// valid only during the visit.
type Batch interface {
	Len() int
	// Text gives a value without the space around it, or "" for null.
	Text(column, row int) string
	// Int64s gives a column that is stored as such with no nulls, and otherwise nil.
	Int64s(column int) []int64
	// Place says where a row is in the file, for messages.
	Place(row int) string
	// Done is the share of the file that has been read, from 0 to 1.
	Done() float64
}

// Form tells what kind of file this is, looking inside gzip.
func (f File) Form() (string, error) {
	switch {
	case f.Data.Size() == 0:
		return "", errors.New("the file is empty")
	case f.begins("ARROW1"), f.begins("FEA1"):
		return Feather, nil
	case f.begins("PAR1"):
		return Parquet, nil
	case f.begins("PK\x03\x04"), f.begins("\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a zip archive or a spreadsheet: unpack it, or save the sheet as CSV")
	}
	text, _, err := f.Decoded()
	if err != nil {
		return "", err
	}
	// A fault further on is for the table's reader to report.
	head, _ := bufio.NewReader(text).Peek(512)
	switch head = bytes.TrimSpace(head); {
	case bytes.ContainsRune(head, 0):
		return "", errors.New("this is not Feather, Parquet or text: save it as CSV UTF-8")
	case bytes.HasPrefix(head, []byte("<")):
		return XML, nil
	case bytes.HasPrefix(head, []byte("{")):
		return JSON, nil
	}
	return Text, nil
}

func (f File) begins(mark string) bool {
	head := make([]byte, len(mark))
	_, _ = f.Data.ReadAt(head, 0)
	return string(head) == mark
}

// Decoded reads the file from its start as UTF-8, through gzip and a byte-order mark if it has them. It also gives a
// function for the share of the file that has been read.
func (f File) Decoded() (text io.Reader, done func() float64, err error) {
	stored := &io.LimitedReader{R: io.NewSectionReader(f.Data, 0, f.Data.Size()), N: f.Data.Size()}
	text = stored
	if f.begins("\x1f\x8b") {
		if text, err = gzip.NewReader(stored); err != nil {
			return nil, nil, cutShort(err)
		}
	}
	done = func() float64 { return 1 - float64(stored.N)/float64(f.Data.Size()) }
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop)), done, nil
}

func cutShort(cause error) error { return fmt.Errorf("the file is cut short or damaged (%w)", cause) }

// Open finds the table in a file. In text, the header is the line that has most of the expected names.
func (f File) Open(expected []string) (*Table, error) {
	switch form, err := f.Form(); {
	case err != nil:
		return nil, err
	case form == Text:
		return f.openText(expected)
	case form == XML || form == JSON:
		return nil, fmt.Errorf("this is %s, not a table", form)
	case f.OpenBinary == nil:
		return nil, fmt.Errorf("%s cannot be read here: save the table as CSV, or use connectome import", form)
	default:
		return f.OpenBinary(form, f.Data)
	}
}

// Named is whether a column's name is one of some spellings, whatever its case, spacing and underscores.
func Named(name string, spellings ...string) bool {
	name = graph.FoldName(name)
	return slices.ContainsFunc(spellings, func(spelling string) bool { return graph.FoldName(spelling) == name })
}

// Locate finds the one column that has any of some spellings, or gives [Absent].
func Locate(names []string, spellings ...string) (int, error) {
	found := Absent
	for position, name := range names {
		if !Named(name, spellings...) {
			continue
		}
		if found != Absent && Named(name, names[found]) {
			return Absent, fmt.Errorf("two columns are named %s", names[found])
		} else if found != Absent {
			return Absent, fmt.Errorf("the columns %s and %s could each be %s", names[found], name, spellings[0])
		}
		found = position
	}
	return found, nil
}

// IsRowNumber is whether a column is the index that a data frame adds on saving.
func IsRowNumber(name string) bool {
	return Named(name, "", "index", "Unnamed: 0", "__index_level_0__", "...1") || name == "X"
}

// Listing quotes the first few names, for messages.
func Listing(names []string) string {
	const most = 12
	var quoted []string
	for _, name := range names[:min(most, len(names))] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-most)
	}
	return strings.Join(quoted, ", ")
}
