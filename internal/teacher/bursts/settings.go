package bursts

import "github.com/small-brains/small-brains/internal/brain/culture/surprise"

// A Schedule says which burst follows which event. Success is a kill or a return; failure is a hit taken
// or a ball missed.
type Schedule struct {
	Mode          string  `json:"feedback" default:"both" options:"both,pattern,noise,none" label:"Feedback" help:"which kinds of burst are sent"`
	Density       float64 `json:"density" default:"0.5" range:"0,1" step:"0.02" label:"Noise density ρ" help:"chance that noise pulses an electrode in a bin"`
	SuccessBins   int     `json:"successBins" default:"20" range:"1,1000" unit:"bins" label:"Burst after success" help:"length of the burst after a kill or a return"`
	PatternPeriod int     `json:"patternPeriod" default:"2" range:"1,20" unit:"bins" label:"Pattern period" help:"bins from one pulse of the pattern to the next"`
	FailureBins   int     `json:"failureBins" default:"80" range:"1,1000" unit:"bins" label:"Burst after failure" help:"length of the burst after a hit taken or a ball missed"`
	SuccessDose   float64 `json:"successDose" default:"1" range:"0,5" step:"0.125" label:"Dose after success" help:"strength d of forgetting after a kill or a return"`
	FailureDose   float64 `json:"failureDose" default:"1" range:"0,5" step:"0.125" label:"Dose after failure" help:"strength d of forgetting after a hit taken or a ball missed (2.5 in Pong)"`
	MissNoise     bool    `json:"missNoise" default:"true" label:"Noise after a missed shot" help:"send a short burst of noise after a shot that misses"`
	MissBins      int     `json:"missBins" default:"30" range:"1,1000" unit:"bins" label:"Burst after a missed shot" help:"length of the burst after a missed shot"`
	MissDose      float64 `json:"missDose" default:"0.375" range:"0,5" step:"0.125" label:"Dose after a missed shot" help:"strength d of forgetting after a missed shot"`
	BrushDose     float64 `json:"brushDose" default:"2.5" range:"0,5" step:"0.125" label:"Noise brush dose" help:"strength d of the noise brush"`
}

func (s *Schedule) sends(kind Kind) bool { return s.Mode == "both" || s.Mode == string(kind) }

// Controls change the bursts or their surprise, to test what about them teaches.
type Controls struct {
	FixedSurprise    bool    `json:"fixedSurprise" default:"false" label:"Constants for surprise" help:"replace the predictor with two fixed values of u"`
	PatternU         float64 `json:"patternU" default:"0.03" range:"0,1" step:"0.01" label:"Fixed u of the pattern" help:"u after a pattern, when constants replace the predictor"`
	NoiseU           float64 `json:"noiseU" default:"1" range:"0,1" step:"0.01" label:"Fixed u of noise" help:"u after noise, when constants replace the predictor"`
	SwapBursts       bool    `json:"swapBursts" default:"false" label:"Swap the bursts" help:"send noise after success and the pattern after failure"`
	FrozenNoise      float64 `json:"frozenNoise" default:"0" range:"0,1" step:"0.05" label:"Frozen share of noise" help:"share of a noise burst that is the same every time: less entropy at an equal dose"`
	SynchronousNoise bool    `json:"synchronousNoise" default:"false" label:"Synchronous noise" help:"pulse all electrodes together, in random bins"`
}

// A Protocol is all that decides which burst follows an event.
type Protocol struct {
	Schedule  Schedule
	Controls  Controls
	Predictor surprise.Params
	// Electrodes counts the electrodes, at most 8, and Seed fixes the frozen part of noise.
	Electrodes, Seed int
}
