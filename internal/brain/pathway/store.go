package pathway

import (
	"fmt"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

// Jobs name a pathway by its digest, and each process that runs them holds the graphs here.
var loaded sync.Map // digest → *Graph

// Load makes a pathway known to [Find], and to flies whose senses name its digest.
func Load(g *Graph) {
	if _, known := loaded.Load(g.digest); !known {
		senses.LoadResponse(g.digest, lazyTable(sync.OnceValue(g.Table)))
		loaded.Store(g.digest, g)
	}
}

// A lazyTable is tabulated when a fly first needs it, so that loading a graph costs a page nothing.
type lazyTable func() *Table

func (table lazyTable) GiantFibres(left, right float32) (a, b float32) {
	return table().GiantFibres(left, right)
}

// Find returns the loaded pathway with the given digest.
func Find(digest string) (*Graph, error) {
	if g, ok := loaded.Load(digest); ok {
		return g.(*Graph), nil
	}
	const remedy = "make one with connectome pathway, and give it to lab as --pathway FILE or to make as PATHWAY=FILE"
	if digest == "" {
		return nil, fmt.Errorf("it needs an escape pathway: %s", remedy)
	}
	return nil, fmt.Errorf("it needs the escape pathway %.12q, which is not loaded: %s", digest, remedy)
}
