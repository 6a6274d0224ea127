package maze

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num/lanes"
)

// A surveyor finds all shortest distances by Gaussian elimination in the (min, +) semiring (Carré 1971).
// Removing a cell joins its neighbours by shortcuts; one pass over the links in removal order and one
// against it then settle every row exactly. A maze is nearly a tree, so removing the least connected
// cells first leaves about two links a cell, and each link is one vector operation on a row.
type surveyor struct {
	// exits holds each cell's links by direction while corridors are removed, and links those of the rest.
	exits   [256][Directions]exit
	links   [256][]link
	pending []Cell
	hops    []lanes.Hop
}

type link struct {
	to     Cell
	length uint8
}

// An exit is a link that knows the direction of its twin at the other end.
type exit struct {
	link
	back Direction
	_    uint8
}

var farRow = func() (row Row) {
	for i := range row {
		row[i] = Far
	}
	return row
}()

func (s *surveyor) measure(l *Layout) {
	s.pending, s.hops = s.pending[:0], s.hops[:0]
	l.distances[None] = farRow
	for i := range l.Cells {
		cell := Cell(i)
		l.distances[cell] = farRow
		l.distances[cell][cell] = 0
		to := func(d Direction) exit { return exit{link: link{l.ghostStep[cell][d], 1}, back: d.Reverse()} }
		s.exits[cell] = [Directions]exit{to(Up), to(Right), to(Down), to(Left)}
	}
	for i, open := range l.ghostExits[:l.Cells] {
		if bits.OnesCount8(open) == 2 {
			s.bypass(Cell(i), &nthBit[open&15])
		} else {
			s.pending = append(s.pending, Cell(i))
		}
	}
	for _, cell := range s.pending {
		links := s.links[cell][:0]
		for _, exit := range &s.exits[cell] {
			if exit.to != None && exit.to != cell {
				links = join(links, exit.link)
			}
		}
		s.links[cell] = links
	}
	for mostLinks := 2; len(s.pending) > 0; mostLinks++ {
		kept := s.pending[:0]
		for _, cell := range s.pending {
			if len(s.links[cell]) <= mostLinks {
				s.remove(cell)
			} else {
				kept = append(kept, cell)
			}
		}
		s.pending = kept
	}
	lanes.SettleDistances(&l.distances, s.hops)
}

// bypass removes a cell of two exits, as four in five are, without searching its neighbours' links.
func (s *surveyor) bypass(cell Cell, open *[Directions]Direction) {
	a, b := s.exits[cell][open[0]&3], s.exits[cell][open[1]&3]
	s.hops = append(s.hops, a.hop(cell), b.hop(cell))
	a.length = a.plus(b.link)
	b.length = a.length
	s.exits[a.to][a.back&3], s.exits[b.to][b.back&3] = b, a
}

func (l link) hop(from Cell) lanes.Hop {
	return lanes.Hop{Early: uint8(from), Late: uint8(l.to), Length: l.length}
}

func (l link) plus(other link) uint8 { return uint8(min(Far, int(l.length)+int(other.length))) }

func (s *surveyor) remove(cell Cell) {
	links := s.links[cell]
	for i, near := range links {
		s.hops = append(s.hops, near.hop(cell))
		theirs := s.links[near.to]
		for k := range theirs {
			if theirs[k].to == cell {
				theirs[k] = theirs[len(theirs)-1]
				break
			}
		}
		theirs = theirs[:len(theirs)-1]
		for j, other := range links {
			if j != i {
				theirs = join(theirs, link{other.to, near.plus(other)})
			}
		}
		s.links[near.to] = theirs
	}
}

func join(links []link, shortcut link) []link {
	for i := range links {
		if links[i].to == shortcut.to {
			links[i].length = min(links[i].length, shortcut.length)
			return links
		}
	}
	return append(links, shortcut)
}
