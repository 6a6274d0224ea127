package audit

import (
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
)

// Ladder lists the conditions, from the measured graph to no graph at all. Each name is a kind of graph.Wiring.
var Ladder = []study.Condition{
	{Name: graph.Intact, Label: "Measured wiring"},
	rung(graph.ShuffledCounts, "Counts shuffled", "Do the measured strengths matter?"),
	rung(graph.ShuffledSigns, "Signs shuffled", "Does it matter which cells excite and which inhibit?"),
	rung(graph.RewiredWithinRoles, "Rewired within roles", "Do the particular partners matter?"),
	rung(graph.Rewired, "Rewired", "Does anything matter beyond each cell's number of partners?"),
	rung(graph.None, "No circuit", "Does the task need a circuit at all?"),
}

func rung(kind, label, asks string) study.Condition {
	return study.Condition{Name: kind, Label: label, Asks: asks, Against: graph.Intact, OneGraph: kind == graph.None}
}

func (s Spec) conditions(request study.Request) ([]study.Condition, error) {
	circuit, err := graph.Resolve(request.Circuit)
	if err != nil {
		return nil, err
	}
	conditions := make([]study.Condition, len(Ladder))
	for i, condition := range Ladder {
		condition.Start = func(seed int) (study.Trial, error) { return s.start(request, condition.Name, seed) }
		if i == 0 { // bad settings and a graph that cannot play are refused before any work
			if _, err := condition.Start(request.Seed); err != nil {
				return nil, err
			}
		}
		condition.Skipped = sameAsMeasured(circuit, condition.Name)
		conditions[i] = condition
	}
	return conditions, nil
}

// sameAsMeasured says why a null model of this kind would be the measured graph itself, or is empty.
func sameAsMeasured(circuit *graph.Graph, kind string) string {
	switch {
	case kind == graph.ShuffledCounts && alike(circuit.Edges, graph.Edge.Contacts):
		return "every connection has the same count"
	case kind == graph.ShuffledSigns && alike(circuit.Cells, func(c graph.Cell) int { return c.Sign }):
		return "every cell has the same sign"
	case kind == graph.Rewired || kind == graph.RewiredWithinRoles:
		// A tiny graph can come back to itself by chance, but hardly ever this often.
		const draws = 8
		for seed := range draws {
			if drawn := circuit.Drawn(kind, 1+seed); drawn.Digest() != circuit.Digest() {
				return ""
			}
		}
		return "no two connections can swap senders"
	}
	return ""
}

func alike[T any](items []T, value func(T) int) bool {
	for _, item := range items {
		if value(item) != value(items[0]) {
			return false
		}
	}
	return true
}
