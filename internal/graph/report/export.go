package report

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/graph"
)

// WriteEdgeList writes CSV with a row for each edge. Its first three columns are those of the raw
// weights table; model_weight is signed and normalised, as the dynamics use it.
func (g Graph) WriteEdgeList(out io.Writer) error {
	rows := csvfile.NewWriter(out, "body_pre", "body_post", "weight", "model_weight", "type_pre", "type_post", "group_pre", "group_post")
	for i, weight := range graph.Weights(g.plain.Signs(), g.plain.Edges) {
		edge := g.plain.Edges[i]
		pre, post := g.plain.Cells[edge.Pre()], g.plain.Cells[edge.Post()]
		rows.Row(string(pre.ID), string(post.ID), edge.Contacts(), weight, pre.Column("type"), post.Column("type"), pre.Group(), post.Group())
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
	document := graphML{Description: g.plain.Source}
	document.Graph.EdgeDefault = "directed"
	node := func(i int) string { return fmt.Sprint("n", i) }
	for i := range cells {
		document.Graph.Nodes = append(document.Graph.Nodes, element{ID: node(i)})
	}
	for _, edge := range edges {
		document.Graph.Edges = append(document.Graph.Edges, element{Source: node(edge.Pre()), Target: node(edge.Post())})
	}
	document.attribute("node", "bodyId", "long", func(i int) any { return cells[i].ID })
	document.attribute("node", "type", "string", func(i int) any { return cells[i].Column("type") })
	document.attribute("node", "class", "string", func(i int) any { return cells[i].Column("class") })
	document.attribute("node", "superclass", "string", func(i int) any { return cells[i].Column("superclass") })
	document.attribute("node", "side", "string", func(i int) any { return cells[i].Column("side") })
	document.attribute("node", "nt", "string", func(i int) any { return cells[i].Transmitter })
	document.attribute("node", "sign", "int", func(i int) any { return cells[i].Sign })
	document.attribute("node", "role", "string", func(i int) any { return cells[i].Role })
	document.attribute("node", "modality", "string", func(i int) any { return cells[i].Column("modality") })
	document.attribute("node", "channel", "string", func(i int) any { return cells[i].Column("channel") })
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
	text, err := xml.MarshalIndent(document, "", " ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, text)
	}
	return err
}
