package circuit

import (
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

// Random streams of the ports' seeds, and of a course.
const (
	senseStream = 33 + iota
	outputStream
	noiseStream
)

// Feed deals a game's channels to a graph's input cells, and gives each cell's channel, or −1.
//
// If the graph assigns every input cell a sense that the game has, seed 0 keeps that; otherwise it deals the channels
// to the input cells in turn. Any other seed shuffles that dealing, so each channel keeps its number of cells.
func Feed(g *graph.Graph, channels []string, seed int) ([]int, error) {
	inputs := g.WithRole(graph.Input)
	dealt := make([]int, len(inputs))
	for i, cell := range inputs {
		dealt[i] = slices.Index(channels, g.Cells[cell].SenseName())
	}
	if slices.Contains(dealt, -1) {
		if len(inputs) < len(channels) {
			return nil, fmt.Errorf("the game has %d senses, and the circuit only %d input cells to take them: "+
				"choose more input cells, or another game", len(channels), len(inputs))
		}
		for i := range dealt {
			dealt[i] = i % len(channels)
		}
	}
	if seed != 0 {
		r := num.NewRand(seed, senseStream)
		num.Shuffle(&r, dealt)
	}
	channelOf := slices.Repeat([]int{-1}, len(g.Cells))
	for i, cell := range inputs {
		channelOf[cell] = dealt[i]
	}
	return channelOf, nil
}

// Read lists so many of a graph's readout cells, or all if count is 0, in file order. Seed 0 takes the first in the
// file, and any other a random subset.
func Read(g *graph.Graph, count, seed int) []int {
	cells := g.WithRole(graph.Readout)
	if count == 0 || count >= len(cells) {
		return cells
	}
	if seed != 0 {
		r := num.NewRand(seed, outputStream)
		num.Shuffle(&r, cells)
		slices.Sort(cells[:count])
	}
	return cells[:count]
}
