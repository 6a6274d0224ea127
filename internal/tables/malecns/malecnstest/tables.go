// Package malecnstest generates tables in the layout of MaleCNS v1.0, for tests and benchmarks. None of
// it is measured data.
package malecnstest

import (
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
)

// A Cell is a row of the annotations and, if it has a transmitter, of the transmitters. "" is null.
type Cell struct {
	ID                                                   int64
	Type, Class, Subclass, Superclass, Side, Transmitter string
	HasSoma                                              bool
}

// A Link is a row of the weights.
type Link struct{ Pre, Post, Weight int64 }

// Tables are the contents of the three files.
type Tables struct {
	Cells []Cell
	Links iter.Seq[Link]
	// Fragments is the number of rows of the transmitters for bodies that have no annotation.
	Fragments int
}

// Formats, by the endings of their files.
const (
	Feather = ".feather"
	CSV     = ".csv"
	Gzipped = ".csv.gz"
)

const batchRows = 65536

var (
	text        = arrow.BinaryTypes.String
	integer     = arrow.PrimitiveTypes.Int64
	annotations = schemaOf([]string{"group", "bodyId", "somaSide", "superclass", "type", "subclass", "class",
		"somaLocation"},
		arrow.PrimitiveTypes.Float64, integer, text, text, text, text, text, arrow.ListOf(integer))
	transmitters = schemaOf([]string{"body", "predicted_nt", "consensus_nt"}, integer, text, text)
	weights      = schemaOf([]string{"body_pre", "body_post", "weight"}, integer, integer, integer)
)

func schemaOf(names []string, types ...arrow.DataType) *arrow.Schema {
	var fields []arrow.Field
	for i, name := range names {
		fields = append(fields, arrow.Field{Name: name, Type: types[i], Nullable: true})
	}
	return arrow.NewSchema(fields, nil)
}

// Write saves the tables in a temporary folder, and returns it.
func (t Tables) Write(tb testing.TB, format string) string {
	tb.Helper()
	folder := tb.TempDir()
	path := func(name string) string { return filepath.Join(folder, name+format) }
	addTransmitter := func(row *array.RecordBuilder, cell Cell) {
		appendIntegers(row, 0, cell.ID)
		appendTexts(row, 1, "serotonin", cell.Transmitter)
	}
	err := errors.Join(
		write(path("body-annotations"), annotations, slices.Values(t.Cells), addAnnotation),
		write(path("body-neurotransmitters"), transmitters, t.transmitting, addTransmitter),
		write(path("connectome-weights"), weights, t.Links,
			func(row *array.RecordBuilder, l Link) { appendIntegers(row, 0, l.Pre, l.Post, l.Weight) }),
	)
	if err != nil {
		tb.Fatal(err)
	}
	return folder
}

func (t Tables) transmitting(yield func(Cell) bool) {
	for _, cell := range t.Cells {
		if cell.Transmitter != "" && !yield(cell) {
			return
		}
	}
	for i := range t.Fragments {
		if !yield(Cell{ID: fragmentID(i), Transmitter: "unclear"}) {
			return
		}
	}
}

func addAnnotation(row *array.RecordBuilder, cell Cell) {
	row.Field(0).AppendNull()
	appendIntegers(row, 1, cell.ID)
	appendTexts(row, 2, cell.Side, cell.Superclass, cell.Type, cell.Subclass, cell.Class)
	soma := row.Field(7).(*array.ListBuilder)
	if soma.Append(cell.HasSoma); cell.HasSoma {
		soma.ValueBuilder().(*array.Int64Builder).AppendValues([]int64{cell.ID * 7919 % 90000, cell.ID * 104729 % 50000,
			30000}, nil)
	}
}

func appendIntegers(row *array.RecordBuilder, first int, values ...int64) {
	for i, value := range values {
		row.Field(first + i).(*array.Int64Builder).Append(value)
	}
}

func appendTexts(row *array.RecordBuilder, first int, values ...string) {
	for i, value := range values {
		row.Field(first+i).(*array.StringBuilder).AppendValues([]string{value}, []bool{value != ""})
	}
}

func write[Row any](path string, schema *arrow.Schema, rows iter.Seq[Row], add func(*array.RecordBuilder, Row)) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	put, finish, err := encoder(file, schema)
	builder := array.NewRecordBuilder(memory.DefaultAllocator, schema)
	for row := range rows {
		if add(builder, row); err == nil && builder.Field(0).Len() == batchRows {
			err = put(builder.NewRecordBatch())
		}
	}
	if err == nil {
		err = errors.Join(put(builder.NewRecordBatch()), finish())
	}
	return errors.Join(err, file.Close())
}

func encoder(file *os.File, schema *arrow.Schema) (put func(arrow.RecordBatch) error, finish func() error, err error) {
	if filepath.Ext(file.Name()) == Feather {
		feather, err := ipc.NewFileWriter(file, ipc.WithSchema(schema), ipc.WithLZ4())
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		return feather.Write, feather.Close, nil
	}
	out, finish := csv.NewWriter(file), func() error { return nil }
	if filepath.Ext(file.Name()) != CSV {
		zipped := gzip.NewWriter(file)
		out, finish = csv.NewWriter(zipped), zipped.Close
	}
	var header []string
	for _, field := range schema.Fields() {
		header = append(header, field.Name)
	}
	return func(batch arrow.RecordBatch) error { return out.WriteAll(textRows(batch)) }, finish, out.Write(header)
}

func textRows(batch arrow.RecordBatch) [][]string {
	rows := make([][]string, batch.NumRows())
	for row := range rows {
		rows[row] = make([]string, batch.NumCols())
		for column, values := range batch.Columns() {
			if values.IsValid(row) {
				rows[row][column] = values.ValueStr(row)
			}
		}
	}
	return rows
}
