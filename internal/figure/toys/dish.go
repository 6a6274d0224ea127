package toys

import (
	"errors"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

// The toys that move. Each advance tunes its toy, steps it and returns its state.

// ToySeed is exported so that its setting is declared wherever it is embedded.
type ToySeed struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Seed" help:"seed of the toy's random draws"`
}

type surpriseSettings struct {
	ToySeed
	dishtoy.SurpriseSettings
}

type oneStateSettings struct {
	ToySeed
	dishtoy.OneStateSettings
}

type synapseSettings struct {
	ToySeed
	dishtoy.SynapseSettings
}

type surpriseAdvance struct {
	Toy      api.Handle[dishtoy.Surprise] `json:"toy"`
	Settings dishtoy.SurpriseSettings     `json:"settings"`
	Steps    int                          `json:"steps"`
}

type oneStateAdvance struct {
	Toy      api.Handle[dishtoy.OneState] `json:"toy"`
	Settings dishtoy.OneStateSettings     `json:"settings"`
	Steps    int                          `json:"steps"`
}

type oneStateBurst struct {
	Toy    api.Handle[dishtoy.OneState] `json:"toy"`
	Action int                          `json:"action"`
	Noise  bool                         `json:"noise"`
}

type synapseAdvance struct {
	Toy      api.Handle[dishtoy.Synapse] `json:"toy"`
	Settings dishtoy.SynapseSettings     `json:"settings"`
	Steps    int                         `json:"steps"`
}

type synapsePoke struct {
	Toy  api.Handle[dishtoy.Synapse] `json:"toy"`
	Cell int                         `json:"cell"`
}

type synapseBurst struct {
	Toy   api.Handle[dishtoy.Synapse] `json:"toy"`
	Noise bool                        `json:"noise"`
}

type synapseFrame struct {
	Time    int        `json:"time"`
	Tags    [2]float64 `json:"tags"`
	Weights [2]float64 `json:"weights"`
	// Traces has each cell's latest milliseconds, oldest first, and Spikes their places in it.
	Traces   [3]api.Floats     `json:"traces"`
	Spikes   [3][]int          `json:"spikes"`
	Pairings []dishtoy.Pairing `json:"pairings"`
	// History has each input's weight as second, weight pairs.
	History [2]api.Floats `json:"history"`
}

var errNoSuchChoice = errors.New("the toy has only three to choose from")

func init() {
	api.ExportSettings[surpriseSettings]("surprise")
	api.Export("surprise.new", func(s surpriseSettings) (api.Handle[dishtoy.Surprise], error) {
		return api.Hold(dishtoy.NewSurprise(s.SurpriseSettings, s.Seed)), nil
	})
	api.Export("surprise.advance", func(a surpriseAdvance) (dishtoy.Surprise, error) {
		if a.Toy.Value.Settings != a.Settings {
			a.Toy.Value.Configure(a.Settings)
		}
		repeat(a.Steps, a.Toy.Value.Step)
		return *a.Toy.Value, nil
	})

	api.ExportSettings[oneStateSettings]("one-state")
	api.Export("one-state.new", func(s oneStateSettings) (api.Handle[dishtoy.OneState], error) {
		return api.Hold(dishtoy.NewOneState(s.OneStateSettings, s.Seed)), nil
	})
	api.Export("one-state.advance", func(a oneStateAdvance) (dishtoy.OneState, error) {
		a.Toy.Value.Settings = a.Settings
		repeat(a.Steps, a.Toy.Value.Step)
		return *a.Toy.Value, nil
	})
	api.Export("one-state.burst", sendOneStateBurst)

	api.ExportSettings[synapseSettings]("stdp")
	api.Export("stdp.new", func(s synapseSettings) (api.Handle[dishtoy.Synapse], error) {
		return api.Hold(dishtoy.NewSynapse(s.SynapseSettings, s.Seed)), nil
	})
	api.Export("stdp.advance", advanceSynapse)
	api.Export("stdp.window", synapseWindow)
	api.Export("stdp.poke", func(p synapsePoke) (api.None, error) {
		if p.Cell < dishtoy.CellA || p.Cell > dishtoy.CellOutput {
			return api.None{}, errNoSuchChoice
		}
		p.Toy.Value.Poke(p.Cell)
		p.Toy.Value.Step()
		return api.None{}, nil
	})
	// The result says whether there were tags to use.
	api.Export("stdp.burst", func(b synapseBurst) (bool, error) {
		if b.Noise {
			return b.Toy.Value.Noise(), nil
		}
		return b.Toy.Value.Pattern(), nil
	})
}

func repeat(times int, step func()) {
	for range times {
		step()
	}
}

func sendOneStateBurst(b oneStateBurst) (api.None, error) {
	switch {
	case b.Action < 0 || b.Action >= len(dishtoy.Triple{}):
		return api.None{}, errNoSuchChoice
	case b.Noise:
		b.Toy.Value.Noise(b.Action)
	default:
		b.Toy.Value.Pattern(b.Action)
	}
	return api.None{}, nil
}

func advanceSynapse(a synapseAdvance) (synapseFrame, error) {
	s := a.Toy.Value
	s.Settings = a.Settings
	repeat(a.Steps, s.Step)
	frame := synapseFrame{
		Time: s.Time, Tags: s.Tags, Weights: s.Weights, Pairings: s.Pairings, Spikes: [3][]int{{}, {}, {}},
	}
	for cell := range frame.Traces {
		frame.Traces[cell] = make(api.Floats, dishtoy.RecentSteps-len(s.Recent), dishtoy.RecentSteps)
		for _, instant := range s.Recent {
			if instant.Spikes[cell] {
				frame.Spikes[cell] = append(frame.Spikes[cell], len(frame.Traces[cell]))
			}
			frame.Traces[cell] = append(frame.Traces[cell], float32(instant.Traces[cell]))
		}
	}
	for input := range frame.History {
		for _, then := range s.History {
			frame.History[input] = api.AppendPoint(frame.History[input], float64(then.Time)/1000, &then.Weights[input])
		}
		frame.History[input] = api.AppendPoint(frame.History[input], float64(s.Time)/1000, &s.Weights[input])
	}
	return frame, nil
}

// synapseWindow gives the window as Δt, change pairs for each millisecond from −60 to 60.
func synapseWindow(s dishtoy.SynapseSettings) (points api.Floats, err error) {
	for dt := -60.0; dt <= 60; dt++ {
		points = api.AppendPoint(points, dt, new(s.Window(dt)))
	}
	return points, nil
}
