package workbench

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/graph/layout"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// workbenchPorts are the queries for the cells that are fed and read. An empty one keeps the file's own.
type workbenchPorts struct {
	Inputs  string `json:"inputs"`
	Outputs string `json:"outputs"`
}

type workbenchChoice struct {
	File api.Bytes `json:"file"`
	workbenchPorts
}

// inUse is this worker's circuit. It keeps one at a time, since each choice of ports makes another graph.
var inUse struct {
	workbenchChoice
	// base is the file's graph, and ported has the chosen ports.
	base, ported *graph.Graph
}

var errNoCircuit = errors.New("the circuit is no longer loaded: choose it again")

type workbenchCircuit struct {
	graph.About
	Digest string       `json:"digest"`
	Counts graph.Counts `json:"counts"`
	// Roles holds each cell's index in graph.Roles, and Reached is 1 for those that the senses can reach.
	Roles   api.Bytes `json:"roles"`
	Reached api.Bytes `json:"reached"`
	// OutputsReached counts the cells that are read and can be reached.
	OutputsReached int `json:"outputsReached"`
}

type workbenchPicture struct {
	Size       [2]int     `json:"size"`
	Points     api.Floats `json:"points"`
	Spacing    float64    `json:"spacing"`
	Anatomical bool       `json:"anatomical"`
	Unplaced   int        `json:"unplaced"`
	IDs        []string   `json:"ids"`
	Types      []string   `json:"types"`
	// Web shows the edges, and Links holds the ends of the strongest, which light up with their senders.
	Web   api.Pixels `json:"web"`
	Links [][2]int   `json:"links"`
}

const litLinks = 400

func init() {
	api.ExportAsync("workbench.use", func(choice workbenchChoice) (workbenchCircuit, error) {
		if err := use(choice); err != nil {
			return workbenchCircuit{}, err
		}
		return describe(inUse.ported), nil
	})
	exportOfCircuit("workbench.picture", func(api.None) (workbenchPicture, error) { return draw(inUse.base), nil })
	exportOfCircuit("workbench.circuitFile", func(api.None) (api.Bytes, error) { return inUse.ported.Encode() })
}

// ofCircuit names the circuit in use by its digest, so that a worker which has been replaced loads it first.
type ofCircuit[A any] struct {
	Circuit string `json:"circuit"`
	Args    A      `json:"args"`
}

// exportOfCircuit offers a function that reads the circuit in use.
func exportOfCircuit[A, R any](name string, do func(A) (R, error)) {
	api.ExportAsync(name, func(call ofCircuit[A]) (result R, err error) {
		if inUse.ported == nil || inUse.ported.Digest() != call.Circuit {
			return result, errNoCircuit
		}
		return do(call.Args)
	})
}

// use makes a circuit the one that jobs can name. After an error the last one stays.
func use(choice workbenchChoice) (err error) {
	base, ported := inUse.base, inUse.ported
	if base == nil || !bytes.Equal(choice.File, inUse.File) {
		if base, err = graph.Parse(choice.File); err != nil {
			return err
		}
		base = ready.Credited(base)
	}
	if base != inUse.base || choice.workbenchPorts != inUse.workbenchPorts {
		if ported, err = choice.applyTo(base); err != nil {
			return err
		}
	}
	if inUse.ported != nil {
		delete(api.Library, inUse.ported.Digest())
	}
	inUse.workbenchChoice, inUse.base, inUse.ported = choice, base, ported
	api.Library[ported.Digest()] = ported
	return nil
}

func (p workbenchPorts) queries() (inputs, outputs graph.Query, err error) {
	inputs, inputsErr := graph.ParseQuery(p.Inputs)
	outputs, outputsErr := graph.ParseQuery(p.Outputs)
	return inputs, outputs, cmp.Or(inputsErr, outputsErr)
}

func (p workbenchPorts) applyTo(base *graph.Graph) (*graph.Graph, error) {
	inputs, outputs, err := p.queries()
	if err != nil || inputs.IsZero() && outputs.IsZero() {
		return base, err
	}
	ported, err := base.WithPorts(inputs, outputs)
	if err != nil {
		return nil, err
	}
	// What the import said of reach was about other ports.
	about := ported.About
	about.Assumptions = slices.DeleteFunc(about.Assumptions, func(old string) bool {
		return strings.HasPrefix(old, tables.UnreachableHeading)
	})
	now := describe(ported)
	if unreached := now.Counts.Readouts - now.OutputsReached; unreached > 0 && now.Counts.Inputs > 0 {
		about.Assumptions = append(about.Assumptions,
			fmt.Sprintf("%sno input reaches %d of the %d.", tables.UnreachableHeading, unreached, now.Counts.Readouts))
	}
	return ported.WithAbout(about), nil
}

func describe(g *graph.Graph) workbenchCircuit {
	c := workbenchCircuit{About: g.About, Digest: g.Digest(), Counts: g.Counts()}
	c.Roles, c.Reached = make([]byte, len(g.Cells)), make([]byte, len(g.Cells))
	for i, reached := range graph.Reached(g.Signs(), g.Edges, g.WithRole(graph.Input)) {
		c.Roles[i] = byte(slices.Index(graph.Roles, g.Cells[i].Role))
		if reached {
			c.Reached[i] = 1
		}
		if reached && g.Cells[i].Role == graph.Readout {
			c.OutputsReached++
		}
	}
	return c
}

func draw(g *graph.Graph) workbenchPicture {
	l := layout.New(g)
	web := make([]byte, 0, 4*layout.WebWidth*layout.WebHeight)
	for _, opacity := range l.Web(g.Edges) {
		web = append(web, 150, 140, 255, uint8(215*opacity)) // violet, never quite opaque
	}
	p := workbenchPicture{
		Size: [2]int{layout.Width, layout.Height}, Spacing: l.Spacing, Anatomical: l.Anatomical, Unplaced: l.Unplaced,
		Web: api.Pixels{Width: layout.WebWidth, Height: layout.WebHeight, Data: web},
	}
	// Each sender's strongest edge, so that the light is spread over the whole picture.
	strongest := make([]graph.Edge, len(g.Cells))
	for _, edge := range g.Edges {
		if edge.Pre() != edge.Post() && edge.Contacts() > strongest[edge.Pre()].Contacts() {
			strongest[edge.Pre()] = edge
		}
	}
	for i, cell := range g.Cells {
		p.Points = append(p.Points, float32(l.Points[i].X), float32(l.Points[i].Y))
		p.IDs, p.Types = append(p.IDs, string(cell.ID)), append(p.Types, cell.Column("type"))
		if edge := strongest[i]; edge.Contacts() > 0 && cell.Sign != 0 && i%(1+len(g.Cells)/litLinks) == 0 {
			p.Links = append(p.Links, [2]int{edge.Pre(), edge.Post()})
		}
	}
	return p
}
