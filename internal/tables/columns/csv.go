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

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	csvBatchRows = 1024
	// The header must start within this much text.
	headBytes   = 64 << 10
	maxRowBytes = 256 << 10
)

func scanCSV(file io.Reader, size int64, gzipped bool, wanted []Column, visit func(Batch) error) error {
	stored := &io.LimitedReader{R: file, N: size}
	var source io.Reader = stored
	if gzipped {
		unzipped, err := gzip.NewReader(stored)
		if err != nil {
			return fmt.Errorf("the file is not gzipped, or is cut short (%w)", err)
		}
		source = unzipped
	}
	// The allowance is renewed for each row, so that a file without line ends cannot fill the memory.
	allowance := &io.LimitedReader{R: transform.NewReader(source, unicode.BOMOverride(transform.Nop)), N: maxRowBytes}
	text := bufio.NewReaderSize(allowance, headBytes)
	head, err := text.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return explain(err, 0)
	}
	header, err := findHeader(head, wanted)
	if err != nil {
		return err
	}
	batch := &csvBatch{wanted: wanted}
	if batch.positions, err = locate(wanted, header.names); err != nil {
		return err
	}
	_, _ = text.Discard(header.end)
	rows := newReader(text, header.delimiter)
	for finished := false; !finished; {
		batch.values, batch.lines = batch.values[:0], batch.lines[:0]
		for batch.Len() < csvBatchRows {
			allowance.N = maxRowBytes
			fields, err := rows.Read()
			if allowance.N == 0 {
				return fmt.Errorf("a row is over the limit of %d KB: is a quotation mark left open?", maxRowBytes>>10)
			}
			if finished = errors.Is(err, io.EOF); finished {
				break
			} else if err != nil {
				return explain(err, header.line)
			}
			line, _ := rows.FieldPos(0)
			if err := batch.add(fields, header.line+line, header.names); err != nil {
				return err
			}
		}
		batch.done = 1 - float64(stored.N)/float64(size)
		if err := visit(batch); err != nil {
			return err
		}
	}
	return nil
}

func newReader(text io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	// Trimming would swallow the tabs between empty fields.
	reader.TrimLeadingSpace = delimiter != '\t'
	return reader
}

func explain(err error, linesAbove int) error {
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		return fmt.Errorf("line %d: %w", linesAbove+parse.StartLine, parse.Err)
	}
	return fmt.Errorf("the file is cut short or damaged (%w)", err)
}

type header struct {
	names     []string
	delimiter rune
	// The header is on this line, counting from 1, and the rows start at this byte.
	line, end int
}

// findHeader takes the first line that names a wanted column, passing over titles, Excel's "sep=;"
// and PowerShell's "#TYPE".
func findHeader(head []byte, wanted []Column) (header, error) {
	var found header
	for line := range bytes.Lines(head) {
		found.line++
		found.end += len(line)
		if bytes.ContainsRune(bytes.TrimSpace(line), '\r') {
			return found, errors.New("lines end in a lone carriage return: save it as CSV UTF-8, not Macintosh CSV")
		}
		for _, found.delimiter = range ",;\t|" {
			found.names, _ = newReader(bytes.NewReader(line), found.delimiter).Read()
			if len(found.names) > 1 && slices.ContainsFunc(wanted, func(column Column) bool {
				_, err := locate([]Column{{Name: column.Name}}, found.names)
				return err == nil
			}) {
				return found, nil
			}
		}
	}
	return found, fmt.Errorf("there is no header with the column %s: is this the right table, saved as CSV?", wanted[0].Name)
}

type csvBatch struct {
	wanted    []Column
	positions []int
	values    []string // row by row
	lines     []int
	done      float64
}

func filled(field string) bool { return strings.TrimSpace(field) != "" }

func (b *csvBatch) add(fields []string, line int, names []string) error {
	if !slices.ContainsFunc(fields, filled) {
		return nil
	}
	if len(fields) < len(names) && slices.ContainsFunc(names[len(fields):], filled) {
		return fmt.Errorf("line %d has %d of %d fields: is the file cut short?", line, len(fields), len(names))
	}
	if len(fields) > len(names) && slices.ContainsFunc(fields[len(names):], filled) {
		return fmt.Errorf("line %d has %d fields under a header of %d", line, len(fields), len(names))
	}
	for _, position := range b.positions {
		value := ""
		if position != absent {
			value = strings.TrimSpace(fields[position])
		}
		b.values = append(b.values, value)
	}
	b.lines = append(b.lines, line)
	return nil
}

func (b *csvBatch) Len() int             { return len(b.lines) }
func (b *csvBatch) Done() float64        { return b.done }
func (b *csvBatch) Place(row int) string { return fmt.Sprint("line ", b.lines[row]) }

func (b *csvBatch) Text(column, row int) string {
	switch text := b.values[row*len(b.wanted)+column]; text {
	case "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "null", "NULL", "None":
		return ""
	default:
		return text
	}
}

func (b *csvBatch) Integers(column int) ([]int64, error) {
	return parseIntegers(b, column, b.wanted[column].Name)
}
