// Package lanes holds the vector kernels of circuits and their teachers. Courses are played side by side, one in each
// lane: a quantity is a row of [Count] numbers, and a kernel treats every lane alike. Each kernel has a scalar twin
// with the same bits, which serves builds without the simd experiment.
//
//   - To update a circuit, make a [Program] and call [Relax]; to apply a readout, [Affine] and [Squash].
//   - To fit a readout to many samples, use [Correlate], [Dots] and [CrossEntropy].
//   - For a maze's distances, use [SettleDistances] and [Nearest].
package lanes

import "slices"

// MaxCount bounds [Count], and MaxRows the rows of a [Rows].
const (
	MaxCount = 64
	MaxRows  = 8192
)

// Offsets are masked into arrays of fixed size, which proves them in bounds at no cost.
const rowsMask = MaxRows*MaxCount - 1

// Rows holds row r's lane l at index r·Count + l.
type Rows [rowsMask + 1 + MaxCount]float32

// Overlap makes count [Rows] out of little more memory than one. Each runs on into the next, so only so many rows of it
// may be written, but the last is whole.
func Overlap(count, rows int) []*Rows {
	block := make([]float32, (count-1)*rows*Count+len(Rows{}))
	all := make([]*Rows, count)
	for i := range all {
		all[i] = (*Rows)(block[i*rows*Count:])
	}
	return all
}

// Resize returns so many rows of zeros, reusing the memory of others.
func Resize(rows []float32, count int) []float32 {
	rows = slices.Grow(rows[:0], count*Count)[:count*Count]
	clear(rows)
	return rows
}

// Scatter writes values down one lane of some rows.
func Scatter(rows []float32, lane int, values []float32) {
	stride := Count
	for i, value := range values {
		rows[lane+i*stride] = value
	}
}

// Gather reads values down one lane of some rows.
func Gather(values, rows []float32, lane int) {
	stride := Count
	for i := range values {
		values[i] = rows[lane+i*stride]
	}
}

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

// A Program is the update of some units, h ← leak·h + (1 − leak)·tanh(drive + Σ weight·h), as one flat list of steps.
type Program struct {
	steps []step
	// scale is (1 − leak)·tanhScale.
	leak, scale float32
	// clamped is whether tanh's argument can leave the range of its fit.
	clamped bool
}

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

// NewProgram lays out units whose tanh takes arguments within ±reach.
//
// It orders them by their number of links, so that the processor predicts where each ends. Spare places hold links of
// weight 0, and the first step only starts a sum: what it writes to row 0 is written over by that row's unit, or is 0
// if the row is silenced.
func NewProgram(units []Unit, leak, reach float64) Program {
	program := []step{{}}
	byLinks := func(a, b Unit) int { return len(a.links) - len(b.links) }
	for _, unit := range slices.SortedStableFunc(slices.Values(units), byLinks) {
		program[len(program)-1].nextDrive = unit.drive
		for at := 0; at == 0 || at < len(unit.links); at += 2 {
			var links [2]Link
			copy(links[:], unit.links[at:])
			program[len(program)-1].nextFrom = pair[uint32]{links[0].from, links[1].from}
			program = append(program, step{weights: pair[float32]{links[0].weight, links[1].weight}, row: midUnit})
		}
		program[len(program)-1].row = unit.row
	}
	return Program{program, float32(leak), float32((1 - leak) * tanhScale), reach > tanhRange}
}

// tanh x ≈ tanhScale·x·(s² + p1·s + p0)/(s² + q1·s + q0) with s = x²: the minimax fit on |x| ≤ 2.41, where it is
// within 3e-7 before rounding. A cell's input stays there at gains up to 1.4 with no noise. Otherwise it is clamped to
// ±tanhClamp, where the fit nears 1, and tanh is within 6e-4.
const (
	tanhScale = 0.06154929282072502
	p0, p1    = 1086.4663482213157, 118.13352910542268
	q0, q1    = 66.87133537460045, 29.560888803020937
	tanhRange = 2.4
	tanhClamp = 3.9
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
