package tables_test

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// codexShaped generates gzipped tables with FlyWire Codex's columns and random wiring: the connections, in no order
// and with a row for each of one or two neuropils, and then the two tables of cells.
func codexShaped(cells, rows int) []columns.File {
	r := num.NewRand(1)
	id := func(cell int) int { return 720575940596125868 + 7919*cell }
	transmitters := []string{"ACH", "ACH", "ACH", "ACH", "GABA", "GLUT", "DA"}
	classes := append(slices.Repeat([]string{"optic", "central"}, 44), "descending")
	classes = append(classes, slices.Repeat([]string{"sensory"}, 11)...)
	table := func(header string, rows int, row func(i int) string) columns.File {
		var file bytes.Buffer
		text, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
		fmt.Fprintln(text, header)
		for i := range rows {
			fmt.Fprintln(text, row(i))
		}
		_ = text.Close()
		return columns.InMemory("generated", file.Bytes())
	}
	var pre, post int
	return []columns.File{
		table("pre_root_id,post_root_id,neuropil,syn_count,nt_type", rows, func(i int) string {
			if i%3 != 0 {
				pre, post = r.IntN(cells), r.IntN(cells)
			}
			return fmt.Sprintf("%d,%d,LO_%d,%d,%s", id(pre), id(post), i%78, 1+r.IntN(30), transmitters[pre%7])
		}),
		table("root_id,group,nt_type,nt_type_score", cells, func(i int) string {
			return fmt.Sprintf("%d,ME.%d,%s,0.%d", id(i), i%600, transmitters[i%7], 10+i%90)
		}),
		table("root_id,flow,super_class,class,sub_class,hemilineage,side,nerve", cells, func(i int) string {
			return fmt.Sprintf("%d,intrinsic,%s,c%d,s%d,h%d,left,", id(i), classes[i%100], i%30, i%90, i%200)
		}),
	}
}

var sensesToDescending = options{Inputs: query("super_class=sensory"), Outputs: query("super_class=descending")}

func TestATableTooLargeForAGraphIsCutOrSaysHow(t *testing.T) {
	files := codexShaped(10_000, 100_000)
	g, _, err := tables.Import(t.Context(), files[0], files[1:], sensesToDescending)
	if err != nil {
		t.Fatal(err)
	}
	if len(g.Cells) != tables.DefaultStrongest || g.Playable() != nil || len(g.WithRole(graph.Bridge)) < 333 {
		t.Errorf("got %+v", g.Counts())
	}
	if _, _, err := tables.Import(t.Context(), files[0], nil, options{}); !strings.Contains(fmt.Sprint(err),
		"--inputs") {
		t.Errorf("with no ports: %v", err)
	}
}

// The tenth comes first, since the memory taken from the system never falls. It includes the gzipped tables.
func BenchmarkCutWholeBrain(b *testing.B) {
	for _, divisor := range []int{10, 1} {
		b.Run(fmt.Sprint(4_000_000/divisor, " rows"), func(b *testing.B) {
			files := codexShaped(139_255/divisor, 4_000_000/divisor)
			for b.Loop() {
				if _, _, err := tables.Import(b.Context(), files[0], files[1:], sensesToDescending); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
		})
	}
}

func BenchmarkTenMegabyteEdgeList(b *testing.B) {
	r, text := num.NewRand(1), []byte("source,target,weight\n")
	for i := 0; len(text) < 10<<20; i++ {
		text = fmt.Appendf(text, "%d,%d,%d\n", 10_000+i%5000, 10_000+(i/5000*31+i%5000*7)%5000, 1+r.IntN(20))
	}
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, _, err := tables.Import(b.Context(), columns.InMemory("edges", text), nil, options{}); err != nil {
			b.Fatal(err)
		}
	}
}
