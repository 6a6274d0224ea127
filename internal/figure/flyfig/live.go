package flyfig

import (
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph/diagram"
)

type flyLiveSettings struct {
	Senses     string `json:"senses" default:"looming" options:"classic,looming,lookahead" label:"Senses" help:"which published fly plays"`
	Own        bool   `json:"own" default:"false" label:"Your own fly" help:"play one of the reader's flies instead"`
	Fly        string `json:"fly" default:"" label:"Fly" help:"which of the reader's flies that is, as web/fly/own.ts writes it"`
	Controller string `json:"controller" default:"trained" options:"trained,silenced,greedy,random,manual" label:"Controller" help:"who plays; changing it replays the course"`
	Course     int    `json:"course" default:"3100001" range:"1,1000000000" label:"Course" help:"a course's number fixes its maze, the start and the ghosts' luck"`
	View       string `json:"view" default:"anatomical" options:"anatomical,layered" label:"View" help:"cells where they lie in the brain, or in layers from senses to readout"`
	Cell       string `json:"cell" default:"" label:"Cell" help:"bodyId of the picked cell"`
	Silence    string `json:"silence" default:"" label:"Silence" help:"what is silenced, joined by +: senses, cell types and bodyIds"`
}

type flyCellOf struct {
	Show api.Handle[flyShow] `json:"show"`
	Cell int                 `json:"cell"`
}

func init() {
	api.ExportSettings[flyLiveSettings]("fly-live")

	api.Export("fly.diagram", func(show api.Handle[flyShow]) (diagram.Diagram, error) {
		tour := &show.Value.tour
		return diagram.New(tour.Graph(), tour.Player.Task.Wiring), nil
	})
	api.Export("fly.links", func(args flyCellOf) ([]diagram.Link, error) {
		return slices.DeleteFunc(diagram.Links(args.Show.Value.tour.Graph()), func(link diagram.Link) bool {
			return link.From != args.Cell && link.To != args.Cell
		}), nil
	})
}
