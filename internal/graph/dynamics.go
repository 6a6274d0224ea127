package graph

import (
	"slices"

	"github.com/small-brains/small-brains/internal/num/lanes"
)

// One decision is three synchronous updates of h ← 0.3·h + 0.7·tanh(u + 1.4·Σ w·h).
const (
	UpdatesPerDecision = 3
	Gain               = 1.4
)

// A Network is a graph laid out for the vector kernel. It is never changed, so goroutines may share it.
type Network struct {
	program lanes.Program
	drives  int
}

// Compile lays out a graph of at most [MaxCells] cells. Cell i takes its u from drive number driveOf[i] (below 63),
// or none if that is negative. Silenced cells stay at 0, and the others' weights are not renormalised.
func Compile(signs []int, edges []Edge, driveOf []int, silenced []int) *Network {
	n := &Network{drives: slices.Max(driveOf) + 1}
	silent := make([]bool, len(signs))
	for _, cell := range silenced {
		silent[cell] = true
	}
	incoming := make([][]lanes.Link, len(signs))
	for i, weight := range Weights(signs, edges) {
		if edge := edges[i]; weight != 0 && !silent[edge.Pre()] {
			incoming[edge.Post()] = append(incoming[edge.Post()], lanes.NewLink(edge.Pre(), float32(Gain*weight)))
		}
	}
	var units []lanes.Unit
	for cell, links := range incoming {
		if !silent[cell] {
			units = append(units, lanes.NewUnit(cell, max(0, driveOf[cell]+1), links))
		}
	}
	n.program = lanes.NewProgram(units)
	return n
}

// Network compiles the circuit, with the senses as its drives.
func (c *Graph) Network(silenced []int) *Network {
	driveOf := make([]int, len(c.Cells))
	for i, cell := range c.Cells {
		driveOf[i] = cell.Sense()
	}
	return Compile(c.Signs(), c.Edges, driveOf, silenced)
}

// State is the activity of [lanes.Count] independent copies of a network. It is large: reuse it.
type State struct {
	network   *Network
	cells     int
	now, next *lanes.Rows
	// drives holds a row of zeros, for the cells without one, and then a row for each drive.
	drives *lanes.Drives
}

// NewState makes a state with no network yet.
func NewState() *State {
	return &State{now: new(lanes.Rows), next: new(lanes.Rows), drives: new(lanes.Drives)}
}

// Use puts every lane at rest on a network of so many cells.
func (s *State) Use(network *Network, cells int) {
	s.network, s.cells = network, cells
	clear(s.now[:cells*lanes.Count])
	clear(s.next[:cells*lanes.Count])
	clear(s.drives[:(network.drives+1)*lanes.Count])
}

// Rest zeroes one lane's activity.
func (s *State) Rest(lane int) {
	for cell := range s.cells {
		s.now[cell*lanes.Count+lane] = 0
	}
}

// Move copies one lane's activity to another.
func (s *State) Move(to, from int) { lanes.Move(s.Activity(), to, from) }

// Drives holds u, at index drive·lanes.Count + lane. Values must lie within ±1.
func (s *State) Drives() []float32 { return s.drives[lanes.Count:] }

// Activity holds h, at index cell·lanes.Count + lane, until the next update.
func (s *State) Activity() []float32 { return s.now[:s.cells*lanes.Count] }

// Update makes so many synchronous updates in the first so many lanes. The others lose their activity.
func (s *State) Update(times, used int) {
	for range times {
		lanes.Relax(s.next, s.now, s.drives, s.network.program, used)
		s.now, s.next = s.next, s.now
	}
}
