package dishtoy

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
)

// The cells of the synapse toy: A fires regularly, B at random, and both reach the output.
const (
	CellA = iota
	CellB
	CellOutput
)

// Times are in milliseconds, which are the toy's steps.
const (
	traceTau    = 20
	tagTau      = 475
	period      = 150
	phaseOfA    = 60 // leaves room for the output to come first
	autoDelay   = 20
	chanceOfB   = 0.02
	windowReach = 60

	// RecentSteps is how long spikes and traces are remembered.
	RecentSteps = 400
	// MaxWeight bounds the weights.
	MaxWeight = 3

	historyEvery = 100
	keptHistory  = 300
	keptPairings = 60
	faintTag     = 0.02
)

var traceDecay, tagDecay = num.Exp(-1.0 / traceTau), num.Exp(-1.0 / tagTau)

// SynapseSettings are the synapse toy's controls.
type SynapseSettings struct {
	Delay    int     `json:"delay" default:"10" range:"-50,50" step:"5" unit:"ms" label:"Output after A, Δt" help:"time from A's spike to the output's"`
	AMinus   float64 `json:"aMinus" default:"1.5" range:"0.25,1.5" step:"0.05" label:"Depression A₋" help:"weight of an output-first pairing, against 1 for input-first"`
	Random   bool    `json:"random" default:"true" label:"Input B fires" help:"let input B fire at random, at 20 Hz"`
	Feedback bool    `json:"auto" default:"false" label:"Automatic feedback" help:"send a weak pattern 20 ms after each output spike"`
}

// Window is the change of tag for one pair of spikes, with dt = t_output − t_input in ms.
func (s SynapseSettings) Window(dt float64) float64 {
	if dt >= 0 {
		return num.Exp(-dt / traceTau)
	}
	return -s.AMinus * num.Exp(dt/traceTau)
}

// An Instant is one step of the three cells.
type Instant struct {
	Spikes [3]bool    `json:"spikes"`
	Traces [3]float64 `json:"traces"`
}

// A Pairing is a spike and the latest one across the synapse, as a point on the window.
type Pairing struct {
	Input  int     `json:"input"`
	Time   int     `json:"time"`
	Dt     int     `json:"dt"`
	Change float64 `json:"change"`
}

// A Weighing is one point of the weights' history.
type Weighing struct {
	Time    int        `json:"time"`
	Weights [2]float64 `json:"weights"`
}

// Synapse is two inputs onto one output whose spikes are scripted, so that timing alone matters.
type Synapse struct {
	Settings SynapseSettings `json:"-"`
	Time     int             `json:"time"`
	Tags     [2]float64      `json:"tags"`
	Weights  [2]float64      `json:"weights"`
	// Recent, Pairings and History run from oldest to latest.
	Recent   []Instant  `json:"recent"`
	Pairings []Pairing  `json:"pairings"`
	History  []Weighing `json:"history"`

	traces    [3]float64
	lastSpike [3]int
	poked     [3]bool
	rand      num.Rand
}

// NewSynapse starts both weights at 1.
func NewSynapse(settings SynapseSettings, seed int) *Synapse {
	return &Synapse{
		Settings: settings, Weights: [2]float64{1, 1}, rand: num.NewRand(seed, synapseStream),
		Recent: []Instant{}, Pairings: []Pairing{}, History: []Weighing{{0, [2]float64{1, 1}}},
		lastSpike: [3]int{-period, -period, -period},
	}
}

// Poke makes a cell spike in the next step.
func (s *Synapse) Poke(cell int) { s.poked[cell] = true }

// Step advances one millisecond.
func (s *Synapse) Step() {
	s.Time++
	spikes, phase := s.poked, s.Time%period
	s.poked = [3]bool{}
	spikes[CellA] = spikes[CellA] || phase == phaseOfA
	spikes[CellB] = s.rand.Float64() < chanceOfB && s.Settings.Random || spikes[CellB]
	spikes[CellOutput] = spikes[CellOutput] || phase == phaseOfA+s.Settings.Delay

	s.Tags = [2]float64{s.Tags[0] * tagDecay, s.Tags[1] * tagDecay}
	s.traces = Triple(s.traces).scaled(traceDecay)
	for cell, spiked := range spikes {
		if spiked {
			s.spike(cell)
		}
	}
	if s.Settings.Feedback && s.Time == s.lastSpike[CellOutput]+autoDelay {
		s.spend(func(_, tag float64) float64 { return 0.06 * tag })
	}
	s.Recent = keepLast(s.Recent, RecentSteps, Instant{spikes, s.traces})
	if s.Time%historyEvery == 0 {
		s.History = keepLast(s.History, keptHistory, Weighing{s.Time, s.Weights})
	}
}

func (s *Synapse) spike(cell int) {
	s.traces[cell]++
	s.lastSpike[cell] = s.Time
	if cell != CellOutput {
		s.Tags[cell] -= s.Settings.AMinus * s.traces[CellOutput]
		s.notePairing(cell)
		return
	}
	for input := range s.Tags {
		s.Tags[input] += s.traces[input]
		s.notePairing(input)
	}
}

func (s *Synapse) notePairing(input int) {
	if dt := s.lastSpike[CellOutput] - s.lastSpike[input]; dt >= -windowReach && dt <= windowReach {
		s.Pairings = keepLast(s.Pairings, keptPairings, Pairing{input, s.Time, dt, s.Settings.Window(float64(dt))})
	}
}

// Pattern turns the tags into weight. It says whether there were tags to use.
func (s *Synapse) Pattern() bool {
	return s.spend(func(_, tag float64) float64 { return 0.2 * tag })
}

// Noise pulls tagged weights toward their mean and jitters them. It says whether there were tags to use.
func (s *Synapse) Noise() bool {
	mean := (s.Weights[0] + s.Weights[1]) / 2
	return s.spend(func(weight, tag float64) float64 {
		return min(1, math.Abs(tag)) * (0.6*(mean-weight) + 0.15*s.rand.Normal())
	})
}

func (s *Synapse) spend(change func(weight, tag float64) float64) bool {
	if math.Abs(s.Tags[0]) < faintTag && math.Abs(s.Tags[1]) < faintTag {
		return false
	}
	for input, weight := range s.Weights {
		s.Weights[input] = min(MaxWeight, max(0, weight+change(weight, s.Tags[input])))
	}
	s.Tags = [2]float64{}
	return true
}
