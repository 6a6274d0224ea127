package play

import (
	"slices"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// A readout takes 4·h of each cell. Scaling by a power of two is exact, so it is done to the weights.
const cellScale = 4

// A brain is a circuit and a readout in every lane. Its slices are rows of lanes.
type brain struct {
	wired
	state     *graph.State
	cellsRead []int
	shape     readout.Readout
	lesion    Lesion
	// sensed counts the inputs that come before the escape inputs.
	sensed int

	inputs, hidden, scores, params []float32
}

func resize(rows []float32, count int) []float32 {
	rows = slices.Grow(rows[:0], count*lanes.Count)[:count*lanes.Count]
	clear(rows)
	return rows
}

// prepare sets the brain up for a player, keeping its memory.
func (b *brain) prepare(p *Player) (err error) {
	if b.wired, err = compile(p.Task.Wiring, p.Lesion.Cells); err != nil {
		return err
	}
	b.shape, b.lesion, b.cellsRead, b.sensed = p.Readout, p.Lesion, nil, senses.Count
	if b.circuit != nil {
		if b.state == nil {
			b.state = graph.NewState()
		}
		b.state.Use(b.network, len(b.circuit.Cells))
		b.cellsRead = p.Task.CellsRead(b.circuit)
		b.sensed = len(b.cellsRead)
	}
	b.inputs, b.hidden = resize(b.inputs, b.sensed+maze.Directions), resize(b.hidden, b.shape.Hidden)
	b.scores, b.params = resize(b.scores, maze.Directions), resize(b.params, len(b.shape.Params))
	return nil
}

// install gives a lane its readout's parameters.
func (b *brain) install(lane int, params []float32) {
	for i, value := range params {
		b.params[i*lanes.Count+lane] = value
	}
	first := b.shape.First()
	for row := range first.Rows {
		for column := range b.cellsRead {
			b.params[(row*first.Columns+column)*lanes.Count+lane] *= cellScale
		}
	}
}

func (b *brain) rest(lane int) {
	if b.circuit != nil {
		b.state.Rest(lane)
	}
}

// move carries a lane's activity and parameters to another.
func (b *brain) move(to, from int) {
	if lanes.Move(b.params, to, from); b.circuit != nil {
		b.state.Move(to, from)
	}
}

// sense presents an observation to a lane.
func (b *brain) sense(lane int, seen *senses.Observation) {
	stride := lanes.Count
	if b.circuit == nil {
		scatter(b.inputs[lane:], seen[:], stride)
		return
	}
	drives := b.state.Drives()[lane:]
	for i := 0; i < senses.Count; i += 4 {
		f, u := seen[i:i+4], drives[i*stride:]
		u[3*stride], u[2*stride], u[stride], u[0] = 2*f[3]-1, 2*f[2]-1, 2*f[1]-1, 2*f[0]-1
	}
	scatter(b.inputs[b.sensed*stride+lane:], seen[senses.Escape:], stride)
}

func scatter(column, values []float32, stride int) {
	for i, value := range values {
		column[i*stride] = value
	}
}

func gather(values, column []float32) {
	stride := lanes.Count
	for i := range values {
		values[i] = column[i*stride]
	}
}

// think makes one decision's updates and scores, in the first so many lanes.
func (b *brain) think(used int) {
	n := lanes.Count
	if b.circuit != nil {
		b.state.Update(graph.UpdatesPerDecision, used)
		activity := b.state.Activity()
		for i, cell := range b.cellsRead {
			copy(b.inputs[i*n:], activity[cell*n:(cell+1)*n])
		}
	}
	if b.lesion.Circuit {
		clear(b.inputs[:b.sensed*n])
	}
	if b.lesion.Gate {
		clear(b.inputs[b.sensed*n:])
	}
	in := b.inputs[:b.shape.Inputs*n]
	if b.shape.Hidden > 0 {
		b.apply(b.shape.First(), b.hidden, in)
		lanes.Squash(b.hidden)
		in = b.hidden
	}
	b.apply(b.shape.Last(), b.scores, in)
}

func (b *brain) apply(layer readout.Layer, out, in []float32) {
	lanes.Affine(out, b.params[layer.Start*lanes.Count:], b.params[layer.Biases()*lanes.Count:], in)
}
