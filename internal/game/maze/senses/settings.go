// Package senses turns a game into the numbers that drive the circuit: five modalities in four
// directions, and four escape inputs that go straight to the readout. Each is a formula for one
// direction; none ranks moves or simulates a policy.
package senses

// The named sets of senses.
const (
	Classic   = "classic"
	Looming   = "looming"
	Lookahead = "lookahead"
)

// Sets lists the named sets.
var Sets = []string{Classic, Looming, Lookahead}

// Sources of the escape inputs.
const (
	// EscapeAuto is the proximity gate for classic senses, and none for the others.
	EscapeAuto      = "auto"
	EscapeProximity = "proximity"
	EscapeNone      = "none"
	// EscapePathway passes looming through a pathway's giant fibres; EscapeLooming gives it raw.
	EscapePathway = "pathway"
	EscapeLooming = "looming"
)

// Where each modality's four directions start in an [Observation].
const (
	Food = 4 * iota
	Threat
	Wall
	Prey
	Self
	Escape
	// Count is the number of senses, without the escape inputs.
	Count = Escape
)

// An Observation is the senses, from 0 to 1, and then the escape inputs, from 0 to 4.
type Observation [Count + 4]float32

// Settings choose what the fly senses.
type Settings struct {
	Set            string  `json:"senses" default:"looming" options:"classic,looming,lookahead" label:"Senses" help:"classic is Fly Maze's; looming senses approaching ghosts; lookahead is engineered help that also senses traps"`
	FoodEncoding   string  `json:"foodEncoding" default:"relative" options:"relative,absolute,hybrid" label:"Food encoding" help:"whether food is sensed against the best direction, by distance, or as their mean"`
	FoodRange      float64 `json:"foodRange" default:"40" range:"0.001,10000" step:"1" unit:"cells" label:"Food range" help:"distance at which absolute food fades to 0"`
	FoodContrast   float64 `json:"foodContrast" default:"3" range:"0.001,10000" step:"1" unit:"cells" label:"Food contrast" help:"detour at which relative food fades to 0"`
	ThreatEncoding string  `json:"threatEncoding" default:"relative" options:"relative,absolute,hybrid" label:"Threat encoding" help:"as foodEncoding, for classic threat"`
	ThreatRange    float64 `json:"threatRange" default:"12" range:"0.001,10000" step:"1" unit:"cells" label:"Threat range" help:"distance at which absolute threat fades to 0"`
	ThreatContrast float64 `json:"threatContrast" default:"3" range:"0.001,10000" step:"1" unit:"cells" label:"Threat contrast" help:"margin at which relative threat fades to 0"`
	EscapeChannels string  `json:"escapeChannels" default:"auto" options:"auto,proximity,none,pathway,looming" label:"Escape inputs" help:"four inputs that bypass the circuit; auto is the proximity gate for classic senses and none otherwise"`
	NearDistance   int     `json:"nearDistance" default:"3" range:"0,254" unit:"cells" label:"Gate distance" help:"ghost distance within which the proximity gate fires"`
	// Pathway feeds the escape inputs, if they come through one.
	Pathway Pathway `json:"pathway,omitzero"`
}

// Escape is the source of the escape inputs, with auto resolved.
func (s Settings) Escape() string {
	switch {
	case s.EscapeChannels != EscapeAuto:
		return s.EscapeChannels
	case s.Set == Classic:
		return EscapeProximity
	}
	return EscapeNone
}
