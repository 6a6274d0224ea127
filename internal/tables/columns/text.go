package columns

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	batchValues = 8192
	// A matrix of 8,192 cells with 18-digit ids has a header of 156 KB.
	maxRowBytes = 1 << 20
)

// textTable is delimited text, read up to its header.
type textTable struct {
	*Table
	header header
	text   *bufio.Reader
	// allowance is renewed for each row, so that a file without line ends cannot fill the memory.
	allowance *io.LimitedReader
	done      func() float64
}

func (f File) openText(expected []string) (*Table, error) {
	decoded, done, err := f.Decoded()
	if err != nil {
		return nil, err
	}
	t := &textTable{allowance: &io.LimitedReader{R: decoded, N: maxRowBytes}, done: done}
	t.text = bufio.NewReaderSize(t.allowance, maxRowBytes/2)
	head, err := t.text.Peek(t.text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, cutShort(err)
	}
	if first, _, _ := bytes.Cut(head, []byte("\n")); bytes.ContainsRune(bytes.TrimSpace(first), '\r') {
		t.text = bufio.NewReaderSize(macintoshText{t.text}, t.text.Size())
		head, _ = t.text.Peek(len(head)) // these bytes have been read once already
	}
	if t.header, err = findHeader(head, expected); err != nil {
		return nil, err
	}
	t.Table = &Table{Form: delimiterNames[t.header.delimiter] + "-separated text", Names: t.header.names, Read: t.read}
	return t.Table, nil
}

// macintoshText turns the lone carriage returns of Excel's "Macintosh CSV" into line feeds.
type macintoshText struct{ io.Reader }

func (m macintoshText) Read(buffer []byte) (int, error) {
	n, err := m.Reader.Read(buffer)
	copy(buffer, bytes.ReplaceAll(buffer[:n], []byte("\r"), []byte("\n")))
	return n, err
}

func newReader(text io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	// Trimming would swallow the tabs between empty fields.
	reader.TrimLeadingSpace = delimiter != '\t'
	if delimiter == ' ' {
		reader.Comment = '#'
	}
	return reader
}

func (t *textTable) read(positions []int, visit func(Batch) error) error {
	start, linesAbove := t.header.end, t.header.line
	if t.Headless && t.header.title > 0 { // with no header below it, a title cannot be told from a faulty row
		return fmt.Errorf("line %d has another number of fields than the rest: mend it, or start it with #",
			t.header.title)
	} else if t.Headless {
		start, linesAbove = t.header.start, linesAbove-1
	}
	_, _ = t.text.Discard(start)
	rows := newReader(t.text, t.header.delimiter)
	batch := &textBatch{width: len(positions), place: "line"}
	for finished := false; !finished; {
		batch.values, batch.lines = batch.values[:0], batch.lines[:0]
		for len(batch.values) < batchValues {
			t.allowance.N = maxRowBytes
			fields, err := rows.Read()
			if t.allowance.N == 0 {
				return fmt.Errorf("a row is over the limit of %d MB: is a quotation mark left open?", maxRowBytes>>20)
			}
			if finished = errors.Is(err, io.EOF); finished {
				break
			} else if parse, ok := errors.AsType[*csv.ParseError](err); ok {
				return fmt.Errorf("line %d: %w", linesAbove+parse.StartLine, parse.Err)
			} else if err != nil {
				return cutShort(err)
			}
			if !slices.ContainsFunc(fields, filled) || t.repeatsHeader(fields) {
				continue
			}
			line, _ := rows.FieldPos(0)
			if err := t.checkWidth(fields, linesAbove+line); err != nil {
				return err
			}
			batch.add(fields, positions, linesAbove+line)
		}
		batch.done = t.done()
		if err := visit(batch); err != nil {
			return err
		}
	}
	return nil
}

// repeatsHeader is whether a row is the header again, as where files were joined end to end.
func (t *textTable) repeatsHeader(fields []string) bool {
	return !t.Headless && slices.EqualFunc(fields, t.Names, func(field, name string) bool {
		return strings.TrimSpace(strings.TrimPrefix(field, "\ufeff")) == name
	})
}

func (t *textTable) checkWidth(fields []string, line int) error {
	switch width := len(t.Names); {
	case len(fields) < width && slices.ContainsFunc(t.Names[len(fields):], filled):
		return fmt.Errorf("line %d has %d of %d fields: is the file cut short?", line, len(fields), width)
	case len(fields) > width && slices.ContainsFunc(fields[width:], filled):
		return fmt.Errorf("line %d has %d fields under a header of %d", line, len(fields), width)
	}
	return nil
}

// FromRows is a table of rows in memory, which may be shorter than the names. Messages call each row a place.
func FromRows(form, place string, names []string, rows [][]string) *Table {
	return &Table{Form: form, Names: names, Read: func(positions []int, visit func(Batch) error) error {
		batch := &textBatch{width: len(positions), place: place}
		for i, row := range rows {
			if batch.add(row, positions, i+1); len(batch.values) < batchValues && i+1 < len(rows) {
				continue
			}
			batch.done = float64(i+1) / float64(len(rows))
			if err := visit(batch); err != nil {
				return err
			}
			batch.values, batch.lines = batch.values[:0], batch.lines[:0]
		}
		return nil
	}}
}

type textBatch struct {
	width  int
	values []string // row by row
	place  string
	lines  []int
	done   float64
}

func (b *textBatch) add(fields []string, positions []int, line int) {
	for _, position := range positions {
		value := ""
		if position != Absent && position < len(fields) {
			value = strings.TrimSpace(fields[position])
		}
		b.values = append(b.values, value)
	}
	b.lines = append(b.lines, line)
}

func (b *textBatch) Len() int             { return len(b.lines) }
func (b *textBatch) Done() float64        { return b.done }
func (b *textBatch) Int64s(int) []int64   { return nil }
func (b *textBatch) Place(row int) string { return fmt.Sprint(b.place, " ", b.lines[row]) }

func (b *textBatch) Text(column, row int) string {
	text := b.values[row*b.width+column]
	switch text {
	case "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "null", "NULL", "None":
		return ""
	}
	// An apostrophe keeps a spreadsheet from running text as a formula, and our own exports have it.
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}
