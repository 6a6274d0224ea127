// Package arrowfile opens tables on disk for package columns, and gives it Feather and Parquet through arrow-go,
// which is too large for the browser. Start with [Open].
package arrowfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

const (
	// batchRows is the most rows visited at once, however many the file keeps together.
	batchRows = 1 << 16
	// A column of all 152 million MaleCNS connections in one batch, as polars writes it, is 1.2 GB.
	maxBufferBytes = 2<<30 - 1
	// maxPipedBytes bounds a table that comes through a pipe, which is held in memory.
	maxPipedBytes = 1 << 30
)

// Open opens a table in any form. Close it when it has been read.
func Open(path string) (columns.File, io.Closer, error) {
	file, err := os.Open(path)
	if err != nil {
		return columns.File{}, nil, err
	}
	table := columns.File{Name: path}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() {
		table.Data = io.NewSectionReader(file, 0, info.Size())
	} else if err == nil {
		var data []byte
		if data, err = io.ReadAll(io.LimitReader(file, maxPipedBytes+1)); len(data) > maxPipedBytes {
			err = fmt.Errorf("%s is over the limit of 1 GB for a pipe: save it as a file", path)
		}
		table = columns.InMemory(path, data)
	}
	if err != nil {
		return table, nil, errors.Join(err, file.Close())
	}
	table.OpenBinary = OpenBinary
	return table, file, nil
}

// OpenBinary is the [columns.File] field of the same name.
func OpenBinary(form string, data *io.SectionReader) (table *columns.Table, err error) {
	defer asDamage(form, &err)
	// Compression can shrink a column of like values a thousandfold, and a small file is allowed more.
	allocator := cappedAllocator{memory.NewGoAllocator(), int(min(max(256<<20, 1024*data.Size()), maxBufferBytes))}
	if form == columns.Parquet {
		return openParquet(data, allocator)
	}
	return openFeather(data, allocator)
}

// capacities are the first ids that each narrow type cannot be trusted with.
var capacities = map[arrow.Type]int64{
	arrow.INT8: math.MaxInt8, arrow.INT16: math.MaxInt16, arrow.INT32: math.MaxInt32,
	arrow.UINT8: math.MaxUint8, arrow.UINT16: math.MaxUint16, arrow.UINT32: math.MaxUint32,
	arrow.FLOAT16: 1 << 11, arrow.FLOAT32: columns.MaxFloat32ID, arrow.FLOAT64: columns.MaxFloat64ID,
}

func damaged(form string, cause any) error {
	if form == columns.Feather {
		form += " version 2"
	}
	return fmt.Errorf("the file is cut short, damaged or not %s (%.120s)",
		form, strings.Join(strings.Fields(fmt.Sprint(cause)), " "))
}

// asDamage is deferred around Arrow, which trusts a file's offsets and panics where they are wrong.
func asDamage(form string, err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(form, cause)
	}
}

// cappedAllocator refuses the sizes that a damaged file asks for, before the system does so fatally.
type cappedAllocator struct {
	memory.Allocator
	limit int
}

func (a cappedAllocator) Allocate(size int) []byte {
	a.check(size)
	return a.Allocator.Allocate(size)
}

func (a cappedAllocator) Reallocate(size int, old []byte) []byte {
	a.check(size)
	return a.Allocator.Reallocate(size, old)
}

func (a cappedAllocator) check(size int) {
	if size > a.limit {
		panic(fmt.Sprintf("a column of one batch is over the limit of %d MB", a.limit>>20))
	}
}

// A batch is a window on some arrays, which are nil for absent columns.
type batch struct {
	arrays                 []arrow.Array
	first, rows, rowsAbove int
	done                   float64
}

// visitAll visits so many rows of the arrays, which take the share of the file that has been read up to done.
func (b *batch) visitAll(rows int, done float64, visit func(columns.Batch) error) error {
	before := b.done
	for b.first = 0; b.first < rows; b.first += batchRows {
		b.rows = min(batchRows, rows-b.first)
		b.done = before + (done-before)*float64(b.first+b.rows)/float64(rows)
		if err := visit(b); err != nil {
			return err
		}
		b.rowsAbove += b.rows
	}
	return nil
}

func (b *batch) Len() int                    { return b.rows }
func (b *batch) Done() float64               { return b.done }
func (b *batch) Place(row int) string        { return fmt.Sprint("row ", b.rowsAbove+row+1) }
func (b *batch) Text(column, row int) string { return text(b.arrays[column], b.first+row) }

func (b *batch) Int64s(column int) []int64 {
	if values, ok := b.arrays[column].(*array.Int64); ok && values.NullN() == 0 {
		return values.Int64Values()[b.first : b.first+b.rows]
	}
	return nil
}

func text(values arrow.Array, row int) string {
	if values == nil || values.DataType().ID() == arrow.NULL || values.IsNull(row) {
		return ""
	}
	switch values := values.(type) {
	case *array.Dictionary:
		return text(values.Dictionary(), values.GetValueIndex(row))
	case *array.Float64:
		return number(values.Value(row))
	case *array.Float32:
		return number(float64(values.Value(row)))
	case *array.Float16:
		return number(float64(values.Value(row).Float32()))
	case interface{ ValueString(int) string }: // bytes, which ValueStr would give in base 64
		return strings.TrimSpace(values.ValueString(row))
	}
	return strings.TrimSpace(values.ValueStr(row))
}

// number spells a whole number in plain digits, and a fraction so that it cannot be taken for thousands.
func number(value float64) string {
	spelt := strconv.FormatFloat(value, 'f', -1, 64)
	switch _, fraction, _ := strings.Cut(spelt, "."); {
	case math.IsNaN(value):
		return ""
	case len(fraction) == 3:
		return spelt + "0"
	}
	return spelt
}
