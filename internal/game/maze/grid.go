package maze

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num"
)

// A grid is a set of positions, as a word for each row with bit x for column x.
type grid [Height]uint32

// interior is every position but the border.
var interior = func() (g grid) {
	for y := 1; y < Height-1; y++ {
		g[y] = 1<<(Width-1) - 2
	}
	return g
}()

func (g *grid) has(x, y int) bool { return g[y]>>(x&31)&1 != 0 }
func (g *grid) add(x, y int)      { g[y] |= 1 << (x & 31) }
func (g *grid) drop(x, y int)     { g[y] &^= 1 << (x & 31) }

func (g *grid) size() (count int) {
	for _, row := range g {
		count += bits.OnesCount32(row)
	}
	return count
}

// touching marks the positions of row y with at least one, two and three neighbours in the set.
func (g *grid) touching(y int) (one, two, three uint32) {
	up, down, left, right := g[y-1], g[y+1], g[y]<<1, g[y]>>1
	anyVertical, bothVertical, anySide, bothSides := up|down, up&down, left|right, left&right
	return anyVertical | anySide, bothVertical | bothSides | anyVertical&anySide,
		bothVertical&anySide | bothSides&anyVertical
}

// draw picks a position uniformly from a set that is not empty.
func (g *grid) draw(r *num.Rand) (x, y int) {
	rank := r.IntN(g.size())
	for ; rank >= bits.OnesCount32(g[y]); y++ {
		rank -= bits.OnesCount32(g[y])
	}
	row := g[y]
	for range rank {
		row &= row - 1
	}
	return bits.TrailingZeros32(row), y
}

// component is the connected part of a set, not empty, that holds its first position.
func (g *grid) component() (part grid) {
	first := 1
	for g[first] == 0 {
		first++
	}
	part[first] = fillRuns(g[first]&-g[first], g[first])
	for pending := uint32(1) << (first + 1); pending != 0; {
		y := bits.TrailingZeros32(pending)
		pending &= pending - 1
		if y == 0 || y == Height-1 {
			continue
		}
		if seeds := (part[y-1] | part[y+1]) & g[y] &^ part[y]; seeds != 0 {
			part[y] |= fillRuns(seeds, g[y])
			pending |= 5 << (y - 1)
		}
	}
	return part
}

// fillRuns spreads seeds both ways along the runs of set bits that they lie in.
func fillRuns(seeds, runs uint32) uint32 {
	seeds |= (runs + seeds) ^ runs // the carry travels up to each run's end
	seeds &= runs
	for shift := 1; shift < 32; shift *= 2 {
		seeds |= runs & (seeds >> shift)
		runs &= runs >> shift
	}
	return seeds
}
