package graph

import (
	"fmt"
	"sync"

	"github.com/small-brains/small-brains/internal/job"
)

// A Ref passes a graph to a job or names it in a file.
type Ref = job.Ref[*Graph]

// Wiring names the graph that a brain runs on.
type Wiring struct {
	// Circuit is the graph from which this wiring is made; [None] and [Random] need none.
	Circuit Ref    `json:"circuit"`
	Kind    string `json:"wiring" default:"intact" options:"intact,rewired,rewired-within-roles,scrambled,shuffled-counts,flat-counts,shuffled-signs,synthetic,none" label:"Wiring" help:"the circuit as it is, a null model made from it, or no circuit"`
	Seed    int    `json:"wiringSeed" default:"1" range:"0,1000000000" label:"Wiring seed" help:"seed of the null model"`
}

// NeedsCircuit is whether the wiring is made from a given circuit.
func (w Wiring) NeedsCircuit() bool { return w.Kind != None && w.Kind != Random }

// IsNull is whether the wiring is a null model, and so depends on its seed.
func (w Wiring) IsNull() bool { return w.Kind != None && w.Kind != Intact }

// Base is the playable graph whose cells and roles the wiring has. It is nil for [None].
func (w Wiring) Base() (*Graph, error) {
	switch w.Kind {
	case None:
		return nil, nil
	case Random:
		return Synthetic(), nil
	}
	base, err := Resolve(w.Circuit)
	if err != nil {
		return nil, err
	}
	return base, base.Playable()
}

// Graph builds the wiring. It is nil for [None].
func (w Wiring) Graph() (*Graph, error) {
	base, err := w.Base()
	if err != nil || !w.IsNull() {
		return base, err
	}
	return base.Drawn(w.Kind, w.Seed), nil
}

// Drawn is [Graph.Null], remembered for a while.
func (c *Graph) Drawn(kind string, seed int) *Graph {
	return c.drawn.get(Wiring{Kind: kind, Seed: seed}, len(c.Edges), func() *Graph { return c.Null(kind, seed) })
}

// A NotLoadedError names, by its digest, a circuit that is referred to and has not been supplied.
type NotLoadedError struct{ Digest string }

func (e NotLoadedError) Error() string {
	return fmt.Sprintf("it needs the %s circuit %.12q, which is not the one loaded", KindOf(e.Digest), e.Digest)
}

// Resolve returns the graph referred to. The synthetic circuit needs no library, since it can be generated.
func Resolve(ref Ref) (*Graph, error) {
	if g, bound := ref.Value(); bound {
		return g, nil
	}
	if ref.Digest() == Synthetic().digest {
		return Synthetic(), nil
	}
	return nil, NotLoadedError{ref.Digest()}
}

// AddTo puts the graph in a library, under its digest and under its file's SHA-256, by which Fly Maze names it.
func (c *Graph) AddTo(library job.Library) {
	if library[c.digest] = c; c.fileSHA256 != "" {
		library[c.fileSHA256] = c
	}
}

// A graph remembers null models up to about 50 MB of edges, and at least as many as a study has in flight.
const (
	keptEdges = 2_000_000
	leastKept = 8
)

// drawnNulls remembers the null models lately made from one graph, since rewiring takes longer than a short job.
type drawnNulls struct {
	sync.Mutex
	byWiring map[Wiring]func() *Graph
}

func (d *drawnNulls) get(wiring Wiring, edges int, draw func() *Graph) *Graph {
	d.Lock()
	kept := d.byWiring[wiring]
	if kept == nil {
		if d.byWiring == nil || len(d.byWiring) > max(leastKept, keptEdges/(edges+1000)) {
			d.byWiring = map[Wiring]func() *Graph{}
		}
		kept = sync.OnceValue(draw)
		d.byWiring[wiring] = kept
	}
	d.Unlock()
	return kept()
}
