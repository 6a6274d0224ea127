package ring

import (
	"math"
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

const (
	leak = 0.3
	// UpdatesPerTick is how often the cells are updated in one tick of the task.
	UpdatesPerTick = 3
	// LitTicks is how long a trial's landmark is shown.
	LitTicks = 5

	cueStrength = 2
	noiseSD     = 0.02
)

// A Network runs a ring in every lane at once. One update is h ← 0.3h + 0.7·tanh(input), where
//
//	input = Σ over classes of gain·(mean of the senders in that class) − inhibition·(mean of EPG) + bias ± kω + drive
//
// Its rows are the EPG cells, then the other cells, and then three that every unit may link to: the EPG cells' mean,
// a constant 1 and ω. So a tuning changes only the program, and many tunings can share the same drives.
type Network struct {
	ring Ring
	// rowOf is by cell, and senders by row.
	rowOf   []int
	senders [][]sender
	// epg counts the EPG cells.
	epg int

	program lanes.Program
	*activity
	// meanWeights and zeros are the affine map from the EPG rows to their mean.
	meanWeights, zeros []float32
}

type sender struct {
	row int
	// share is of the contacts that the cell gets from the sender's class.
	share float64
}

// activity is the cells' rows at two times. They are a small corner of a large block, so it pays to reuse it.
type activity struct {
	now, next *lanes.Rows
	room      int
}

var spareActivity = sync.Pool{New: func() any { return new(activity) }}

// NewNetwork lays a ring out in rows. It must be tuned before it is run.
func NewNetwork(r Ring) *Network {
	cells := len(r.Kinds)
	n := &Network{ring: r, rowOf: make([]int, cells), epg: r.Count(EPG), activity: spareActivity.Get().(*activity)}
	if needed := n.rateRow() + 1; n.room < needed {
		rows := lanes.Overlap(2, needed)
		*n.activity = activity{rows[0], rows[1], needed}
	}
	free := [2]int{0, n.epg}
	for cell, kind := range r.Kinds {
		n.rowOf[cell] = free[class(kind)]
		free[class(kind)]++
	}
	n.Silence(nil)
	n.meanWeights = slices.Repeat([]float32{1 / float32(n.epg)}, n.epg*lanes.Count)
	n.zeros = make([]float32, lanes.Count)
	n.Reset()
	return n
}

// class is 0 for E and 1 for O.
func class(kind Kind) int { return min(1, int(kind)) }

// Release lets another network have this one's memory. It must not be used again.
func (n *Network) Release() {
	spareActivity.Put(n.activity)
	n.activity = nil
}

func (n *Network) meanRow() int { return len(n.rowOf) }
func (n *Network) oneRow() int  { return len(n.rowOf) + 1 }
func (n *Network) rateRow() int { return len(n.rowOf) + 2 }

func rowIn(rows *lanes.Rows, row int) []float32 { return rows[row*lanes.Count:][:lanes.Count] }

// Tune sets the nine numbers, and leaves the cells' activity as it is.
func (n *Network) Tune(t Tuning) {
	gains := [2][2]float64{{t.GainEE, t.GainEO}, {t.GainOE, t.GainOO}}
	inhibitions, biases := [2]float64{t.InhibitionE, t.InhibitionO}, [2]float64{t.BiasE, t.BiasO}
	turns := [...]float64{LeftPEN: t.Turn, RightPEN: -t.Turn}
	units := make([]lanes.Unit, len(n.rowOf))
	links := make([]lanes.Link, 0, len(n.ring.Edges)+3*len(units))
	for cell, kind := range n.ring.Kinds {
		row, own, first := n.rowOf[cell], class(kind), len(links)
		for _, s := range n.senders[row] {
			links = append(links, lanes.NewLink(s.row, float32(gains[own][min(1, s.row/n.epg)]*s.share)))
		}
		links = append(links,
			lanes.NewLink(n.meanRow(), float32(-inhibitions[own])), lanes.NewLink(n.oneRow(), float32(biases[own])))
		if turns[kind] != 0 {
			links = append(links, lanes.NewLink(n.rateRow(), float32(turns[kind])))
		}
		units[cell] = lanes.NewUnit(row, row, links[first:])
	}
	n.program = lanes.NewProgram(units, leak, math.Inf(1))
}

// Silence takes some kinds of cell out of the circuit, and puts the rest back, from the next [Network.Tune]. Each cell
// then takes its means over the senders that are left, so it loses their pattern and not its overall drive.
func (n *Network) Silence(kinds []Kind) {
	kindOf := n.ring.Kinds
	edges := slices.DeleteFunc(slices.Clone(n.ring.Edges), func(edge graph.Edge) bool {
		return slices.Contains(kinds, kindOf[edge.Pre()])
	})
	received := make([][2]int, len(kindOf))
	for _, edge := range edges {
		received[edge.Post()][class(kindOf[edge.Pre()])] += edge.Contacts()
	}
	n.senders = make([][]sender, len(kindOf))
	for _, edge := range edges {
		row, total := n.rowOf[edge.Post()], received[edge.Post()][class(kindOf[edge.Pre()])]
		n.senders[row] = append(n.senders[row], sender{n.rowOf[edge.Pre()], float64(edge.Contacts()) / float64(total)})
	}
}

// Reset sets every cell in every lane to 0.
func (n *Network) Reset() {
	for _, rows := range []*lanes.Rows{n.now, n.next} {
		clear(rows[:(n.rateRow()+1)*lanes.Count])
		for lane := range lanes.Count {
			rowIn(rows, n.oneRow())[lane] = 1
		}
	}
}

// Senses are what reaches the network in each of some ticks, in every lane.
type Senses struct {
	network *Network
	// drives has a row for each cell in each tick, and runs on far enough for any tick's to start a [lanes.Rows].
	drives, rates []float32
}

// NewSenses makes room for so many ticks of nothing, reusing the memory of other senses if they are not nil.
func (n *Network) NewSenses(ticks int, old *Senses) *Senses {
	if old == nil {
		old = new(Senses)
	}
	used := ticks * len(n.rowOf) * lanes.Count
	drives := slices.Grow(old.drives[:0], used+len(lanes.Rows{}))[:used+len(lanes.Rows{})]
	clear(drives[:used])
	return &Senses{n, drives, lanes.Resize(old.rates, ticks)}
}

func (s *Senses) at(tick int) *lanes.Rows {
	return (*lanes.Rows)(s.drives[tick*len(s.network.rowOf)*lanes.Count:])
}

// Feel sets a lane's turning rate in a tick, and drives each cell by noise alone.
func (s *Senses) Feel(tick, lane int, rate float64, noise *num.Rand) {
	s.rates[tick*lanes.Count+lane] = float32(rate)
	drives, stride := s.at(tick), lanes.Count
	for row := range s.network.rowOf {
		drives[row*stride+lane] = float32(noiseSD * noise.Normal())
	}
}

// See adds the landmark to a lane's drives in a tick: 2·cos(φ − heading) for the EPG cell whose angle is φ.
func (s *Senses) See(tick, lane int, heading float64, angles []float64) {
	for cell, row := range s.network.rowOf {
		if row < s.network.epg {
			rowIn(s.at(tick), row)[lane] += float32(cueStrength * math.Cos(angles[cell]-heading))
		}
	}
}

// Tick runs one tick of some senses, in at least the first so many lanes.
func (n *Network) Tick(s *Senses, tick, used int) {
	for range UpdatesPerTick {
		copy(rowIn(n.now, n.rateRow()), s.rates[tick*lanes.Count:])
		lanes.Affine(rowIn(n.now, n.meanRow()), n.meanWeights, n.zeros, n.now[:len(n.meanWeights)])
		lanes.Relax(n.next, n.now, s.at(tick), n.program, used)
		n.now, n.next = n.next, n.now
	}
}

// Features writes a lane's EPG cells to dst, which has a place for each.
func (n *Network) Features(dst []float32, lane int) { lanes.Gather(dst, n.now[:], lane) }

// Activity lists every cell's activity in a lane, from −1 to 1.
func (n *Network) Activity(lane int) []float32 {
	levels := make([]float32, len(n.rowOf))
	for cell, row := range n.rowOf {
		levels[cell] = rowIn(n.now, row)[lane]
	}
	return levels
}
