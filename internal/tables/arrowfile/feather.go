package arrowfile

import (
	"fmt"
	"io"
	"runtime"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"golang.org/x/sync/errgroup"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

const maxDecoders = 4

func openFeather(data *io.SectionReader, allocator cappedAllocator) (*columns.Table, error) {
	if err := checkLengths(data, data.Size()); err != nil {
		return nil, damaged(columns.Feather, err)
	}
	// Goroutines that share a reader race over its dictionaries, whatever its documentation says.
	readers := make([]*ipc.FileReader, min(runtime.GOMAXPROCS(0), maxDecoders))
	for i := range readers {
		var err error
		readers[i], err = ipc.NewFileReader(data, ipc.WithAllocator(allocator), ipc.WithBodySizeLimit(data.Size()))
		if err != nil {
			return nil, damaged(columns.Feather, err)
		}
	}
	table := featherTable(readers[0].Schema())
	table.Read = func(positions []int, visit func(columns.Batch) error) (err error) {
		defer asDamage(columns.Feather, &err)
		window, count := &batch{arrays: make([]arrow.Array, len(positions))}, readers[0].NumRecords()
		for first := 0; first < count; first += len(readers) {
			records, err := decode(readers[:min(len(readers), count-first)], first)
			if err != nil {
				return err
			}
			for i, record := range records {
				for column, position := range positions {
					if position != columns.Absent {
						window.arrays[column] = record.Column(position)
					}
				}
				if err := window.visitAll(int(record.NumRows()), float64(first+i+1)/float64(count), visit); err != nil {
					return err
				}
			}
		}
		return nil
	}
	return table, nil
}

func featherTable(schema *arrow.Schema) *columns.Table {
	table := &columns.Table{Form: columns.Feather, Capacities: map[int]int64{}}
	for i, field := range schema.Fields() {
		if dictionary, ok := field.Type.(*arrow.DictionaryType); ok {
			field.Type = dictionary.ValueType
		}
		table.Names, table.Capacities[i] = append(table.Names, field.Name), capacities[field.Type.ID()]
	}
	return table
}

// decode decompresses consecutive batches side by side, one with each reader.
func decode(readers []*ipc.FileReader, first int) ([]arrow.RecordBatch, error) {
	records := make([]arrow.RecordBatch, len(readers))
	var group errgroup.Group
	for i, reader := range readers {
		group.Go(func() (err error) {
			defer asDamage(columns.Feather, &err)
			if records[i], err = reader.RecordBatchAt(first + i); err != nil {
				return damaged(columns.Feather, err)
			}
			if rows := records[i].NumRows(); uint64(rows) > maxBufferBytes/8 {
				return damaged(columns.Feather, fmt.Sprintf("a batch claims %d rows", rows))
			}
			return nil
		})
	}
	return records, group.Wait()
}
