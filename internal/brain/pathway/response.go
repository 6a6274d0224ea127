package pathway

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Undriven is the drive number of a cell that gets none.
const Undriven = -1

// BySide gives the looming cells of each side one drive, numbered [Left] and [Right].
func BySide(cell Cell) int {
	for side := range SideNames {
		if cell.Senses(Threat) && cell.On(side) {
			return side
		}
	}
	return Undriven
}

var dynamics = circuit.Usual()

var states = sync.Pool{New: func() any { return new(circuit.State) }}

// A Probe drives groups of a graph's cells and reads its giant fibres. Goroutines may share it.
type Probe struct {
	network *circuit.Network
	fibres  [2]int
}

// Probe prepares single decisions from rest. driveOf gives each threat cell's drive number, or [Undriven].
//
// Within one decision the first update moves only driven cells, and the third reads only the fibres'
// own senders. All other cells are folded into one silent cell, which keeps the weights as they were.
func (g *Graph) Probe(driveOf func(Cell) int) Probe {
	const silent = 0
	place := make([]int, len(g.Cells))
	signs, drives := []int{silent: 1}, []int{silent: Undriven}
	keep := func(i int) int {
		if place[i] == silent {
			place[i], signs, drives = len(signs), append(signs, g.Cells[i].Sign), append(drives, Undriven)
		}
		return place[i]
	}
	fibres := [2]int{keep(g.fibres[Left]), keep(g.fibres[Right])}
	for _, i := range g.Where(func(c Cell) bool { return c.Senses(Threat) }) {
		at := keep(i)
		drives[at] = driveOf(g.Cells[i])
	}
	for _, edge := range g.ontoFibres() {
		keep(edge.Pre())
	}
	var edges []graph.Edge
	for _, edge := range g.Edges {
		if place[edge.Post()] != silent && g.Cells[edge.Pre()].Sign != 0 {
			edges = append(edges, graph.Edge{place[edge.Pre()], place[edge.Post()], edge.Contacts()})
		}
	}
	return Probe{dynamics.Compile(signs, edges, drives, []int{silent}), fibres}
}

func (g *Graph) ontoFibres() []graph.Edge {
	return slices.DeleteFunc(slices.Clone(g.Edges),
		func(edge graph.Edge) bool { return !slices.Contains(g.fibres[:], edge.Post()) })
}

// run holds each stimulus, which lists u by drive number, and reports h of the fibres after each decision.
func (p Probe) run(stimuli [][]float32, decisions int, report func(stimulus int, fibres [2]float32)) {
	state := states.Get().(*circuit.State)
	defer states.Put(state)
	for first := 0; first < len(stimuli); first += lanes.Count {
		round := stimuli[first:min(first+lanes.Count, len(stimuli))]
		state.Use(p.network)
		for lane, stimulus := range round {
			for drive, u := range stimulus {
				state.Drives()[drive*lanes.Count+lane] = u
			}
		}
		for range decisions {
			state.Update(dynamics.Updates, len(round))
			h, fibres := state.Activity(), p.fibres
			for lane := range round {
				report(first+lane, [2]float32{h[fibres[Left]*lanes.Count+lane], h[fibres[Right]*lanes.Count+lane]})
			}
		}
	}
}

// Answers gives the left and right fibres' activity under each stimulus, which lists u by drive number.
func (p Probe) Answers(stimuli ...[]float32) [][2]float32 {
	answers := make([][2]float32, len(stimuli))
	p.run(stimuli, 1, func(stimulus int, fibres [2]float32) { answers[stimulus] = fibres })
	return answers
}

// Sustained holds u = 1 on a modality's cells for so many decisions without reset, and gives the mean
// of |h| over both fibres and all decisions. It runs every cell, so it takes no more than a circuit may have.
func (g *Graph) Sustained(modality string, decisions int) (float64, error) {
	if len(g.Cells) > graph.MaxCells {
		return 0, fmt.Errorf("sustained drive runs at most %d cells, and the pathway has %d: build it with a "+
			"higher --min-contacts", graph.MaxCells, len(g.Cells))
	}
	drives := slices.Repeat([]int{Undriven}, len(g.Cells))
	for _, i := range g.Where(func(c Cell) bool { return c.Senses(modality) }) {
		drives[i] = 0
	}
	whole, sum := Probe{dynamics.Compile(g.Plain().Signs(), g.Edges, drives, nil), g.fibres}, 0.0
	whole.run([][]float32{{1}}, decisions, func(_ int, fibres [2]float32) {
		sum += math.Abs(float64(fibres[Left])) + math.Abs(float64(fibres[Right]))
	})
	return sum / float64(2*decisions), nil
}

// The two types of looming cell that contact the giant fibres.
const (
	LC4   = "LC4"
	LPLC2 = "LPLC2"
)

// ByTypeAndSide gives the LC4 cells and the LPLC2 cells of each side a drive of their own, as
// [TypedStimulus] numbers them. Other looming cells stay undriven.
func ByTypeAndSide(cell Cell) int {
	side, kind := BySide(cell), slices.Index([]string{LC4, LPLC2}, cell.TypeName())
	if side == Undriven || kind < 0 {
		return Undriven
	}
	return 2*side + kind
}

// TypedStimulus is the stimulus for [ByTypeAndSide] in which each type gets a share of its eye's drive.
func TypedStimulus(eyes [2]float32, lc4, lplc2 float32) []float32 {
	return []float32{lc4 * eyes[Left], lplc2 * eyes[Left], lc4 * eyes[Right], lplc2 * eyes[Right]}
}
