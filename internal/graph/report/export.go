package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/graph"
)

// WriteEdgeList writes CSV with a row for each edge. Its first three columns are those of the raw weights table;
// model_weight is signed and normalised, as the dynamics use it. The rest describe the two cells, and are enough to
// make the circuit again.
func (g Graph) WriteEdgeList(out io.Writer) error {
	header := []string{"body_pre", "body_post", "weight", "model_weight"}
	for _, name := range []string{"type", "group", "channel", "nt", "sign", "cell_index"} {
		header = append(header, name+"_pre", name+"_post")
	}
	rows := csvfile.NewWriter(out, header...)
	for i, weight := range graph.Weights(g.plain.Signs(), g.plain.Edges) {
		edge := g.plain.Edges[i]
		pre, post := g.plain.Cells[edge.Pre()], g.plain.Cells[edge.Post()]
		rows.Row(string(pre.ID), string(post.ID), edge.Contacts(), weight, pre.Field("type"), post.Field("type"),
			pre.Group(), post.Group(), pre.Field("channel"), post.Field("channel"), pre.Transmitter, post.Transmitter,
			pre.Sign, post.Sign, edge.Pre(), edge.Post())
	}
	return rows.Flush()
}

type graphML struct {
	XMLName     xml.Name `xml:"http://graphml.graphdrawing.org/xmlns graphml"`
	Description string   `xml:"desc"`
	Keys        []key    `xml:"key"`
	Graph       struct {
		EdgeDefault string    `xml:"edgedefault,attr"`
		Nodes       []element `xml:"node"`
		Edges       []element `xml:"edge"`
	} `xml:"graph"`
}

type key struct {
	ID   string `xml:"id,attr"`
	For  string `xml:"for,attr"`
	Name string `xml:"attr.name,attr"`
	Type string `xml:"attr.type,attr"`
}

type element struct {
	ID     string  `xml:"id,attr,omitempty"`
	Source string  `xml:"source,attr,omitempty"`
	Target string  `xml:"target,attr,omitempty"`
	Data   []datum `xml:"data"`
}

type datum struct {
	Key   string `xml:"key,attr"`
	Value string `xml:",chardata"`
}

// attribute declares a key and gives each element its value, unless that is "".
func (d *graphML) attribute(of, name, valueType string, value func(i int) any) {
	d.Keys = append(d.Keys, key{name, of, name, valueType})
	elements := d.Graph.Nodes
	if of == "edge" {
		elements = d.Graph.Edges
	}
	for i := range elements {
		if text := fmt.Sprint(value(i)); text != "" {
			elements[i].Data = append(elements[i].Data, datum{name, text})
		}
	}
}

// WriteGraphML writes the cells and edges with their attributes, for Gephi, Cytoscape, igraph or NetworkX.
func (g Graph) WriteGraphML(out io.Writer) error {
	cells, edges := g.plain.Cells, g.plain.Edges
	weights := graph.Weights(g.plain.Signs(), edges)
	document := graphML{Description: cmp.Or(g.plain.Credit, g.plain.Source)}
	document.Graph.EdgeDefault = "directed"
	node := func(i int) string { return fmt.Sprint("n", i) }
	for i := range cells {
		document.Graph.Nodes = append(document.Graph.Nodes, element{ID: node(i)})
	}
	for _, edge := range edges {
		document.Graph.Edges = append(document.Graph.Edges,
			element{Source: node(edge.Pre()), Target: node(edge.Post())})
	}
	idType := "long"
	if slices.ContainsFunc(cells, func(cell graph.Cell) bool { _, ok := cell.ID.Number(); return !ok }) {
		idType = "string"
	}
	document.attribute("node", "bodyId", idType, func(i int) any { return cells[i].ID })
	document.attribute("node", "sign", "int", func(i int) any { return cells[i].Sign })
	for _, name := range []string{"type", "class", "superclass", "side", "nt", "role", "modality", "channel"} {
		document.attribute("node", name, "string", func(i int) any { return cells[i].Field(name) })
	}
	if g.escape != nil {
		document.attribute("node", "giantFiber", "boolean", func(i int) any { return g.escape.Cells[i].GiantFibre })
	}
	for axis, name := range []string{"x", "y", "z"} {
		document.attribute("node", name, "double", func(i int) any {
			if cells[i].Soma == nil {
				return ""
			}
			return cells[i].Soma[axis]
		})
	}
	document.attribute("edge", "weight", "int", func(i int) any { return edges[i].Contacts() })
	document.attribute("edge", "model_weight", "double", func(i int) any { return weights[i] })
	for _, label := range graph.LabelNames(cells) {
		name := label
		for slices.ContainsFunc(document.Keys, func(k key) bool { return k.ID == name }) {
			name = "label_" + name
		}
		document.attribute("node", name, "string", func(i int) any { return cells[i].Labels[label] })
	}
	text, err := xml.MarshalIndent(document, "", " ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, text)
	}
	return err
}
