package play

import (
	"fmt"
	"sync"

	"github.com/small-brains/small-brains/internal/graph"
)

// wired is a graph with its compiled network. Both are nil when there is no circuit.
type wired struct {
	circuit *graph.Graph
	network *graph.Network
}

func (w wired) cells() []graph.Cell {
	if w.circuit == nil {
		return nil
	}
	return w.circuit.Cells
}

// Rewiring takes longer than a short job, so recent networks are kept: more than the trials that a
// study keeps in flight, and few enough to bound memory.
const keptNetworks = 128

var networks = struct {
	sync.Mutex
	byName map[string]func() (wired, error)
}{byName: map[string]func() (wired, error){}}

func compile(wiring graph.Wiring, silenced []int) (wired, error) {
	if wiring.NeedsCircuit() {
		// Checked first, so that a failure is not kept for after the circuit is loaded.
		if _, err := graph.Find(wiring.Circuit); err != nil {
			return wired{}, err
		}
	}
	name := fmt.Sprint(wiring, silenced)
	networks.Lock()
	build := networks.byName[name]
	if build == nil {
		if len(networks.byName) == keptNetworks {
			clear(networks.byName)
		}
		build = sync.OnceValues(func() (wired, error) {
			circuit, err := wiring.Graph()
			if circuit == nil {
				return wired{}, err
			}
			return wired{circuit, circuit.Network(silenced)}, nil
		})
		networks.byName[name] = build
	}
	networks.Unlock()
	return build()
}
