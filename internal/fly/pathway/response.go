package pathway

import (
	"math"
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/lanes"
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

var states = sync.Pool{New: func() any { return circuit.NewState() }}

// A Probe drives groups of a graph's cells and reads its giant fibres. Goroutines may share it.
type Probe struct {
	graph     *Graph
	network   *circuit.Network
	decisions int
}

// Probe prepares to run so many decisions from rest. driveOf gives each cell's drive number, or [Undriven].
func (g *Graph) Probe(driveOf func(Cell) int, decisions int) Probe {
	drives := make([]int, len(g.Cells))
	for i, cell := range g.Cells {
		drives[i] = driveOf(cell)
	}
	var unheard []int
	if decisions == 1 {
		unheard = g.unheard(drives)
	}
	return Probe{g, circuit.Compile(g.Plain().Signs(), g.Edges, drives, unheard), decisions}
}

// unheard lists the cells that cannot move a giant fibre within one decision from rest. The first
// update moves only driven cells, and the third reads only the fibres' own senders.
func (g *Graph) unheard(drives []int) []int {
	heard := map[int]bool{g.fibres[Left]: true, g.fibres[Right]: true}
	for _, edge := range g.Edges {
		if edge.Post() == g.fibres[Left] || edge.Post() == g.fibres[Right] {
			heard[edge.Pre()] = true
		}
	}
	var unheard []int
	for i, drive := range drives {
		if drive == Undriven && !heard[i] {
			unheard = append(unheard, i)
		}
	}
	return unheard
}

// run holds each stimulus, which lists u by drive number, and reports h of the fibres after each decision.
func (p Probe) run(stimuli [][]float32, report func(stimulus int, fibres [2]float32)) {
	state := states.Get().(*circuit.State)
	defer states.Put(state)
	for first := 0; first < len(stimuli); first += lanes.Count {
		round := stimuli[first:min(first+lanes.Count, len(stimuli))]
		state.Use(p.network, len(p.graph.Cells))
		for lane, stimulus := range round {
			for drive, u := range stimulus {
				state.Drives()[drive*lanes.Count+lane] = u
			}
		}
		for range p.decisions {
			state.Update(circuit.UpdatesPerDecision)
			h, fibres := state.Activity(), p.graph.fibres
			for lane := range round {
				report(first+lane, [2]float32{h[fibres[Left]*lanes.Count+lane], h[fibres[Right]*lanes.Count+lane]})
			}
		}
	}
}

// Answers gives the left and right fibres' final activity under each stimulus, which lists u by drive number.
func (p Probe) Answers(stimuli ...[]float32) [][2]float32 {
	answers := make([][2]float32, len(stimuli))
	p.run(stimuli, func(stimulus int, fibres [2]float32) { answers[stimulus] = fibres })
	return answers
}

// MeanActivity is the mean of |h| over both fibres and all decisions.
func (p Probe) MeanActivity(stimulus []float32) float64 {
	sum := 0.0
	p.run([][]float32{stimulus}, func(_ int, fibres [2]float32) {
		sum += math.Abs(float64(fibres[Left])) + math.Abs(float64(fibres[Right]))
	})
	return sum / float64(2*p.decisions)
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
