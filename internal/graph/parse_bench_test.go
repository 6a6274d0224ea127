package graph_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func BenchmarkParseLarva(b *testing.B) {
	file, _ := shareddata.Ready(b, "larva").Encode()
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := graph.Parse(file); err != nil {
			b.Fatal(err)
		}
	}
}
