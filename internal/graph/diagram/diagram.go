// Package diagram lays a circuit out for drawing: by where its cells lie, or in layers by their roles.
package diagram

import (
	"cmp"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
)

// The size of a diagram, in its own units. y runs downward.
const (
	Width  = 480
	Height = 380
)

// MostLinks is how many links a picture can hold and still be read.
const MostLinks = 260

const mostInWeb = 2500

// A Diagram is a circuit's cells, in file order, and where they go in each view.
type Diagram struct {
	Size  [2]int `json:"size"`
	Cells []Cell `json:"cells"`
	// Links are the strongest, and Web holds the ends of an even sample of all, to draw faintly behind them.
	Links      []Link   `json:"links"`
	Web        [][2]int `json:"web"`
	Anatomical View     `json:"anatomical"`
	Layered    View     `json:"layered"`
	// Brain places a sketch of the brain behind the anatomical view. It is nil for invented positions.
	Brain *Placement `json:"brain"`
}

// A Cell describes a neuron to a reader. What is not known is empty.
type Cell struct {
	BodyID      string `json:"bodyId"`
	Type        string `json:"type"`
	Side        string `json:"side"`
	Transmitter string `json:"transmitter"`
	Sign        int    `json:"sign"`
	Role        string `json:"role" options:"input,bridge,readout"`
	// Sense is the index of the observation that drives it, or −1.
	Sense int `json:"sense"`
}

// A Link is a connection between two cells, with its weight in the dynamics.
type Link struct {
	From   int     `json:"from"`
	To     int     `json:"to"`
	Weight float32 `json:"weight"`
}

// A View holds a point for each cell.
type View struct {
	Points []Point `json:"points"`
	Labels []Label `json:"labels"`
}

// A Point is x and y.
type Point = [2]float64

// A Label is words centred on a point.
type Label struct {
	Text string `json:"text"`
	At   Point  `json:"at"`
}

// New lays a circuit out. With no circuit the diagram is empty.
func New(circuit *graph.Graph, wiring graph.Wiring) Diagram {
	d := Diagram{Size: [2]int{Width, Height}}
	if circuit == nil {
		return d
	}
	for _, cell := range circuit.Cells {
		d.Cells = append(d.Cells, Cell{
			BodyID: string(cell.ID), Type: text(cell.Type), Side: sides[text(cell.Side)],
			Transmitter: cell.Transmitter, Sign: cell.Sign, Role: cell.Role, Sense: cell.Sense(),
		})
	}
	links := Links(circuit)
	d.Links = Strongest(links, func(link Link) float32 { return link.Weight })
	for i := 0; i < len(links); i += 1 + len(links)/mostInWeb {
		d.Web = append(d.Web, [2]int{links[i].From, links[i].To})
	}
	brain := fitBrain(circuit.Cells)
	d.Anatomical, d.Layered = anatomical(circuit.Cells, brain), layered(circuit)
	if wiring.NeedsCircuit() && graph.KindOf(wiring.Circuit.Digest()) != "synthetic" {
		d.Brain = &brain
	}
	return d
}

var sides = map[string]string{"L": "left", "R": "right", "M": "midline"}

func text(optional *string) string {
	if optional == nil {
		return ""
	}
	return *optional
}

// Links lists every edge between two different cells.
func Links(circuit *graph.Graph) []Link {
	links := make([]Link, 0, len(circuit.Edges))
	for i, weight := range graph.Weights(circuit.Signs(), circuit.Edges) {
		if edge := circuit.Edges[i]; edge.Pre() != edge.Post() {
			links = append(links, Link{edge.Pre(), edge.Post(), float32(weight)})
		}
	}
	return links
}

// Strongest picks up to [MostLinks] links by the size of their signal, largest first, and none without one.
func Strongest(links []Link, signal func(Link) float32) []Link {
	strength := func(link Link) float64 { return math.Abs(float64(signal(link))) }
	strongestFirst := func(a, b Link) int { return cmp.Compare(strength(b), strength(a)) }
	kept := make([]Link, 0, MostLinks+1)
	for _, link := range links {
		if strength(link) == 0 || len(kept) == MostLinks && strongestFirst(link, kept[MostLinks-1]) >= 0 {
			continue
		}
		at, _ := slices.BinarySearchFunc(kept, link, strongestFirst)
		kept = slices.Insert(kept, at, link)
		kept = kept[:min(len(kept), MostLinks)]
	}
	return kept
}
