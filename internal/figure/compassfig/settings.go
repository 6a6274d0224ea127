// Package compassfig is what the compass figure asks of Go: a fly that can be turned (live.go), its picture
// (shown.go), where to draw its cells (places.go), and a quick search for a tuning (retune.go).
package compassfig

import (
	"encoding/json"
	"errors"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
)

// compassSettings are all that the reader can choose.
type compassSettings struct {
	Part     int    `json:"part" default:"1" range:"1,4" label:"Part" help:"how far the figure has unfolded"`
	Light    bool   `json:"light" default:"true" label:"Light" help:"whether the fly can see its home"`
	Wander   bool   `json:"wander" default:"true" label:"Turn by itself" help:"the fly turns at random until you steer it"`
	Silenced string `json:"silenced" default:"none" options:"none,left,right" label:"Silenced PEN cells" help:"take one side's PEN cells out, and keep the tuning and the readout"`
	Wiring   string `json:"wiring" default:"intact" options:"intact,rewired,rewired-within-roles,shuffled-counts,designed" label:"Wiring" help:"the circuit as it is, a null model made from it, or a ring of our own design"`
	Seed     int    `json:"seed" default:"1" range:"1,20" label:"Seed" help:"seed of the null model, the tuning and the turns, as in the published study"`
	Retuned  string `json:"retuned" default:"" label:"Your tuning" help:"what Retune found, which applies only to the wiring and seed that it was found for"`
}

func init() { api.ExportSettings[compassSettings]("compass") }

// A compassRing names the ring on show.
type compassRing struct {
	// Circuit is empty where the site lacks the measured ring, and the designed one stands in.
	Circuit  graph.Ref       `json:"circuit"`
	Settings compassSettings `json:"settings"`
}

func (c compassRing) wire() (ring.Ring, error) {
	circuit := ring.Designed()
	if c.Circuit.Digest() != "" {
		var err error
		if circuit, err = graph.Resolve(c.Circuit); err != nil {
			return ring.Ring{}, err
		}
	}
	return heading.Wire(circuit, c.Settings.Wiring, c.Settings.Seed)
}

// retuned is what the setting of that name holds, as JSON.
type retuned struct {
	Wiring string             `json:"wiring"`
	Seed   int                `json:"seed"`
	Values map[string]float64 `json:"values"`
}

// retuning is the text of the setting that holds a tuning for the present wiring and seed.
func (s compassSettings) retuning(tuning ring.Tuning) (string, error) {
	text, err := json.Marshal(retuned{s.Wiring, s.Seed, tuning.Values()})
	return string(text), err
}

// tuning is the reader's own if it was found for this ring, and otherwise the published one.
func (s compassSettings) tuning(published map[string]float64) (tuning ring.Tuning, own bool, err error) {
	var theirs retuned
	if s.Retuned != "" && json.Unmarshal([]byte(s.Retuned), &theirs) != nil {
		return tuning, false, errors.New("retuned must be a tuning as Retune wrote it")
	}
	if own = theirs.Wiring == s.Wiring && theirs.Seed == s.Seed; own {
		published = theirs.Values
	}
	tuning, err = ring.TuningOf(published)
	return tuning, own, err
}
