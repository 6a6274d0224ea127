// Package report sums graphs up, compares them and writes them for other programs.
//
//   - [Parse] reads a circuit or a pathway, and [Of] takes a circuit as it is.
//   - [Graph.Describe] sums one up, and [Diff] compares two.
//   - [Graph.WriteEdgeList] and [Graph.WriteGraphML] export one, in forms that package tables reads back.
package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

// A Graph is a circuit or an escape pathway.
type Graph struct {
	plain        *graph.Graph
	kind, digest string
	// escape is nil for a circuit.
	escape *pathway.Graph
}

// Of is a circuit to report on.
func Of(circuit *graph.Graph) Graph {
	return Graph{circuit, circuit.Kind() + " circuit", circuit.Digest(), nil}
}

// Parse reads a file of either kind.
func Parse(data []byte) (Graph, error) {
	circuit, err := graph.Parse(data)
	if err == nil {
		return Of(circuit), nil
	}
	if file, _ := jsonfile.Open(data, jsonfile.Circuit, jsonfile.Pathway); file.Kind != jsonfile.Pathway {
		return Graph{}, err
	}
	escape, err := pathway.Parse(data)
	if err != nil {
		return Graph{}, err
	}
	return Graph{escape.Plain(), "escape pathway", escape.Digest(), escape}, nil
}

// A Description sums a graph up.
type Description struct {
	graph.About
	Kind   string       `json:"kind"`
	Source string       `json:"source"`
	Digest string       `json:"digest"`
	Counts graph.Counts `json:"counts"`
	// Columns are what a query can name.
	Columns []string `json:"columns"`
	// Unplayable says what must be chosen before a circuit can play.
	Unplayable string  `json:"unplayable,omitempty"`
	Groups     []Group `json:"groups"`
	// Bundles are a pathway's direct edges from looming cells onto the giant fibres.
	Bundles []pathway.Bundle `json:"looming_to_giant_fibres,omitempty"`
}

// A Group is the inputs of one sense or of none, the bridges or the readouts.
type Group struct {
	Name  string         `json:"name"`
	Cells int            `json:"cells"`
	Types map[string]int `json:"types"`
	// Contacts counts those that the group makes onto each group.
	Contacts map[string]int `json:"contacts_onto"`
	// ReadoutsReached counts the readouts that its signal can reach, through cells with a sign.
	ReadoutsReached int `json:"readouts_reached"`
}

// Describe sums the graph up.
func (g Graph) Describe() Description {
	d := Description{Kind: g.kind, Source: g.plain.Source, Digest: g.digest, Counts: g.plain.Counts()}
	d.About, d.Columns = g.plain.About, graph.Columns(g.plain.Cells)
	for _, name := range slices.Concat(graph.Modalities, graph.Roles) {
		if group := g.group(name); group.Cells > 0 {
			d.Groups = append(d.Groups, group)
		}
	}
	if g.escape != nil {
		d.Bundles = g.escape.Bundles()
	} else if err := g.plain.Playable(); err != nil {
		d.Unplayable = err.Error()
	}
	return d
}

func (g Graph) group(name string) Group {
	cells, group := g.plain.Cells, Group{Name: name, Types: map[string]int{}, Contacts: map[string]int{}}
	var members []int
	for i, cell := range cells {
		if cell.Group() == name {
			members = append(members, i)
			group.Types[cmp.Or(cell.Column("type"), "untyped")]++
		}
	}
	group.Cells = len(members)
	for _, edge := range g.plain.Edges {
		if cells[edge.Pre()].Group() == name {
			group.Contacts[cells[edge.Post()].Group()] += edge.Contacts()
		}
	}
	for i, reached := range graph.Reached(g.plain.Signs(), g.plain.Edges, members) {
		if reached && cells[i].Role == graph.Readout {
			group.ReadoutsReached++
		}
	}
	return group
}

// WriteText writes the description as tables.
func (d Description) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d cells, %d edges, %d contacts\n",
		d.Kind, d.Counts.Cells, d.Counts.Edges, d.Counts.Contacts)
	for _, line := range [][2]string{
		{"name", d.Name}, {"source", d.Source}, {"credit", d.Credit}, {"digest", d.Digest},
		{"columns", strings.Join(d.Columns, ", ")},
	} {
		if line[1] != "" {
			fmt.Fprintf(&text, "%s\t%s\n", line[0], printable(line[1]))
		}
	}
	fmt.Fprintf(&text, "transmitters\t%s\n", commonest(d.Counts.Transmitters))
	text.WriteString("\ngroup\tcells\treadouts reached\tcommonest types\n")
	for _, group := range d.Groups {
		fmt.Fprintf(&text, "%s\t%d\t%d\t%s\n", group.Name, group.Cells, group.ReadoutsReached,
			commonest(group.Types))
	}
	text.WriteString("\ncontacts from \\ onto")
	for _, group := range d.Groups {
		text.WriteString("\t" + group.Name)
	}
	for _, sender := range d.Groups {
		text.WriteString("\n" + sender.Name)
		for _, receiver := range d.Groups {
			fmt.Fprint(&text, "\t", sender.Contacts[receiver.Name])
		}
	}
	text.WriteString("\n")
	if len(d.Bundles) > 0 {
		describeBundles(&text, d.Bundles)
	}
	if len(d.Assumptions) > 0 {
		text.WriteString("\nassumptions\n")
	}
	for _, assumption := range d.Assumptions {
		fmt.Fprintf(&text, "- %s\n", printable(assumption))
	}
	if d.Unplayable != "" {
		fmt.Fprintf(&text, "\nnote: %s\n", d.Unplayable)
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(columns, text.String()); err != nil {
		return err
	}
	return columns.Flush()
}

func describeBundles(text *strings.Builder, bundles []pathway.Bundle) {
	var edges [2]int
	crossing := 0
	text.WriteString("\ngiant fibre\tlooming type\tedges\tcontacts\tweight\n")
	for _, b := range bundles {
		fmt.Fprintf(text, "%s\t%s\t%d\t%d\t%.3f\n", pathway.SideNames[b.Fibre],
			printable(b.Type), b.Edges, b.Contacts, b.Weight)
		edges[b.Fibre] += b.Edges
		crossing += b.Crossing
	}
	left, right := edges[pathway.Left], edges[pathway.Right]
	fmt.Fprintf(text, "%d looming-to-giant-fibre edges: %d left, %d right, %d crossing\n",
		left+right, left, right, crossing)
}

const namesShown = 5

func commonest(counts map[string]int) string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	var parts []string
	for _, name := range names[:min(namesShown, len(names))] {
		parts = append(parts, fmt.Sprintf("%s ×%d", printable(name), counts[name]))
	}
	if len(names) > namesShown {
		parts = append(parts, fmt.Sprintf("and %d more", len(names)-namesShown))
	}
	return strings.Join(parts, ", ")
}

// printable escapes the control codes in a file's text, which a terminal would obey.
func printable(text string) string {
	quoted := strconv.QuoteToGraphic(text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}
