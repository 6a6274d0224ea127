// Package lanes holds the fly's vector kernels. Courses are played side by side, one in each lane: a
// quantity is a row of [Count] numbers, and a kernel treats every lane alike. Each kernel has a scalar
// twin with the same bits, which serves builds without the simd experiment.
package lanes

import "slices"

// MaxCount bounds [Count], and MaxRows the rows of a [Rows].
const (
	MaxCount = 64
	MaxRows  = 8192
)

// Offsets are masked into arrays of fixed size, which proves them in bounds at no cost.
const (
	rowsMask   = MaxRows*MaxCount - 1
	drivesMask = 64*MaxCount - 1
)

// Rows holds row r's lane l at index r·Count + l.
type Rows [rowsMask + 1 + MaxCount]float32

// Drives is like [Rows], for up to 64 rows.
type Drives [drivesMask + 1 + MaxCount]float32

// Move copies one lane of some rows to another.
func Move(rows []float32, to, from int) {
	for at := 0; at < len(rows); at += Count {
		rows[at+to] = rows[at+from]
	}
}

// A Link is a weighted input to a [Unit].
type Link struct {
	from   uint32
	weight float32
}

// NewLink makes a link from a row.
func NewLink(row int, weight float32) Link { return Link{uint32(row * Count), weight} }

// A Unit is one cell's update.
type Unit struct {
	row, drive uint32
	links      []Link
}

// NewUnit makes the unit that writes a row, from a row of the drives and some links.
func NewUnit(row, drive int, links []Link) Unit {
	return Unit{uint32(row * Count), uint32(drive * Count), links}
}

// A Program is the update of some units as one flat list of steps.
type Program []step

// A step adds two links to the running sum; more would need more addresses than a browser keeps in
// registers. If that completes a unit, it writes the unit's row and starts the next sum from a drive.
type step struct {
	weights pair[float32]
	// Rows are looked up a step ahead: the compiler then keeps one address for each, not one a vector.
	nextFrom       pair[uint32]
	row, nextDrive uint32
}

type pair[T any] struct{ first, second T }

// The row of a step that completes no unit.
const midUnit = 1 << 31

// NewProgram orders units by their number of links, so that the processor predicts where each ends.
// Spare places hold links of weight 0, and the first step only starts a sum: what it writes to row 0
// is written over by that row's unit, or is 0 if the row is silenced.
func NewProgram(units []Unit) Program {
	program := Program{{}}
	for _, unit := range slices.SortedStableFunc(slices.Values(units), func(a, b Unit) int { return len(a.links) - len(b.links) }) {
		program[len(program)-1].nextDrive = unit.drive
		for at := 0; at == 0 || at < len(unit.links); at += 2 {
			var links [2]Link
			copy(links[:], unit.links[at:])
			program[len(program)-1].nextFrom = pair[uint32]{links[0].from, links[1].from}
			program = append(program, step{weights: pair[float32]{links[0].weight, links[1].weight}, row: midUnit})
		}
		program[len(program)-1].row = unit.row
	}
	return program
}

// The share of its activity that a cell keeps at an update; tanh supplies the rest.
const leak = 0.3

// tanh x ≈ tanhScale·x·(s² + p1·s + p0)/(s² + q1·s + q0) with s = x²: the minimax fit on |x| ≤ 2.41, which
// a cell's input never leaves. It is within 3e-7 before rounding.
const (
	tanhScale = 0.06154929282072502
	p0, p1    = 1086.4663482213157, 118.13352910542268
	q0, q1    = 66.87133537460045, 29.560888803020937
	tanhRange = 2.4
)

// A Hop is a link of some length between a cell removed early and one removed later.
type Hop struct{ Early, Late, Length uint8 }

// The byte that stands for no cell, and for no path.
const none = 255

// Padded rounds a width up to whole vectors.
func Padded(width int) int {
	n := max(4, Count/4)
	return (width + n - 1) / n * n
}
