package arrowfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"golang.org/x/text/encoding/unicode"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const (
	clean     = "bodyId,type\n100000,LC4\n1571863634,\n"
	cleanRows = "100000/LC4/ 1571863634// "
)

func read(ctx context.Context, t *testing.T, name, content string) (rows string, err error) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	file, closer, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer closer.Close()
	return scan(ctx, file)
}

func scan(ctx context.Context, file columns.File) (rows string, err error) {
	wanted := []string{"bodyId", "type", "class"}
	table, err := file.Open(wanted)
	if err != nil {
		return "", err
	}
	positions := make([]int, len(wanted))
	for i, name := range wanted {
		if positions[i], err = columns.Locate(table.Names, name); err != nil {
			return "", err
		}
	}
	if positions[0] == columns.Absent {
		return "", errors.New("there is no column bodyId")
	}
	var text strings.Builder
	var check columns.IDCheck
	check.Begin("the test", table, positions[0])
	err = table.Scan(ctx, positions, func(batch columns.Batch) error {
		ids, err := columns.Integers(batch, 0, "bodyId")
		for row, id := range ids {
			fmt.Fprintf(&text, "%d/%s/%s ", id, batch.Text(1, row), batch.Text(2, row))
		}
		return cmp.Or(err, check.See(0, ids...))
	})
	return text.String(), cmp.Or(err, check.End())
}

func inMemory(data []byte) columns.File {
	file := columns.InMemory("table", data)
	file.OpenBinary = OpenBinary
	return file
}

func zipped(text string) string {
	var file bytes.Buffer
	zipper := gzip.NewWriter(&file)
	must(zipper.Write([]byte(text)))
	must(0, zipper.Close())
	return file.String()
}

// feather writes a batch for each list of JSON rows.
func feather(id, label arrow.DataType, compression ipc.Option, batches ...string) string {
	schema := arrow.NewSchema([]arrow.Field{{Name: "type", Type: label, Nullable: true},
		{Name: "bodyId", Type: id, Nullable: true}}, nil)
	var file bytes.Buffer
	writer := must(ipc.NewFileWriter(&file, ipc.WithSchema(schema), compression))
	for _, rows := range batches {
		batch, _, err := array.RecordFromJSON(memory.DefaultAllocator, schema, strings.NewReader(rows))
		must(0, errors.Join(err, writer.Write(batch)))
	}
	must(0, writer.Close())
	return file.String()
}

const cleanJSON = `[{"bodyId": 100000, "type": "LC4"}, {"bodyId": 1571863634}]`

var (
	int64s, texts = arrow.PrimitiveTypes.Int64, arrow.BinaryTypes.String
	cleanFeather  = feather(int64s, texts, ipc.WithLZ4(), `[{"bodyId": 100000, "type": "LC4"}]`, `[]`,
		`[{"bodyId": 1571863634}]`)
	utf16 = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
)

