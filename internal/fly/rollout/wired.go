package rollout

import (
	"fmt"
	"sync"

	"github.com/small-brains/small-brains/internal/fly/circuit"
)

// wired is a graph with its compiled network. Both are nil when there is no circuit.
type wired struct {
	graph   *circuit.Circuit
	network *circuit.Network
}

func (w wired) cells() []circuit.Cell {
	if w.graph == nil {
		return nil
	}
	return w.graph.Cells
}

// Rewiring takes longer than a short job, so recent networks are kept: more than the trials that a
// study keeps in flight, and few enough to bound memory.
const keptNetworks = 128

var networks = struct {
	sync.Mutex
	byName map[string]func() (wired, error)
}{byName: map[string]func() (wired, error){}}

func compile(wiring circuit.Wiring, silenced []int) (wired, error) {
	if wiring.NeedsCircuit() {
		// Checked first, so that a failure is not kept for after the circuit is loaded.
		if _, err := circuit.Find(wiring.Circuit); err != nil {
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
			graph, err := wiring.Graph()
			if graph == nil {
				return wired{}, err
			}
			return wired{graph, graph.Network(silenced)}, nil
		})
		networks.byName[name] = build
	}
	networks.Unlock()
	return build()
}
