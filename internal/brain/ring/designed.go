package ring

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

// Designed is a textbook ring with as many cells of each kind as the fly's. Each kind is spaced evenly round a circle.
// EPG cells reach every cell, and PEN cells reach EPG cells 45° to one side, with 40·exp(4(cos Δ − 1)) contacts.
var Designed = sync.OnceValue(func() *graph.Graph {
	type place struct {
		kind         Kind
		angle, shift float64
	}
	var cells []graph.Cell
	var places []place
	for kind, group := range []struct {
		name, side, role string
		count            int
		shift            float64
	}{
		EPG:      {"EPG", "", graph.Readout, 46, 0},
		PEG:      {"PEG", "", graph.Bridge, 18, 0},
		LeftPEN:  {"PEN", "L", graph.Input, 21, math.Pi / 4},
		RightPEN: {"PEN", "R", graph.Input, 21, -math.Pi / 4},
	} {
		for i := range group.count {
			cells = append(cells, graph.Cell{
				ID: graph.IDOf(int64(len(cells) + 1)), Type: &group.name, Sign: 1, Role: group.role,
				Labels: map[string]string{"hemisphere": group.side},
			})
			places = append(places, place{Kind(kind), 2 * math.Pi * float64(i) / float64(group.count), group.shift})
		}
	}
	var edges []graph.Edge
	for pre, from := range places {
		for post, to := range places {
			joined := pre != post && (from.kind == EPG || from.kind != PEG && to.kind == EPG)
			contacts := int(math.Round(40 * num.Exp(4*(math.Cos(to.angle-from.angle-from.shift)-1))))
			if joined && contacts > 0 {
				edges = append(edges, graph.Edge{pre, post, contacts})
			}
		}
	}
	g, err := graph.New("A textbook design; not measured.", nil, cells, edges)
	if err != nil {
		panic(err)
	}
	return g.WithAbout(graph.About{Name: "designed ring"})
})
