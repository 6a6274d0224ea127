package avoidance

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/num"
)

// normals is the number of draws in the table of noise.
const normals = 1 << 16

// tables are what all cultures read and none changes.
type tables struct {
	// driven has, for each set of electrodes, 1 for the cells under them.
	driven [1 << Electrodes]row
	// noise holds normal draws, scaled to a mean of 0 and a variance of 1, and then its own start again. A bin's noise
	// is a window at a random place, since a hundred fresh draws would cost more than all the rest of the bin.
	noise [normals + lanes]float32
}

func (t *tables) noiseAt(draw uint64) *row { return (*row)(t.noise[draw%normals:]) }

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for set := range t.driven {
		for electrode := range Electrodes {
			for k := range GroupCells {
				t.driven[set][ElectrodeCell(electrode, k)] = float32(set >> electrode & 1)
			}
		}
	}
	rand, draws := num.NewRand(0, tableStream), make([]float64, normals)
	var mean, square float64
	for i := range draws {
		draws[i] = rand.Normal()
		mean, square = mean+draws[i]/normals, square+draws[i]*draws[i]/normals
	}
	for i := range t.noise {
		t.noise[i] = float32((draws[i%normals] - mean) / math.Sqrt(square-mean*mean))
	}
	return t
})
