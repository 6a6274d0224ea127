package columns

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"golang.org/x/sync/errgroup"
)

const (
	// A batch of the published weights is 1.5 MB once decompressed.
	maxBatchBytes = 256 << 20
	maxDecoders   = 4
)

func scanFeather(file ipc.ReadAtSeeker, size int64, wanted []Column, visit func(Batch) error) (err error) {
	defer asDamage(&err)
	if err := checkLengths(file, size); err != nil {
		return damaged(err)
	}
	// Goroutines that share a reader race over its dictionaries, whatever its documentation says.
	readers := make([]*ipc.FileReader, min(runtime.GOMAXPROCS(0), maxDecoders))
	for i := range readers {
		readers[i], err = ipc.NewFileReader(file, ipc.WithAllocator(cappedAllocator{memory.NewGoAllocator()}), ipc.WithBodySizeLimit(maxBatchBytes))
		if err != nil {
			return damaged(err)
		}
	}
	var names []string
	for _, field := range readers[0].Schema().Fields() {
		names = append(names, field.Name)
	}
	batch := &featherBatch{wanted: wanted}
	if batch.positions, err = locate(wanted, names); err != nil {
		return err
	}
	count := readers[0].NumRecords()
	for first := 0; first < count; first += len(readers) {
		records, err := decode(readers[:min(len(readers), count-first)], first)
		if err != nil {
			return damaged(err)
		}
		for i, record := range records {
			batch.record, batch.done = record, float64(first+i+1)/float64(count)
			if err := visit(batch); err != nil {
				return err
			}
			batch.rowsAbove += batch.Len()
		}
	}
	return nil
}

// decode decompresses consecutive batches side by side, one with each reader.
func decode(readers []*ipc.FileReader, first int) ([]arrow.RecordBatch, error) {
	records := make([]arrow.RecordBatch, len(readers))
	var group errgroup.Group
	for i, reader := range readers {
		group.Go(func() (err error) {
			defer asDamage(&err)
			if records[i], err = reader.RecordBatchAt(first + i); err == nil && uint64(records[i].NumRows()) > maxBatchBytes/8 {
				return fmt.Errorf("a batch claims %d rows", records[i].NumRows())
			}
			return err
		})
	}
	return records, group.Wait()
}

func damaged(cause any) error {
	return fmt.Errorf("the file is cut short, damaged or not Feather version 2 (%.120s)", strings.Join(strings.Fields(fmt.Sprint(cause)), " "))
}

// asDamage is deferred around Arrow, which trusts a file's offsets and panics where they are wrong.
func asDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(cause)
	}
}

// cappedAllocator refuses the sizes that a damaged file asks for, before the system does so fatally.
type cappedAllocator struct{ memory.Allocator }

func (a cappedAllocator) Allocate(size int) []byte {
	if size > maxBatchBytes {
		panic(fmt.Sprintf("a batch is over the limit of %d MB", maxBatchBytes>>20))
	}
	return a.Allocator.Allocate(size)
}

type featherBatch struct {
	wanted    []Column
	positions []int
	record    arrow.RecordBatch
	rowsAbove int
	done      float64
}

func (b *featherBatch) Len() int             { return int(b.record.NumRows()) }
func (b *featherBatch) Done() float64        { return b.done }
func (b *featherBatch) Place(row int) string { return fmt.Sprint("row ", b.rowsAbove+row+1) }

func (b *featherBatch) Text(column, row int) string {
	if b.positions[column] == absent {
		return ""
	}
	switch values := b.record.Column(b.positions[column]); {
	case values.DataType().ID() == arrow.NULL || values.IsNull(row):
		return ""
	case values.DataType().ID() == arrow.FLOAT64:
		return strconv.FormatFloat(values.(*array.Float64).Value(row), 'f', -1, 64)
	default:
		return strings.TrimSpace(values.ValueStr(row))
	}
}

func (b *featherBatch) Integers(column int) ([]int64, error) {
	if values, ok := b.record.Column(b.positions[column]).(*array.Int64); ok && values.NullN() == 0 {
		return values.Int64Values()[:b.Len()], nil
	}
	return parseIntegers(b, column, b.wanted[column].Name)
}
