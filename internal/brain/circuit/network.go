package circuit

import (
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Dynamics are how rate cells behave, which no connectome measures. One decision is some synchronous updates of
// h ← leak·h + (1 − leak)·tanh(u + gain·Σ w·h), where u is the cell's drive from its sense, plus any noise.
type Dynamics struct {
	Gain      float64 `json:"gain" default:"1.4" range:"0,20" step:"0.1" label:"Gain" help:"strength of a cell's inputs from other cells, whose sizes add up to this"`
	Leak      float64 `json:"leak" default:"0.3" range:"0,0.99" step:"0.05" label:"Leak" help:"share of its activity that a cell keeps at an update"`
	Updates   int     `json:"updatesPerDecision" default:"3" range:"1,64" label:"Updates a decision" help:"how many synapses a signal can cross in one tick"`
	CellNoise float64 `json:"cellNoise" default:"0" range:"0,10" step:"0.01" label:"Noise in the cells" help:"sd of a normal drive to every cell, drawn afresh for each decision"`
}

// Usual is the default dynamics, which are Fly Maze's.
func Usual() Dynamics { return setting.Defaults[Dynamics]() }

// undriven is the row of zeros from which a cell with no drive takes its u. Only a graph of the largest size with a
// drive for every cell uses it for anything else, and then no cell is undriven.
const undriven = lanes.MaxRows - 1

// A Network is a graph laid out for the vector kernel. It is never changed, so goroutines may share it.
type Network struct {
	program       lanes.Program
	cells, drives int
}

// Compile lays out a graph of at most [lanes.MaxRows] cells. Cell i takes its u from drive number driveOf[i], or none
// if that is negative. Silenced cells stay at 0, and the others' weights are not renormalised.
func (d Dynamics) Compile(signs []int, edges []graph.Edge, driveOf []int, silenced []int) *Network {
	n := &Network{cells: len(signs), drives: slices.Max(driveOf) + 1}
	silent := make([]bool, len(signs))
	for _, cell := range silenced {
		silent[cell] = true
	}
	incoming := make([][]lanes.Link, len(signs))
	for i, weight := range graph.Weights(signs, edges) {
		if edge := edges[i]; weight != 0 && !silent[edge.Pre()] {
			incoming[edge.Post()] = append(incoming[edge.Post()], lanes.NewLink(edge.Pre(), float32(d.Gain*weight)))
		}
	}
	var units []lanes.Unit
	for cell, links := range incoming {
		drive := driveOf[cell]
		if drive < 0 {
			drive = undriven
		}
		if !silent[cell] {
			units = append(units, lanes.NewUnit(cell, drive, links))
		}
	}
	reach := 1 + d.Gain
	if d.CellNoise > 0 {
		reach = math.Inf(1)
	}
	n.program = lanes.NewProgram(units, d.Leak, reach)
	return n
}

// State is the activity of [lanes.Count] independent copies of a network. It is large: reuse it. The zero value is
// ready for [State.Use].
type State struct {
	network           *Network
	now, next, drives *lanes.Rows
	// room is the number of cells that now and next can hold.
	room int
}

// Use puts every lane at rest on a network.
func (s *State) Use(network *Network) {
	if s.network = network; s.room < network.cells {
		rows := lanes.Overlap(3, network.cells)
		s.now, s.next, s.drives, s.room = rows[0], rows[1], rows[2], network.cells
	}
	clear(s.now[:network.cells*lanes.Count])
	clear(s.next[:network.cells*lanes.Count])
	clear(s.drives[:network.drives*lanes.Count])
	clear(s.drives[undriven*lanes.Count:])
}

// Rest zeroes one lane's activity.
func (s *State) Rest(lane int) {
	for cell := range s.network.cells {
		s.now[cell*lanes.Count+lane] = 0
	}
}

// Move copies one lane's activity to another.
func (s *State) Move(to, from int) { lanes.Move(s.Activity(), to, from) }

// Drives holds u, at index drive·lanes.Count + lane. Without noise in the cells, values must lie within ±1.
func (s *State) Drives() []float32 { return s.drives[:] }

// Activity holds h, at index cell·lanes.Count + lane, until the next update.
func (s *State) Activity() []float32 { return s.now[:s.network.cells*lanes.Count] }

// Update makes so many synchronous updates in the first so many lanes. The others lose their activity.
func (s *State) Update(times, used int) {
	for range times {
		lanes.Relax(s.next, s.now, s.drives, s.network.program, used)
		s.now, s.next = s.next, s.now
	}
}
