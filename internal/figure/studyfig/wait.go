package studyfig

import (
	"math"

	"github.com/small-brains/small-brains/internal/api"
)

// replicateSeconds is roughly the native CPU time of one replicate of every condition, for the studies that can keep a
// reader waiting. To measure it, time lab study NAME --replicates 1.
var replicateSeconds = map[string]float64{
	"audit-larva-arena": 20, "audit-larva-maze": 20, "audit-larva-pong": 22,
	"audit-worm-arena": 3, "audit-worm-maze": 3, "audit-worm-pong": 4,
	"compass-share": 24, "compass-wiring": 21,
	"fly-cem-variants": 10, "fly-chain": 23, "fly-conditioning": 1, "fly-recipe": 13, "fly-rules": 16, "fly-seeds": 84,
	"fly-selection-noise": 15, "fly-settling": 4, "fly-shaping": 17, "fly-trainers": 31, "fly-variants": 37,
	"fly-winners-curse": 10, "fly-wiring-classic": 18, "fly-wiring-lookahead": 18, "fly-wiring-looming": 18,
	"fly-wiring-map": 21, "fly-wiring-settled": 26, "fly-memory": 2,
}

// wasmSlowdown is the time that WebAssembly takes over the native time (docs/speed.md).
const wasmSlowdown = 3

type studyWork struct {
	Study      string `json:"study"`
	Replicates int    `json:"replicates"`
	// Share is the part of the study's conditions that is rerun, from 0 to 1.
	Share   float64 `json:"share"`
	Workers int     `json:"workers"`
}

func init() { api.Export("study.minutes", rerunMinutes) }

// rerunMinutes estimates a rerun's time in the page, to the nearest minute.
func rerunMinutes(work studyWork) (int, error) {
	seconds := replicateSeconds[work.Study] * float64(work.Replicates) * work.Share * wasmSlowdown
	return int(math.Round(seconds / float64(max(1, work.Workers)) / 60)), nil
}
