package api

import (
	"errors"

	"github.com/small-brains/small-brains/internal/dish/toy"
)

// The toys that move. Each advance tunes its toy, steps it and returns its state.

// ToySeed is exported so that its setting is declared wherever it is embedded.
type ToySeed struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Seed" help:"seed of the toy's random draws"`
}

type surpriseSettings struct {
	ToySeed
	toy.SurpriseSettings
}

type oneStateSettings struct {
	ToySeed
	toy.OneStateSettings
}

type synapseSettings struct {
	ToySeed
	toy.SynapseSettings
}

type surpriseAdvance struct {
	Toy      Handle[toy.Surprise] `json:"toy"`
	Settings toy.SurpriseSettings `json:"settings"`
	Steps    int                  `json:"steps"`
}

type oneStateAdvance struct {
	Toy      Handle[toy.OneState] `json:"toy"`
	Settings toy.OneStateSettings `json:"settings"`
	Steps    int                  `json:"steps"`
}

type oneStateBurst struct {
	Toy    Handle[toy.OneState] `json:"toy"`
	Action int                  `json:"action"`
	Noise  bool                 `json:"noise"`
}

type synapseAdvance struct {
	Toy      Handle[toy.Synapse] `json:"toy"`
	Settings toy.SynapseSettings `json:"settings"`
	Steps    int                 `json:"steps"`
}

type synapsePoke struct {
	Toy  Handle[toy.Synapse] `json:"toy"`
	Cell int                 `json:"cell"`
}

type synapseBurst struct {
	Toy   Handle[toy.Synapse] `json:"toy"`
	Noise bool                `json:"noise"`
}

type synapseFrame struct {
	Time    int        `json:"time"`
	Tags    [2]float64 `json:"tags"`
	Weights [2]float64 `json:"weights"`
	// Traces has each cell's latest milliseconds, oldest first, and Spikes their places in it.
	Traces   [3]Floats     `json:"traces"`
	Spikes   [3][]int      `json:"spikes"`
	Pairings []toy.Pairing `json:"pairings"`
	// History has each input's weight as second, weight pairs.
	History [2]Floats `json:"history"`
}

var errNoSuchChoice = errors.New("the toy has only three to choose from")

func init() {
	exportSettings[surpriseSettings]("surprise")
	export("surprise.new", func(s surpriseSettings) (Handle[toy.Surprise], error) {
		return Hold(toy.NewSurprise(s.SurpriseSettings, s.Seed)), nil
	})
	export("surprise.advance", func(a surpriseAdvance) (toy.Surprise, error) {
		if a.Toy.Value.Settings != a.Settings {
			a.Toy.Value.Configure(a.Settings)
		}
		repeat(a.Steps, a.Toy.Value.Step)
		return *a.Toy.Value, nil
	})

	exportSettings[oneStateSettings]("one-state")
	export("one-state.new", func(s oneStateSettings) (Handle[toy.OneState], error) {
		return Hold(toy.NewOneState(s.OneStateSettings, s.Seed)), nil
	})
	export("one-state.advance", func(a oneStateAdvance) (toy.OneState, error) {
		a.Toy.Value.Settings = a.Settings
		repeat(a.Steps, a.Toy.Value.Step)
		return *a.Toy.Value, nil
	})
	export("one-state.burst", sendOneStateBurst)

	exportSettings[synapseSettings]("stdp")
	export("stdp.new", func(s synapseSettings) (Handle[toy.Synapse], error) {
		return Hold(toy.NewSynapse(s.SynapseSettings, s.Seed)), nil
	})
	export("stdp.advance", advanceSynapse)
	export("stdp.window", synapseWindow)
	export("stdp.poke", func(p synapsePoke) (None, error) {
		if p.Cell < toy.CellA || p.Cell > toy.CellOutput {
			return None{}, errNoSuchChoice
		}
		p.Toy.Value.Poke(p.Cell)
		p.Toy.Value.Step()
		return None{}, nil
	})
	// The result says whether there were tags to use.
	export("stdp.burst", func(b synapseBurst) (bool, error) {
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

func sendOneStateBurst(b oneStateBurst) (None, error) {
	switch {
	case b.Action < 0 || b.Action >= len(toy.Triple{}):
		return None{}, errNoSuchChoice
	case b.Noise:
		b.Toy.Value.Noise(b.Action)
	default:
		b.Toy.Value.Pattern(b.Action)
	}
	return None{}, nil
}

func advanceSynapse(a synapseAdvance) (synapseFrame, error) {
	s := a.Toy.Value
	s.Settings = a.Settings
	repeat(a.Steps, s.Step)
	frame := synapseFrame{Time: s.Time, Tags: s.Tags, Weights: s.Weights, Pairings: s.Pairings, Spikes: [3][]int{{}, {}, {}}}
	for cell := range frame.Traces {
		frame.Traces[cell] = make(Floats, toy.RecentSteps-len(s.Recent), toy.RecentSteps)
		for _, instant := range s.Recent {
			if instant.Spikes[cell] {
				frame.Spikes[cell] = append(frame.Spikes[cell], len(frame.Traces[cell]))
			}
			frame.Traces[cell] = append(frame.Traces[cell], float32(instant.Traces[cell]))
		}
	}
	for input := range frame.History {
		for _, then := range s.History {
			frame.History[input] = appendPoint(frame.History[input], float64(then.Time)/1000, &then.Weights[input])
		}
		frame.History[input] = appendPoint(frame.History[input], float64(s.Time)/1000, &s.Weights[input])
	}
	return frame, nil
}

// synapseWindow gives the window as Δt, change pairs for each millisecond from −60 to 60.
func synapseWindow(s toy.SynapseSettings) (points Floats, err error) {
	for dt := -60.0; dt <= 60; dt++ {
		points = appendPoint(points, dt, new(s.Window(dt)))
	}
	return points, nil
}
