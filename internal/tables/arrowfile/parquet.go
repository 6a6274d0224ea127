package arrowfile

import (
	"fmt"
	"io"
	"math"
	"math/big"
	"strconv"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/float16"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/schema"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

// openParquet uses Parquet's own column readers, since arrow-go's pqarrow would link gRPC. A nested column is read as
// its first leaf, which suits a list of coordinates.
func openParquet(data *io.SectionReader, allocator cappedAllocator) (*columns.Table, error) {
	stored, err := file.NewParquetReader(data, file.WithReadProps(parquet.NewReaderProperties(allocator)))
	if err != nil {
		return nil, damaged(columns.Parquet, err)
	}
	table, layout := &columns.Table{Form: columns.Parquet, Capacities: map[int]int64{}}, stored.MetaData().Schema
	var leaves []int
	for leaf := range layout.NumColumns() {
		if leaf == 0 || layout.ColumnRoot(leaf) != layout.ColumnRoot(leaf-1) {
			table.Capacities[len(leaves)] = parquetCapacity(layout.Column(leaf))
			table.Names, leaves = append(table.Names, layout.ColumnRoot(leaf).Name()), append(leaves, leaf)
		}
	}
	table.Read = func(positions []int, visit func(columns.Batch) error) (err error) {
		defer asDamage(columns.Parquet, &err)
		window := &batch{arrays: make([]arrow.Array, len(positions))}
		for i := range stored.NumRowGroups() {
			group := stored.RowGroup(i)
			for column, position := range positions {
				if position == columns.Absent {
					continue
				}
				if window.arrays[column], err = readColumn(group, leaves[position], allocator); err != nil {
					return damaged(columns.Parquet, err)
				}
			}
			done := float64(i+1) / float64(stored.NumRowGroups())
			if err := window.visitAll(int(group.NumRows()), done, visit); err != nil {
				return err
			}
		}
		return nil
	}
	return table, nil
}

func parquetCapacity(column *schema.Column) int64 {
	switch logical := column.LogicalType().(type) {
	case schema.Float16LogicalType:
		return capacities[arrow.FLOAT16]
	case schema.IntLogicalType:
		if bits := logical.BitWidth(); bits < 64 && logical.IsSigned() {
			return 1<<(bits-1) - 1
		} else if bits < 64 {
			return 1<<bits - 1
		}
	}
	return map[parquet.Type]int64{
		parquet.Types.Int32: math.MaxInt32, parquet.Types.Float: columns.MaxFloat32ID,
		parquet.Types.Double: columns.MaxFloat64ID,
	}[column.PhysicalType()]
}

// readColumn decodes one column of a row group: as int64 if it is a plain column of them, and otherwise as text.
func readColumn(group *file.RowGroupReader, leaf int, allocator memory.Allocator) (values arrow.Array, err error) {
	reader, err := group.Column(leaf)
	if err != nil {
		return nil, err
	}
	logical := reader.Descriptor().LogicalType()
	integer, isInteger := logical.(schema.IntLogicalType)
	unsigned := isInteger && !integer.IsSigned()
	spellInteger := func(value int64) string {
		if decimal, ok := logical.(schema.DecimalLogicalType); ok && decimal.Scale() > 0 {
			return number(float64(value) / math.Pow10(int(decimal.Scale())))
		}
		return strconv.FormatInt(value, 10)
	}
	switch reader := reader.(type) {
	case *file.Int64ColumnChunkReader:
		switch {
		case unsigned:
			values, err = spell(reader, allocator, func(v int64) string { return strconv.FormatUint(uint64(v), 10) })
		case reader.Descriptor().MaxRepetitionLevel() == 0 && (isInteger || logical.IsNone()):
			values, err = readInt64s(reader, allocator)
		default:
			values, err = spell(reader, allocator, spellInteger)
		}
	case *file.Int32ColumnChunkReader:
		values, err = spell(reader, allocator, func(v int32) string {
			if unsigned {
				return spellInteger(int64(uint32(v)))
			}
			return spellInteger(int64(v))
		})
	case *file.Float32ColumnChunkReader:
		values, err = spell(reader, allocator, func(v float32) string { return number(float64(v)) })
	case *file.Float64ColumnChunkReader:
		values, err = spell(reader, allocator, number)
	case *file.BooleanColumnChunkReader:
		values, err = spell(reader, allocator, strconv.FormatBool)
	case *file.ByteArrayColumnChunkReader:
		values, err = spell(reader, allocator, func(v parquet.ByteArray) string { return string(v) })
	case *file.FixedLenByteArrayColumnChunkReader:
		values, err = spell(reader, allocator, func(v parquet.FixedLenByteArray) string { return fixed(v, logical) })
	case *file.Int96ColumnChunkReader:
		values, err = spell(reader, allocator, parquet.Int96.String)
	}
	if err == nil && int64(values.Len()) != group.NumRows() {
		err = fmt.Errorf("a column has %d of %d rows", values.Len(), group.NumRows())
	}
	return values, err
}

// fixed spells a value of fixed length: a half-precision number, a decimal, or bytes in hexadecimal.
func fixed(value []byte, logical schema.LogicalType) string {
	switch logical := logical.(type) {
	case schema.Float16LogicalType:
		return number(float64(float16.FromLEBytes(value).Float32()))
	case schema.DecimalLogicalType:
		digits := new(big.Int).SetBytes(value)
		if value[0] >= 0x80 { // two's complement
			digits.Sub(digits, new(big.Int).Lsh(big.NewInt(1), uint(8*len(value))))
		}
		if logical.Scale() == 0 {
			return digits.String()
		}
		whole, _ := digits.Float64()
		return number(whole / math.Pow10(int(logical.Scale())))
	}
	return fmt.Sprintf("%x", value)
}

type chunkReader[T any] interface {
	file.ColumnChunkReader
	ReadBatch(size int64, values []T, definitions, repetitions []int16) (entries int64, read int, err error)
}

// eachEntry visits a column's entries in order. A null has no value, and a list has an entry for each item.
func eachEntry[T any](reader chunkReader[T], visit func(value *T, startsRow bool)) error {
	const size = 4096
	values, definitions, repetitions := make([]T, size), make([]int16, size), make([]int16, size)
	defined := reader.Descriptor().MaxDefinitionLevel()
	for reader.HasNext() {
		entries, _, err := reader.ReadBatch(size, values, definitions, repetitions)
		if err != nil || entries == 0 {
			return err
		}
		next := 0
		for i := range entries {
			var value *T
			if definitions[i] == defined {
				value, next = &values[next], next+1
			}
			visit(value, repetitions[i] == 0)
		}
	}
	return reader.Err()
}

func readInt64s(reader chunkReader[int64], allocator memory.Allocator) (arrow.Array, error) {
	built := array.NewInt64Builder(allocator)
	err := eachEntry(reader, func(value *int64, _ bool) {
		if value == nil {
			built.AppendNull()
		} else {
			built.Append(*value)
		}
	})
	return built.NewArray(), err
}

// spell gives each row as text, with commas between the items of a list.
func spell[T any](reader chunkReader[T], allocator memory.Allocator, spelt func(T) string) (arrow.Array, error) {
	built := array.NewLargeStringBuilder(allocator)
	var row []byte
	begun := false
	err := eachEntry(reader, func(value *T, startsRow bool) {
		if !startsRow {
			row = append(row, ',')
		} else if begun {
			built.BinaryBuilder.Append(row)
			row = row[:0]
		}
		if begun = true; value != nil {
			row = append(row, spelt(*value)...)
		}
	})
	if begun {
		built.BinaryBuilder.Append(row)
	}
	return built.NewArray(), err
}
