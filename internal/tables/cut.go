package tables

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

const (
	// DefaultStrongest is how many cells are cut out of a table that has too many for a graph.
	DefaultStrongest = 1000
	// maxSteps is the longest path from an input to an output that counts towards a cell's strength.
	maxSteps = 4
)

// cut keeps the strongest cells if asked to, or if there are too many.
func (im *importer) cut(cells []graph.Cell, edges []graph.Edge) ([]graph.Cell, []graph.Edge, error) {
	byRole := map[string][]int{}
	for i, cell := range cells {
		byRole[cell.Role] = append(byRole[cell.Role], i)
	}
	hasPorts, limit := len(byRole[graph.Input]) > 0 && len(byRole[graph.Readout]) > 0, im.Strongest
	if limit == 0 && len(cells) > graph.MaxCells {
		if !hasPorts {
			return nil, nil, fmt.Errorf("the tables have %d cells, and a graph holds %d: choose --inputs "+
				"and --outputs "+
				"to cut out the cells between them, or --strongest N alone for the best connected (the columns are %s)",
				len(cells), graph.MaxCells, columns.Listing(graph.Columns(cells)))
		}
		limit = DefaultStrongest
	}
	if limit == 0 || len(cells) <= limit {
		return cells, edges, nil
	}
	var kept []int
	if hasPorts {
		kept = strongestBetween(cells, edges, byRole, limit)
	} else {
		kept = bestConnected(len(cells), edges, limit)
	}
	if len(kept) == 0 {
		return nil, nil, fmt.Errorf("no input reaches an output within %d steps through cells with a sign", maxSteps)
	}
	all := len(cells)
	cells, edges = subgraph(cells, edges, kept)
	if !hasPorts {
		im.report.drop("all but the %d of %d cells that have most contacts", len(cells), all)
		return cells, edges, nil
	}
	roles := map[string]int{}
	for _, cell := range cells {
		roles[cell.Role]++
	}
	im.report.drop("all but the strongest %d of %d cells between the inputs and outputs, which leaves %s and %s",
		len(cells), all, counted(roles[graph.Input], "input"), counted(roles[graph.Readout], "output"))
	return cells, edges, nil
}

func bestConnected(cells int, edges []graph.Edge, limit int) []int {
	all, contacts := make([]int, cells), make([]float64, cells)
	for i := range all {
		all[i] = i
	}
	for _, edge := range edges {
		contacts[edge.Pre()] += float64(edge.Contacts())
		contacts[edge.Post()] += float64(edge.Contacts())
	}
	return best(all, contacts, limit)
}

// strongestBetween chooses the inputs that matter most to the outputs, the outputs that those drive most, and then
// the cells that carry most between the two: those with the greatest product of the influence that they receive from
// the inputs and have on the outputs. The ports take at most two thirds of the limit, unless cells between run out.
func strongestBetween(cells []graph.Cell, edges []graph.Edge, byRole map[string][]int, limit int) []int {
	signs := make([]int, len(cells))
	for i, cell := range cells {
		signs[i] = cell.Sign * cell.Sign
	}
	paths := influence{len(cells), edges, graph.Weights(signs, edges)}
	inputs, outputs, bridges := byRole[graph.Input], byRole[graph.Readout], byRole[graph.Bridge]
	ports := max(2, 2*limit/3, limit-len(bridges))
	mostOutputs := min(len(outputs), graph.MaxReadouts, max(ports/2, ports-len(inputs)))
	if len(inputs) > ports-mostOutputs {
		inputs = best(inputs, paths.spread(outputs, backwards), ports-mostOutputs)
	}
	received := paths.spread(inputs, forwards)
	if len(best(outputs, received, 1)) == 0 {
		return nil
	}
	if len(outputs) > mostOutputs {
		outputs = best(outputs, received, mostOutputs)
	}
	carried := paths.spread(outputs, backwards)
	for i := range carried {
		carried[i] *= received[i]
	}
	return slices.Concat(inputs, outputs, best(bridges, carried, limit-len(inputs)-len(outputs)))
}

// influence follows paths through a graph. An edge's share is its part of its receiver's contacts from signed cells.
type influence struct {
	cells  int
	edges  []graph.Edge
	shares []float64
}

// Directions of a spread, as the end of an edge that it starts from.
const (
	forwards = iota
	backwards
)

// spread gives each cell the sum, over paths of up to maxSteps edges from or to the given cells, of the product of
// their shares.
func (p influence) spread(from []int, direction int) []float64 {
	total, now, next := make([]float64, p.cells), make([]float64, p.cells), make([]float64, p.cells)
	for _, cell := range from {
		now[cell] = 1
	}
	for range maxSteps {
		clear(next)
		for i, edge := range p.edges {
			// The conversion keeps the product from fusing with the sum, which would round differently.
			next[edge[1-direction]] += float64(p.shares[i] * now[edge[direction]])
		}
		for cell, value := range next {
			total[cell] += value
		}
		now, next = next, now
	}
	return total
}

// best gives up to so many candidates with the highest scores above 0. Ties go to the earlier cell.
func best(candidates []int, scores []float64, most int) []int {
	ranked := slices.DeleteFunc(slices.Clone(candidates), func(cell int) bool { return scores[cell] == 0 })
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
	return ranked[:min(most, len(ranked))]
}

// subgraph keeps some cells, in their order, and every edge among them.
func subgraph(cells []graph.Cell, edges []graph.Edge, kept []int) (fewer []graph.Cell, among []graph.Edge) {
	place := slices.Repeat([]int{-1}, len(cells))
	for _, cell := range slices.Sorted(slices.Values(kept)) {
		place[cell], fewer = len(fewer), append(fewer, cells[cell])
	}
	for _, edge := range edges {
		if pre, post := place[edge.Pre()], place[edge.Post()]; pre >= 0 && post >= 0 {
			among = append(among, graph.Edge{pre, post, edge.Contacts()})
		}
	}
	return fewer, among
}
