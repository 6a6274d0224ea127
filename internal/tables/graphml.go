package tables

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

// maxGraphMLBytes bounds a document, whose values are held in memory. An edge takes about 100.
const maxGraphMLBytes = 512 << 20

type graphMLKey struct {
	ID      string `xml:"id,attr"`
	For     string `xml:"for,attr"`
	Name    string `xml:"attr.name,attr"`
	Default string `xml:"default"`
}

// A sheet gathers the nodes or the edges of a document as a table.
type sheet struct {
	names, defaults []string
	byKey           map[string]int
	rows            [][]string
}

func (s *sheet) declare(key graphMLKey) {
	name := cmp.Or(key.Name, key.ID)
	if slices.Contains(s.names, name) {
		// NetworkX declares a key for each type that an attribute's values have.
		s.byKey[key.ID] = slices.Index(s.names, name)
		return
	}
	s.byKey[key.ID] = len(s.names)
	s.names, s.defaults = append(s.names, name), append(s.defaults, key.Default)
}

// Headers of the columns that GraphML holds in XML attributes. They must not be those of anybody's data.
const (
	nodeHeader   = "(id)"
	sourceHeader = "(source)"
	targetHeader = "(target)"
	// directionHeader is among [kindNames].
	directionHeader = "(direction)"
)

// A graphMLDocument is read token by token, which takes a fraction of the time and memory of a tree.
type graphMLDocument struct {
	nodes, edges sheet
	description  string
	undirected   bool
	graphs       int
	// open is the sheet whose last row is being read.
	open *sheet
}

func newSheet(names ...string) sheet {
	return sheet{names: names, defaults: make([]string, len(names)), byKey: map[string]int{}}
}

func parseGraphML(ctx context.Context, file columns.File) (*graphMLDocument, error) {
	text, _, err := file.Decoded()
	if err != nil {
		return nil, err
	}
	allowance := &io.LimitedReader{R: text, N: maxGraphMLBytes}
	decoder := xml.NewDecoder(allowance)
	// The text is UTF-8 by now, whatever it declares, or else the decoder will say so.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	d := &graphMLDocument{nodes: newSheet(nodeHeader), edges: newSheet(sourceHeader, targetHeader, directionHeader)}
	for rooted := false; ctx.Err() == nil; {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			if !rooted && start.Name.Local != "graphml" {
				return nil, fmt.Errorf("this is XML but not GraphML: it begins with <%.40s>", start.Name.Local)
			}
			rooted, err = true, d.read(decoder, start)
		} else if end, ok := token.(xml.EndElement); ok && (end.Name.Local == "node" || end.Name.Local == "edge") {
			d.open = nil
		}
		switch {
		case allowance.N == 0:
			return nil, fmt.Errorf("the GraphML is over the limit of %d MB: save an edge list", maxGraphMLBytes>>20)
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, fmt.Errorf("the GraphML cannot be read: %w", err)
		}
	}
	return nil, ctx.Err()
}

func (d *graphMLDocument) read(decoder *xml.Decoder, start xml.StartElement) (err error) {
	attribute := func(name string) string {
		if i := slices.IndexFunc(start.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
			return start.Attr[i].Value
		}
		return ""
	}
	begin := func(s *sheet, values ...string) {
		d.open, s.rows = s, append(s.rows, append(values, s.defaults[len(values):]...))
	}
	switch start.Name.Local {
	case "key":
		var key graphMLKey
		if err = decoder.DecodeElement(&key, &start); len(d.nodes.names)+len(d.edges.names) > maxColumns {
			return fmt.Errorf("it has over %d keys, the limit", maxColumns)
		}
		if key.For == "node" || key.For == "all" || key.For == "" {
			d.nodes.declare(key)
		}
		if key.For == "edge" || key.For == "all" || key.For == "" {
			d.edges.declare(key)
		}
	case "desc":
		if d.graphs == 0 {
			err = decoder.DecodeElement(&d.description, &start)
		}
	case "graph":
		if d.graphs++; d.graphs > 1 {
			return errors.New("it holds several graphs, or one inside another: save just one")
		}
		d.undirected = attribute("edgedefault") == "undirected"
	case "hyperedge":
		return errors.New("it has hyperedges, but a synapse joins two cells")
	case "node":
		begin(&d.nodes, attribute("id"))
	case "edge":
		direction := "directed"
		if stated := attribute("directed"); stated == "false" || stated == "" && d.undirected {
			direction = "undirected"
		}
		begin(&d.edges, attribute("source"), attribute("target"), direction)
	case "data":
		var value string
		if err = decoder.DecodeElement(&value, &start); d.open != nil {
			row := d.open.rows[len(d.open.rows)-1]
			if column, declared := d.open.byKey[attribute("key")]; declared && column < len(row) {
				row[column] = value
			}
		}
	}
	return err
}

// renameNodes gives nodes that are merely numbered n0, n1 and so on the ids that an attribute holds, as in our exports
// and igraph's. Ours also keep their order.
func (d *graphMLDocument) renameNodes() {
	column := slices.Index(d.nodes.names, "bodyId")
	ours := column >= 0 && slices.Contains(d.nodes.names, "role")
	if column < 0 {
		column = slices.Index(d.nodes.names, "name")
	}
	renamed, taken := map[string]string{}, map[string]bool{}
	for i, row := range d.nodes.rows {
		if row[0] != "n"+strconv.Itoa(i) || column < 0 || len(row) < len(d.nodes.names) ||
			strings.TrimSpace(row[column]) == "" || taken[row[column]] {
			return
		}
		renamed[row[0]], taken[row[column]] = row[column], true
	}
	for i, row := range d.nodes.rows {
		row[0] = row[column]
		if ours {
			row[column] = strconv.Itoa(i)
		}
	}
	if ours {
		d.nodes.names[column] = orderName
	}
	for _, row := range d.edges.rows {
		row[0], row[1] = cmp.Or(renamed[row[0]], row[0]), cmp.Or(renamed[row[1]], row[1])
	}
}

func (im *importer) readGraphML(ctx context.Context, file columns.File) error {
	document, err := parseGraphML(ctx, file)
	if err != nil {
		return err
	}
	document.renameNodes()
	im.source = cmp.Or(strings.TrimSpace(document.description), im.source)
	return im.readSheets(ctx, file.Name, "GraphML", document.nodes, document.edges)
}

// readSheets takes in a file that lists its own cells, all of which stay unless --where says otherwise.
func (im *importer) readSheets(ctx context.Context, file, form string, nodes, edges sheet) error {
	if err := im.readCells(ctx, file, columns.FromRows(form, "node", nodes.names, nodes.rows), nodeHeader); err != nil {
		return err
	}
	for _, row := range nodes.rows {
		if cell, err := im.cells.find(strings.TrimSpace(row[0]), &im.ids, 0); err == nil {
			im.cells.all[cell].declared = len(im.Where) == 0
		}
	}
	im.Pre, im.Post = sourceHeader, targetHeader
	return im.readEdgeList(ctx, file, columns.FromRows(form, "edge", edges.names, edges.rows))
}
