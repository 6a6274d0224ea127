package arrowfile

import (
	"bytes"
	"strings"
	"testing"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/schema"
)

// twoRowGroups holds the clean rows, with a list of numbers as the first one's class.
func twoRowGroups() []byte {
	root := must(schema.NewGroupNode("table", parquet.Repetitions.Required, schema.FieldList{
		schema.NewInt64Node("bodyId", parquet.Repetitions.Required, -1),
		schema.NewByteArrayNode("type", parquet.Repetitions.Optional, -1),
		schema.NewInt32Node("class", parquet.Repetitions.Repeated, -1),
	}, -1))
	var data bytes.Buffer
	snappy := parquet.NewWriterProperties(parquet.WithCompression(compress.Codecs.Snappy))
	writer := file.NewParquetWriter(&data, root, file.WithWriterProps(snappy))
	for i, id := range []int64{100000, 1571863634} {
		group, present := must(writer.AppendRowGroupChecked()), int16(1-i)
		must(must(group.NextColumn()).(*file.Int64ColumnChunkWriter).WriteBatch([]int64{id}, nil, nil))
		types := must(group.NextColumn()).(*file.ByteArrayColumnChunkWriter)
		must(types.WriteBatch([]parquet.ByteArray{[]byte("LC4")}[:present], []int16{present}, nil))
		lists := must(group.NextColumn()).(*file.Int32ColumnChunkWriter)
		must(lists.WriteBatch([]int32{7, 8}[:2*present], []int16{present, 1}[:1+present], []int16{0, 1}[:1+present]))
	}
	must(0, writer.Close())
	return data.Bytes()
}

func TestParquetIsReadAndItsDamageNoticed(t *testing.T) {
	data := twoRowGroups()
	if rows, err := scan(t.Context(), inMemory(data)); err != nil || rows != "100000/LC4/7,8 1571863634// " {
		t.Errorf("got %q and %v", rows, err)
	}
	if _, err := scan(t.Context(), inMemory(data[:len(data)-9])); err == nil {
		t.Error("a truncation went unnoticed")
	}
	for at := range data { // none may bring the program down
		damaged := bytes.Clone(data)
		damaged[at] = 0x7f
		_, _ = scan(t.Context(), inMemory(damaged))
	}
}

func TestOneLongBatchWithANullInItsDictionary(t *testing.T) {
	const rows = 2*batchRows + 1
	kind := &arrow.DictionaryType{IndexType: arrow.PrimitiveTypes.Int8, ValueType: texts}
	parse := func(kind arrow.DataType, list string) arrow.Array {
		values, _, err := array.FromJSON(memory.DefaultAllocator, kind, strings.NewReader(list))
		return must(values, err)
	}
	types := array.NewDictionaryArray(kind,
		parse(kind.IndexType, "["+strings.Repeat("0,", rows-1)+"1]"), parse(texts, `["LC4", null]`))
	layout := arrow.NewSchema([]arrow.Field{{Name: "bodyId", Type: int64s}, {Name: "type", Type: kind}}, nil)
	var data bytes.Buffer
	writer := must(ipc.NewFileWriter(&data, ipc.WithSchema(layout)))
	ids := parse(int64s, "["+strings.Repeat("7,", rows-1)+"8]")
	must(0, writer.Write(array.NewRecordBatch(layout, []arrow.Array{ids, types}, rows)))
	must(0, writer.Close())
	if got, err := scan(t.Context(), inMemory(data.Bytes())); got != strings.Repeat("7/LC4/ ", rows-1)+"8// " {
		t.Errorf("read %d bytes of rows and %v", len(got), err)
	}
}