func TestOrdinarySavingsReadAlike(t *testing.T) {
	for name, content := range map[string]string{
		"clean.csv":        clean,
		"clean.csv.gz":     zipped(clean),
		"excel.csv":        "\ufeffbodyId,type,,\r\n100000,LC4,,\r\n1571863634,,,\r\n,,,\r\n",
		"german-excel.csv": "sep=;\nbodyId;type\n100000,00;LC4\n1571863634,00;",
		"unicode-text.csv": must(utf16.String("note\tbodyId\ttype\r\n\t100000\tLC4\r\n\t1571863634\t\r\n")),
		"powershell.csv": must(utf16.String("#TYPE System.Management.Automation.PSCustomObject\r\n" +
			"\"bodyId\",\"type\"\r\n\"100000\",\"LC4\"\r\n\"1571863634\",\r\n")),
		"titled.csv":      "Looming cells,\n\nTYPE , BodyID\n\"LC4\", 100000\n\n, 1571863634\n",
		"pandas.csv":      ",bodyId,type\n0,100000.0,LC4\n1,1571863634.0,\n",
		"r.csv":           "\"\",\"bodyId\",\"type\"\n\"1\",1e+05,\"LC4\"\n\"2\",1571863634,NA\n",
		"scientific.csv":  "bodyId,type\n1.00000E+05,LC4\n1.571863634E+09,\n",
		"batches.feather": cleanFeather,
		"int32-zstd.feather": feather(arrow.PrimitiveTypes.Int32, arrow.BinaryTypes.LargeString, ipc.WithZstd(),
			cleanJSON),
		"polars.feather": feather(arrow.PrimitiveTypes.Uint64, arrow.BinaryTypes.StringView,
			ipc.WithDelayReadSchema(false), cleanJSON),
		"pandas.feather": feather(arrow.PrimitiveTypes.Float64,
			&arrow.DictionaryType{IndexType: arrow.PrimitiveTypes.Int8, ValueType: texts}, ipc.WithLZ4(), cleanJSON),
	} {
		if rows, err := read(t.Context(), t, name, content); rows != cleanRows || err != nil {
			t.Errorf("%s: got %q and %v", name, rows, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"a.csv", "", "the file is empty"},
		{"a.csv", "bodyId,type,Type\n", "two columns are named type"},
		{"a.csv", "title\n" + clean + "17", "line 5 has 1 of 2 fields: is the file cut short?"},
		{"a.csv", clean + "1,234,LC4\n", "line 4 has 3 fields under a header of 2"},
		{"a.csv", clean + ",LC4\n", "line 4: bodyId is empty"},
		{"a.csv", clean + "1.57186E+09,LC4\n", `line 4: bodyId "1.57186E+09" has been rounded`},
		{"a.csv", clean + "10.000,LC4\n", "thousands separator"},
		{"a.csv", clean + "1e+30,LC4\n", "has been rounded"},
		{"a.csv", clean + "1,\"LC4\n2,x\n", "line 4: extraneous or missing \""},
		{"a.csv.gz", zipped(clean + strings.Repeat("9", 10<<20)), "a row is over the limit of 1 MB"},
		{"a.xlsx", "PK\x03\x04", "save the sheet as CSV"},
		{"a.csv", clean + "1.57186e+09,LC4\n", "has been rounded"},
		{"a.csv", clean + "720575940596125824.0,LC4\n", "has been rounded"},
		{"a.csv", "bodyId,type\n1571863040,\n1571863168,\n1571863296,\n1571863424,\n", "have all been rounded"},
		{"a.feather", feather(arrow.PrimitiveTypes.Float32, texts, ipc.WithLZ4(), cleanJSON), "too narrow"},
		{"a.feather", feather(int64s, texts, ipc.WithLZ4(), cleanJSON, `[{"type": "LC4"}]`), "row 3: bodyId is empty"},
		{"a.feather", feather(arrow.PrimitiveTypes.Float64, texts, ipc.WithLZ4(), `[{"bodyId": 1.5}]`), `not "1.5"`},
	} {
		if _, err := read(t.Context(), t, c.name, c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.content, err, c.want)
		}
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	for name, content := range map[string]string{"a.feather": cleanFeather, "a.csv.gz": zipped(clean)} {
		for length := 8; length < len(content); length += 1 + len(content)/100 {
			if _, err := read(t.Context(), t, name, content[:length]); err == nil ||
				!strings.Contains(err.Error(), "cut short") {
				t.Errorf("%s cut to %d bytes: got %v", name, length, err)
			}
		}
	}
}

// A length that is wrong in its top byte asks for gigabytes.
func TestNoSingleDamagedByteBringsTheProgramDown(t *testing.T) {
	refused := 0
	for at := range len(cleanFeather) {
		damaged := []byte(cleanFeather)
		damaged[at] = 0x7f
		if _, err := scan(t.Context(), inMemory(damaged)); err != nil {
			refused++
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func TestLongTablesSpanBatchesAndStop(t *testing.T) {
	long := "bodyId,type\n" + strings.Repeat("7,LC4\n", 100_000)
	if rows, err := read(t.Context(), t, "a.csv", long); err != nil || rows != strings.Repeat("7/LC4/ ", 100_000) {
		t.Errorf("read %d bytes of rows and %v", len(rows), err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := read(stopped, t, "a.csv", long); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped scan gave %v", err)
	}
}

func FuzzScan(f *testing.F) {
	f.Add(uint8(0), clean)
	f.Add(uint8(0), must(utf16.String(clean)))
	f.Add(uint8(1), zipped(clean))
	f.Add(uint8(2), cleanFeather)
	f.Fuzz(func(t *testing.T, format uint8, content string) {
		name := []string{"a.csv", "a.csv.gz", "a.feather"}[format%3]
		if _, err := read(t.Context(), t, name, content); err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("the error %q is not one line", err)
		}
	})
}
