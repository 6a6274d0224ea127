package mazegame

import (
	_ "embed" // for the expert's checkpoint
	"encoding/json"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/num"
)

const aboutTheExpert = "The expert is a linear readout of the looming senses with no circuit, trained by policy " +
	"gradient. That favours having no circuit, which can copy it exactly."

// The expert's checkpoint. docs/fly.md gives the command that makes it.
//
//go:embed expert.json
var expertFile []byte

// expertParams are the expert's weights, a row for each direction, and then its biases.
var expertParams = sync.OnceValue(func() *[maze.Directions * (senses.Count + 1)]float32 {
	var file struct {
		Params [maze.Directions * (senses.Count + 1)]float32 `json:"params"`
	}
	if err := json.Unmarshal(expertFile, &file); err != nil {
		panic("mazegame: " + err.Error())
	}
	return &file.Params
})

// Advise implements game.Expert, with the expert's chances at temperature 1. It has the default senses, whatever the
// learner's are.
func (l *lane) Advise(dst []float32) {
	if l.expertEncoder == nil {
		l.expertEncoder, _ = senses.NewEncoder(Defaults().Senses) // the defaults need no pathway, so it cannot fail
	}
	l.expertEncoder.Observe(&l.board, &l.seen)
	const n = senses.Count
	params := expertParams()
	scores := [maze.Directions]float32(params[maze.Directions*n:])
	for i, sense := range l.seen[:n] {
		scores[0] += float32(params[i] * sense)
		scores[1] += float32(params[n+i] * sense)
		scores[2] += float32(params[2*n+i] * sense)
		scores[3] += float32(params[3*n+i] * sense)
	}
	num.Softmax(dst, scores[:], 1)
}
