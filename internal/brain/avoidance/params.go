package avoidance

import "github.com/small-brains/small-brains/internal/num"

// Params are the culture's constants. Inputs and weights are in units of the threshold.
type Params struct {
	Leak       float64 `json:"leak" default:"0.75" range:"0,0.95" step:"0.025" label:"Leak λ" help:"share of its potential that a cell keeps from one bin to the next"`
	Noise      float64 `json:"noise" default:"0.5" range:"0,2" step:"0.05" label:"Noise σ" help:"standard deviation of each cell's random input in a bin"`
	MaxWeight  float64 `json:"maxWeight" default:"0.04" range:"0.005,0.2" step:"0.005" label:"Greatest weight" help:"upper bound of a synapse; weights start uniform up to it"`
	Inhibition float64 `json:"inhibition" default:"0.5" range:"0,2" step:"0.05" label:"Inhibition" help:"what each spike takes from every cell, as a share of the greatest weight"`
	Plasticity float64 `json:"plasticity" default:"0.001" range:"0,0.005" step:"0.00025" label:"STDP step A" help:"potentiation for a pair of spikes, before it fades with their gap; 0 switches STDP off"`
	Window     float64 `json:"window" default:"20" range:"10,100" step:"5" unit:"ms" label:"STDP window τ" help:"time constant with which a pair of spikes counts for less"`
	Balance    float64 `json:"balance" default:"1" range:"0.5,2" step:"0.01" label:"Depression ÷ potentiation" help:"size of the weakening half of the STDP window, relative to the strengthening half"`
	Mirrored   bool    `json:"mirrored" default:"false" label:"Mirrored window" help:"flip both signs of STDP"`
}

// A rule is the constants as the kernels use them.
type rule struct {
	leak, noise, inhibition, tickDecay float32
	// With d the decay of a trace in a bin, these are A·dᵗ, balance·A·dᵗ and d⁻ᵗ for each bin t of a tick.
	potentiation, depression, trace [BinsPerTick]float32
}

func (p Params) rule() rule {
	decay := func(bins int) float64 { return num.Exp(-float64(bins*BinMilliseconds) / p.Window) }
	r := rule{
		leak: float32(p.Leak), noise: float32(p.Noise), inhibition: float32(p.Inhibition * p.MaxWeight),
		tickDecay: float32(decay(BinsPerTick)),
	}
	step := p.Plasticity
	if p.Mirrored {
		step = -step
	}
	for t := range BinsPerTick {
		r.potentiation[t], r.depression[t] = float32(step*decay(t)), float32(p.Balance*step*decay(t))
		r.trace[t] = float32(decay(-t))
	}
	return r
}
