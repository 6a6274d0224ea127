package pathway

import "sync"

const (
	gridSteps  = 64
	gridPoints = gridSteps + 1
)

// A Table holds the giant fibres' answer to each pair of left and right drives, on a 65 × 65 grid over
// [0, 1]². The pathway keeps nothing between decisions, so in play the table replaces the graph.
type Table [gridPoints * gridPoints][2]float32

// Table tabulates the graph's response.
func (g *Graph) Table() *Table {
	var grid [][]float32
	for left := range gridPoints {
		for right := range gridPoints {
			grid = append(grid, []float32{Left: float32(left) / gridSteps, Right: float32(right) / gridSteps})
		}
	}
	return (*Table)(g.Probe(BySide).Answers(grid...))
}

// GiantFibres answers looming drives from 0 to 1, from the graph's table. It is what the maze's senses ask of a
// pathway.
func (g *Graph) GiantFibres(left, right float32) (a, b float32) {
	g.table.once.Do(func() { g.table.Table = g.Table() })
	return g.table.GiantFibres(left, right)
}

type lazyTable struct {
	once sync.Once
	*Table
}

// GiantFibres interpolates bilinearly, for drives from 0 to 1.
func (t *Table) GiantFibres(left, right float32) (a, b float32) {
	row, down := gridCell(left)
	column, across := gridCell(right)
	corner := row*gridPoints + column
	at := func(side int) float32 {
		near := mix(t[corner][side], t[corner+1][side], across)
		far := mix(t[corner+gridPoints][side], t[corner+gridPoints+1][side], across)
		return mix(near, far, down)
	}
	return at(Left), at(Right)
}

func gridCell(drive float32) (index int, fraction float32) {
	scaled := float32(drive * gridSteps)
	index = min(int(scaled), gridSteps-1)
	return index, scaled - float32(index)
}

// The conversion keeps the product from fusing with the sum, which would round differently.
func mix(from, to, fraction float32) float32 { return from + float32((to-from)*fraction) }
