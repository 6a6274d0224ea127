package culture

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
)

// membrane is what the motor cells carry from one bin to the next.
type membrane struct {
	// potential has already leaked for the coming bin.
	potential row
	// counts holds the pools' spike counts in the latest bin, as digits in base countBase.
	counts uint32
}

const (
	countBase    = MaxCells + 1
	packedCounts = countBase * countBase * countBase
	countBits    = 11
	voteBits     = 7 // enough for every cell of a pool in every bin of a tick

	thresholdDraws = 1 << 14
)

// votes holds each pool's spike count in a field of voteBits.
type votes uint32

// winner is the pool with most spikes; ties are settled at random.
func (v votes) winner(pools int, rand *num.Rand) int {
	var tied [MaxPools]int
	most, count := votes(0), 0
	for pool := range pools {
		spikes := v >> (pool * voteBits) % (1 << voteBits)
		if spikes > most {
			most, count = spikes, 0
		}
		if spikes == most {
			tied[count] = pool
			count++
		}
	}
	return tied[rand.IntN(count)]
}

// motorTables holds what the motor cells' kernel looks up in place of computing it.
type motorTables struct {
	// inhibition is the potential that each cell loses after a bin with given pool counts.
	inhibition [packedCounts]row
	// thresholds turns the sigmoid inside out. A cell spikes with chance peak/(1 + e^(−(v−θ)/T)) exactly
	// when v exceeds θ + T·logit(U/peak), for U uniform. These are that threshold's quantiles, shuffled;
	// each bin reads a window of them, from a random start.
	thresholds [thresholdDraws + lanes]float32
	// living is 1 for each cell that can spike.
	living row
	// increments is what each cell's spike adds to the pool counts and, above countBits, to the votes.
	increments [lanes]uint32
	leak       float32
	_          [rowBytes - 4]byte
}

func (m *motorTables) tabulate(pools int, cells Cells, rand num.Rand) {
	m.leak = float32(cells.Leak)
	for k := range thresholdDraws {
		m.thresholds[k] = math.MaxFloat32
		if p := (float64(k) + 0.5) / thresholdDraws / cells.PeakChance; p < 1 {
			m.thresholds[k] = float32(cells.SpikeThreshold + cells.Temperature*num.Log(p/(1-p)))
		}
	}
	num.Shuffle(&rand, m.thresholds[:thresholdDraws])
	copy(m.thresholds[thresholdDraws:], m.thresholds[:])

	for counts := range m.inhibition {
		each := poolCounts(uint32(counts))
		for pool := range pools {
			loss := float32(cells.Inhibition * float64(each[0]+each[1]+each[2]-each[pool]))
			for cell := range cells.MotorCells {
				m.inhibition[counts][pool*cells.MotorCells+cell] = loss
			}
		}
	}
}

// markLiving notes which motor cells can spike.
func (m *motorTables) markLiving(pools, cells int, dead [MaxPools]uint16) {
	digit := uint32(1)
	for pool := range pools {
		for cell := range cells {
			lane, alive := pool*cells+cell, uint32(^dead[pool]>>cell&1)
			m.living[lane], m.increments[lane] = float32(alive), alive*(digit|1<<(countBits+pool*voteBits))
		}
		digit *= countBase
	}
}

func poolCounts(counts uint32) [MaxPools]int {
	n := int(counts)
	return [MaxPools]int{n % countBase, n / countBase % countBase, n / (countBase * countBase)}
}

func (m *motorTables) window(start uint32) *row {
	at := int(start % thresholdDraws)
	return (*row)(m.thresholds[at : at+lanes])
}
