package maze

import "github.com/small-brains/small-brains/internal/fly/lanes"

// A surveyor finds all shortest distances by Gaussian elimination in the (min, +) semiring (Carré 1971).
// Removing a cell joins its neighbours by shortcuts; one pass over the links in removal order and one
// against it then settle every row exactly. A maze is nearly a tree, so removing the least connected
// cells first leaves about two links a cell, and each link is one vector operation on a row.
type surveyor struct {
	links   [256][]link
	pending []Cell
	hops    []lanes.Hop
}

type link struct {
	to     Cell
	length uint8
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
		s.pending = append(s.pending, cell)
		links := s.links[cell][:0]
		for _, next := range l.ghostStep[cell] {
			if next != None {
				links = append(links, link{next, 1})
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

func (s *surveyor) remove(cell Cell) {
	links := s.links[cell]
	for i, near := range links {
		s.hops = append(s.hops, lanes.Hop{Early: uint8(cell), Late: uint8(near.to), Length: near.length})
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
				theirs = join(theirs, link{other.to, uint8(min(Far, int(near.length)+int(other.length)))})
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
