package workbench

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
)

// A workbenchGroup is the cells that share a value in a column.
type workbenchGroup struct {
	Column string `json:"column"`
	Value  string `json:"value"`
	Cells  []int  `json:"cells"`
}

type workbenchMatches struct {
	// Groups are the first of Total, and Cells those of all.
	Groups []workbenchGroup `json:"groups"`
	Total  int              `json:"total"`
	Cells  []int            `json:"cells"`
}

type workbenchAssignment struct {
	Cells []int  `json:"cells"`
	Role  string `json:"role" options:"input,bridge,readout"`
	// Only takes the role from the other cells.
	Only bool `json:"only"`
}

const mostGroups = 48

func init() {
	exportOfCircuit("workbench.search", func(text string) (workbenchMatches, error) {
		return search(inUse.base.Cells, text), nil
	})
	exportOfCircuit("workbench.assign", func(a workbenchAssignment) (workbenchPorts, error) {
		return portsFor(inUse.base.Cells, a.roles(inUse.ported.Cells))
	})
	exportOfCircuit("workbench.suggest", func(api.None) (workbenchPorts, error) {
		return portsFor(inUse.base.Cells, suggestRoles(inUse.base))
	})
}

// groupsBy lists a column's groups, the largest first.
func groupsBy(cells []graph.Cell, column string) (groups []workbenchGroup) {
	places := map[string]int{}
	for i, cell := range cells {
		value := cell.Column(column)
		if value == "" {
			continue
		}
		place, met := places[value]
		if !met {
			place, places[value] = len(groups), len(groups)
			groups = append(groups, workbenchGroup{Column: column, Value: value})
		}
		groups[place].Cells = append(groups[place].Cells, i)
	}
	slices.SortStableFunc(groups, func(a, b workbenchGroup) int { return len(b.Cells) - len(a.Cells) })
	return groups
}

// search finds the groups whose value holds a text, in any column that names cells. With no text it lists the types.
func search(cells []graph.Cell, text string) (found workbenchMatches) {
	columns := slices.DeleteFunc(graph.Columns(cells), func(name string) bool {
		return slices.Contains([]string{"id", "sign", "role", "channel"}, name)
	})
	if columns = append(columns, "id"); strings.TrimSpace(text) == "" {
		columns = columns[:1]
	}
	matches, taken := graph.Query{Patterns: []string{"*" + text + "*"}}.Matcher(), make([]bool, len(cells))
	for _, column := range columns {
		for _, group := range groupsBy(cells, column) {
			if !matches(group.Value) {
				continue
			}
			if found.Total++; found.Total <= mostGroups {
				found.Groups = append(found.Groups, group)
			}
			for _, i := range group.Cells {
				taken[i] = true
			}
		}
	}
	for i := range cells {
		if taken[i] {
			found.Cells = append(found.Cells, i)
		}
	}
	return found
}

// roles gives each cell's role after the assignment.
func (a workbenchAssignment) roles(cells []graph.Cell) []string {
	roles := make([]string, len(cells))
	for i, cell := range cells {
		if roles[i] = cell.Role; a.Only && cell.Role == a.Role {
			roles[i] = graph.Bridge
		}
	}
	for _, i := range a.Cells {
		if i >= 0 && i < len(roles) {
			roles[i] = a.Role
		}
	}
	return roles
}

// suggestRoles feeds the cells that mostly send, and reads those that mostly receive and can be reached.
func suggestRoles(g *graph.Graph) []string {
	const mostFed, mostRead = 80, 32 // as in the fly
	sent, received := make([]float64, len(g.Cells)), make([]float64, len(g.Cells))
	for _, edge := range g.Edges {
		received[edge.Post()] += float64(edge.Contacts())
		if g.Cells[edge.Pre()].Sign != 0 {
			sent[edge.Pre()] += float64(edge.Contacts())
		}
	}
	order := make([]int, len(g.Cells))
	for i := range order {
		order[i] = i
	}
	lean := func(i int) float64 { return (sent[i] - received[i]) / (1 + sent[i] + received[i]) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lean(b), lean(a)) })

	roles, fed := slices.Repeat([]string{graph.Bridge}, len(order)), min(mostFed, len(order)/2)
	for _, i := range order[:fed] {
		roles[i] = graph.Input
	}
	reached := graph.Reached(g.Signs(), g.Edges, order[:fed])
	rest := slices.DeleteFunc(order[fed:], func(i int) bool { return !reached[i] })
	for _, i := range rest[max(0, len(rest)-mostRead):] {
		roles[i] = graph.Readout
	}
	return roles
}

// portsFor writes roles as queries, which is how settings, links and commands hold them.
func portsFor(cells []graph.Cell, roles []string) (workbenchPorts, error) {
	inputs, inputsErr := queryFor(cells, roles, graph.Input)
	outputs, outputsErr := queryFor(cells, roles, graph.Readout)
	return workbenchPorts{inputs, outputs}, cmp.Or(inputsErr, outputsErr)
}

// queryFor is the shortest query that picks just the cells which are to have a role, or "" if they have it in the file.
func queryFor(cells []graph.Cell, roles []string, role string) (shortest string, err error) {
	picksThem := func(picks func(graph.Cell) bool) bool {
		for i, cell := range cells {
			if picks(cell) != (roles[i] == role) {
				return false
			}
		}
		return true
	}
	if picksThem(func(cell graph.Cell) bool { return cell.Role == role }) {
		return "", nil
	} else if !slices.Contains(roles, role) {
		return "", errors.New("a brain needs some cells to feed and some to read: choose others before you free these")
	}
	for _, column := range graph.Columns(cells) {
		query := graph.Query{Column: column}
		for _, group := range groupsBy(cells, column) {
			if roles[group.Cells[0]] == role {
				query.Patterns = append(query.Patterns, strings.ReplaceAll(group.Value, ",", "*"))
			}
		}
		matches, text := query.Matcher(), query.String()
		if (shortest == "" || len(text) < len(shortest)) && !strings.Contains(column, "=") &&
			picksThem(func(cell graph.Cell) bool { return matches(cell.Column(column)) }) {
			shortest = text
		}
	}
	if shortest == "" {
		return "", errors.New("no column tells just these cells from the others")
	}
	return shortest, nil
}
