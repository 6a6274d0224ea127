package pathway

import "slices"

const (
	gridSteps  = 64
	gridPoints = gridSteps + 1
	directions = 4
	// inputScale matches the 4·h that the readout gets from the circuit's cells.
	inputScale = 4
	// ReflexThreshold is the escape input above which [Reflex] takes over: a fibre activity of 0.25.
	ReflexThreshold = 1
)

// A Table holds the giant fibres' answer to each pair of left and right drives, on a 65 × 65 grid over
// [0, 1]². The pathway keeps nothing between decisions, so in play the table replaces the graph.
type Table [gridPoints * gridPoints][2]float32

func gridDrives() [][]float32 {
	var grid [][]float32
	for left := range gridPoints {
		for right := range gridPoints {
			grid = append(grid, []float32{Left: float32(left) / gridSteps, Right: float32(right) / gridSteps})
		}
	}
	return grid
}

// Table tabulates the graph's response.
func (g *Graph) Table() *Table { return (*Table)(g.Probe(BySide, 1).Answers(gridDrives()...)) }

// rawTable answers with the drives themselves.
func rawTable() *Table {
	var table Table
	for i, drives := range gridDrives() {
		table[i] = [2]float32(drives)
	}
	return &table
}

// At interpolates the fibres' answer bilinearly, for drives from 0 to 1.
func (t *Table) At(drives [2]float32) (fibres [2]float32) {
	row, down := gridCell(drives[Left])
	column, across := gridCell(drives[Right])
	corner := row*gridPoints + column
	for side := range fibres {
		near := mix(t[corner][side], t[corner+1][side], across)
		far := mix(t[corner+gridPoints][side], t[corner+gridPoints+1][side], across)
		fibres[side] = mix(near, far, down)
	}
	return fibres
}

func gridCell(drive float32) (index int, fraction float32) {
	scaled := drive * gridSteps
	index = min(int(scaled), gridSteps-1)
	return index, scaled - float32(index)
}

// The conversion keeps the product from fusing with the sum, which would round differently.
func mix(from, to, fraction float32) float32 { return from + float32((to-from)*fraction) }

// Directions run clockwise, so the fly's right is one turn on from its heading.
func toLeft(heading int) int  { return (heading + directions - 1) % directions }
func toRight(heading int) int { return (heading + 1) % directions }

// Drives turns the looming in each direction into the two eyes' drives. What is ahead reaches both at
// half strength, and what is behind reaches neither.
func Drives(looming [directions]float32, heading int) [2]float32 {
	ahead := looming[heading] / 2
	return [2]float32{Left: max(looming[toLeft(heading)], ahead), Right: max(looming[toRight(heading)], ahead)}
}

// Inputs gives the readout's four escape inputs, by direction, from the looming (0 to 1) in each.
func (t *Table) Inputs(looming [directions]float32, heading int) [directions]float32 {
	return InputsFrom(t.At(Drives(looming, heading)), heading)
}

// InputsFrom deals the fibres' activities a and b to the directions: 4a to the fly's left, 4b to its
// right, 2(a + b) ahead and 0 behind.
func InputsFrom(fibres [2]float32, heading int) (inputs [directions]float32) {
	inputs[toLeft(heading)] = inputScale * fibres[Left]
	inputs[toRight(heading)] = inputScale * fibres[Right]
	inputs[heading] = inputScale / 2 * (fibres[Left] + fibres[Right])
	return inputs
}

// Reflex is the pathway used as an override: once any escape input passes [ReflexThreshold], it moves
// in the open direction whose input is least.
func Reflex(inputs [directions]float32, open [directions]bool) (move int, fires bool) {
	if slices.Max(inputs[:]) <= ReflexThreshold {
		return 0, false
	}
	for direction, input := range inputs {
		if open[direction] && (!fires || input < inputs[move]) {
			move, fires = direction, true
		}
	}
	return move, fires
}
