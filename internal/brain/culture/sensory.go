package culture

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num"
)

// A Chance is a probability, rounded to a 2,048th and repeated in five 12-bit fields of a word, so that
// one random word and one addition toss five coins.
type Chance uint64

const (
	chanceLevels = 1 << 11
	fieldOnes    = 1 | 1<<12 | 1<<24 | 1<<36 | 1<<48
	// Multiplying by this moves the five fields' carries side by side, to bits 55 to 59.
	carryGather = 1 | 1<<11 | 1<<22 | 1<<33 | 1<<44
)

// NewChance prepares a probability from 0 to 1.
func NewChance(p float64) Chance { return Chance(int64(p*chanceLevels+0.5)) * fieldOnes }

func (c Chance) five(word uint64) uint16 {
	carries := (word&((chanceLevels-1)*fieldOnes) + uint64(c)) & (chanceLevels * fieldOnes)
	return uint16(carries * carryGather >> 55 & (subsets - 1))
}

// Toss gives ten independent bits, each set with this chance.
func (c Chance) Toss(rand *num.Rand) uint16 {
	return c.five(rand.Uint64()) | c.five(rand.Uint64())<<groupCells
}

const (
	gapQuantiles = 1 << 12
	never        = 1 << 52
)

// tabulateGaps lists the quantiles of the geometric wait between background spikes. These are rare, so
// skipping to the next is far cheaper than a draw for every cell in every bin.
func (c *Culture) tabulateGaps() {
	logSilence := num.Log(1 - c.params.BackgroundRate*BinSeconds)
	for k := range c.gaps {
		c.gaps[k] = never
		if logSilence < 0 {
			c.gaps[k] = int(min(never, num.Log((float64(k)+0.5)/gapQuantiles)/logSilence))
		}
	}
}

func (c *Culture) drawGap(rand *num.Rand) int { return c.gaps[rand.Uint64()%gapQuantiles] }

// maxStretch is the most bins of a burst that motorSpikes has room for.
const maxStretch = len(binRows{}) - logBins

// run simulates a bin for each byte of driven, whose bits name the electrodes that fire with the given
// chance; the others fire at background. It writes the motor spikes to motorSpikes from row first, and
// appends the sensory spikes to volleys.
func (c *Culture) run(a *activity, driven []uint8, chance Chance, first int, volleys []volley) (votes, []volley) {
	rand, quiet := a.rand, a.quiet
	earlier, slots := len(volleys), c.shape.Electrodes*MaxCells
	for i, electrodes := range driven {
		bin := uint8(first + i)
		for ; quiet < slots; quiet += 1 + c.drawGap(&rand) {
			if electrode := uint8(uint(quiet)/MaxCells) % MaxElectrodes; electrodes>>electrode&1 == 0 {
				cell := 1 << (uint(quiet) % MaxCells) & c.living[electrode]
				volleys = append(volleys, volley{bin, electrode, cell, 0})
			}
		}
		quiet -= slots
		closing := uint32(rand.Uint64()) | 1<<31
		if electrodes == 0 {
			volleys = append(volleys, volley{bin: bin, closing: closing})
			continue
		}
		for {
			electrode := uint8(bits.TrailingZeros8(electrodes)) % MaxElectrodes
			cells := (chance.five(rand.Uint64()) | chance.five(rand.Uint64())<<groupCells) & c.living[electrode]
			if electrodes &= electrodes - 1; electrodes == 0 {
				volleys = append(volleys, volley{bin, electrode, cells, closing})
				break
			}
			volleys = append(volleys, volley{bin, electrode, cells, 0})
		}
	}
	a.rand, a.quiet = rand, quiet
	return integrate(&a.membrane, c.rows, volleys[earlier:]), volleys
}
