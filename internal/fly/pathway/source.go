package pathway

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
)

// What can answer in the pathway's place.
const (
	Intact = "intact"
	// Scrambled is the graph with the senders of its edges permuted.
	Scrambled = "scrambled"
	// Raw passes each eye's drive on as its giant fibre's activity.
	Raw   = "raw"
	Zeros = "zeros"
)

// A Source names where a fly's escape inputs come from, under rules that ask for the pathway.
type Source struct {
	// Graph is a pathway's digest. If it is empty, as in a Fly Maze checkpoint, any loaded one will do.
	Graph    string `json:"pathway,omitempty"`
	Kind     string `json:"pathwayWiring,omitempty" default:"intact" options:"intact,scrambled,raw,zeros" label:"Escape pathway" help:"the pathway as it is, scrambled, replaced by the eyes' raw drive, or by zeros"`
	Seed     int    `json:"pathwaySeed" default:"1" range:"0,1000000000" label:"Pathway seed" help:"seed of the scrambled pathway"`
	Override bool   `json:"pathwayOverride,omitempty" default:"false" label:"Pathway overrides" help:"let the giant fibres take over the move, rather than inform the readout"`
}

// Jobs name a pathway by its digest, and each process that runs them holds the graphs here.
var (
	loaded sync.Map // digest → *Graph
	latest atomic.Pointer[Graph]
)

// Load makes a pathway known to [Find].
func Load(g *Graph) {
	loaded.Store(g.digest, g)
	latest.Store(g)
}

// Find returns the loaded pathway with the given digest or, for "", the one loaded last.
func Find(digest string) (*Graph, error) {
	if g, ok := loaded.Load(digest); ok {
		return g.(*Graph), nil
	}
	switch g := latest.Load(); {
	case g == nil:
		return nil, errors.New("it needs an escape pathway, and none is loaded: make one with connectome pathway, and give it to lab as --pathway FILE or to make as PATHWAY=FILE")
	case digest != "":
		return nil, fmt.Errorf("it needs the escape pathway %.12q, not the loaded one, %.12q", digest, g.digest)
	default:
		return g, nil
	}
}

// A table is 34 KB, and a study scrambles afresh for every seed.
const maxCachedTables = 64

var tables = struct {
	sync.Mutex
	bySource map[Source]*Table
}{bySource: map[Source]*Table{}}

// Table gives the source's response table, which must not be changed.
func (s Source) Table() (*Table, error) {
	key, tabulate := Source{Kind: s.Kind}, rawTable
	switch s.Kind {
	case Raw:
	case Zeros:
		tabulate = func() *Table { return new(Table) }
	default:
		graph, err := Find(s.Graph)
		if err != nil {
			return nil, err
		}
		key.Graph, tabulate = graph.digest, graph.Table
		if s.Kind == Scrambled {
			key.Seed, tabulate = s.Seed, func() *Table { return graph.Scrambled(s.Seed).Table() }
		}
	}
	tables.Lock()
	defer tables.Unlock()
	if tables.bySource[key] == nil {
		if len(tables.bySource) == maxCachedTables {
			clear(tables.bySource)
		}
		tables.bySource[key] = tabulate()
	}
	return tables.bySource[key], nil
}
