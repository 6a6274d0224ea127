// Package csvfile writes tidy CSV that is safe to open in a spreadsheet.
package csvfile

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// Write writes a whole table.
func Write(out io.Writer, columns []string, rows iter.Seq[[]any]) error {
	w := NewWriter(out, columns...)
	for row := range rows {
		w.Row(row...)
	}
	return w.Flush()
}

// Writer streams rows under a header. Errors surface in Flush.
type Writer struct {
	out    *csv.Writer
	fields []string
}

// NewWriter starts a table with the given columns.
func NewWriter(out io.Writer, columns ...string) *Writer {
	w := &Writer{out: csv.NewWriter(out)}
	header := make([]any, len(columns))
	for i, column := range columns {
		header[i] = column
	}
	w.Row(header...)
	return w
}

// Row writes one row. A nil value is an empty cell.
func (w *Writer) Row(values ...any) {
	w.fields = w.fields[:0]
	for _, value := range values {
		w.fields = append(w.fields, format(value))
	}
	_ = w.out.Write(w.fields)
}

// Flush ends the table and reports the first failed write.
func (w *Writer) Flush() error {
	w.out.Flush()
	return w.out.Error()
}

func format(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case int:
		return strconv.Itoa(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case float32:
		return strconv.FormatFloat(float64(value), 'f', -1, 32)
	case string:
		return inert(value)
	}
	text := fmt.Sprint(value)
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return text
	}
	return inert(text)
}

// inert keeps a spreadsheet from running text as a formula.
func inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r\n", rune(text[0])) {
		return "'" + text
	}
	return text
}
