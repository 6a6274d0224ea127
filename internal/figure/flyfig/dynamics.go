package flyfig

import (
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/graph/diagram"
	"github.com/small-brains/small-brains/internal/toy/flytoy"
)

type dynamicsSettings struct {
	Cell    string `json:"cell" default:"" label:"Cell" help:"bodyId of the poked cell; a telling one if empty"`
	Poke    string `json:"poke" default:"up" options:"up,down" label:"Poke" help:"whether the cell's input is +1 or −1"`
	Updates int    `json:"updates" default:"6" range:"1,18" unit:"updates" label:"Hold it for" help:"how long the input lasts; one decision takes three updates"`
	View    string `json:"view" default:"layered" options:"anatomical,layered" label:"View" help:"cells where they lie in the brain, or in layers from senses to readout"`
}

// A pokeBench is a circuit at rest, and the latest poke.
type pokeBench struct {
	flytoy.Poker
	circuit *graph.Graph
	cells   []diagram.Cell
	links   []diagram.Link
	latest  flytoy.Poke
}

type pokeBenchOpened struct {
	Bench   api.Handle[pokeBench] `json:"bench"`
	Diagram diagram.Diagram       `json:"diagram"`
}

type pokeOrder struct {
	Bench    api.Handle[pokeBench] `json:"bench"`
	Settings dynamicsSettings      `json:"settings"`
}

// A pokeStarted has activity against updates for the poked cell, and for those that it moves the most.
type pokeStarted struct {
	Cell   int          `json:"cell"`
	Poked  [][2]float64 `json:"poked"`
	Pushed [][2]float64 `json:"pushed"`
	Pulled [][2]float64 `json:"pulled"`
}

type pokeMoment struct {
	Bench  api.Handle[pokeBench] `json:"bench"`
	Update int                   `json:"update"`
}

// A pokeUpdate is the activity before and after an update, and the links that carried the most in it.
type pokeUpdate struct {
	Before api.Floats     `json:"before"`
	After  api.Floats     `json:"after"`
	Links  []diagram.Link `json:"links"`
	// Above and Below count the cells that end more than stirred away from rest.
	Above int `json:"above"`
	Below int `json:"below"`
}

const stirred = 0.01

func init() {
	api.ExportSettings[dynamicsSettings]("dynamics")
	api.Export("dynamics.open", func(ref graph.Ref) (pokeBenchOpened, error) {
		circuit, err := graph.Resolve(ref)
		if err != nil {
			return pokeBenchOpened{}, err
		}
		drawn := diagram.New(circuit, graph.Wiring{Circuit: ref, Kind: graph.Intact})
		return pokeBenchOpened{
			api.Hold(&pokeBench{circuit: circuit, cells: drawn.Cells, links: diagram.Links(circuit)}), drawn,
		}, nil
	})
	api.Export("dynamics.poke", func(args pokeOrder) (pokeStarted, error) {
		return args.Bench.Value.poke(args.Settings)
	})
	api.Export("dynamics.update", func(args pokeMoment) (pokeUpdate, error) {
		return args.Bench.Value.update(args.Update), nil
	})
}

func (b *pokeBench) poke(s dynamicsSettings) (pokeStarted, error) {
	cell := slices.IndexFunc(b.cells, func(cell diagram.Cell) bool { return cell.BodyID == s.Cell })
	if s.Cell == "" {
		cell = flytoy.TellingCell(b.circuit)
	} else if cell < 0 {
		return pokeStarted{}, fmt.Errorf("no cell of this circuit has the bodyId %.40q", s.Cell)
	}
	b.latest = b.Poke(b.circuit, cell, map[string]float32{"up": 1, "down": -1}[s.Poke], s.Updates)
	return pokeStarted{cell, b.trace(cell), b.trace(b.latest.Pushed), b.trace(b.latest.Pulled)}, nil
}

func (b *pokeBench) trace(cell int) (points [][2]float64) {
	if cell < 0 {
		return nil
	}
	for update, activity := range b.latest.Activity {
		points = append(points, [2]float64{float64(update), float64(activity[cell])})
	}
	return points
}

func (b *pokeBench) update(update int) pokeUpdate {
	shown := pokeUpdate{Before: b.latest.Activity[max(0, update-1)], After: b.latest.Activity[update]}
	shown.Links = diagram.Strongest(b.links, func(link diagram.Link) float32 {
		return link.Weight * shown.Before[link.From]
	})
	for _, h := range shown.After {
		if h > stirred {
			shown.Above++
		} else if h < -stirred {
			shown.Below++
		}
	}
	return shown
}
