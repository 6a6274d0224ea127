package flyfig

import (
	"github.com/small-brains/small-brains/internal/api"
)

type scrambleSettings struct {
	Scrambled bool   `json:"scrambled" default:"false" label:"Scramble the wiring" help:"give the connections other senders, and leave the readout as it is"`
	Readout   string `json:"readout" default:"frozen" options:"frozen,retrained" label:"Readout" help:"the published readout, or one trained afresh on each wiring"`
	Seed      int    `json:"seed" default:"1" range:"1,1000000000" label:"Seed" help:"seed of the scrambling and of the retraining"`
	Wiring    string `json:"wiring" default:"rewired" options:"rewired,rewired-within-roles,scrambled,shuffled-counts,shuffled-signs" label:"Kind of scrambling" help:"the null model that replaces the circuit"`
	Decisions int    `json:"decisions" default:"3000000" range:"100000,16000000" step:"100000" unit:"decisions" label:"Retraining budget" help:"practice for each of the two new readouts"`
	View      string `json:"view" default:"anatomical" options:"anatomical,layered" label:"View" help:"cells where they lie in the brain, or in layers from senses to readout"`
}

// A ScrambleOrder is a fly and how to scramble its wiring.
type ScrambleOrder struct {
	Checkpoint api.Bytes        `json:"checkpoint"`
	Settings   scrambleSettings `json:"settings"`
}

func init() {
	api.ExportSettings[scrambleSettings]("scramble")
	api.Export("scramble.freeze", func(args ScrambleOrder) (api.Bytes, error) {
		checkpoint, err := Open(args.Checkpoint)
		if err != nil {
			return nil, err
		}
		checkpoint.Task.Wiring.Kind, checkpoint.Task.Wiring.Seed = args.Settings.Wiring, args.Settings.Seed
		return checkpoint.Encode()
	})
}
