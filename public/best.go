package public

import (
	_ "embed" // for the checkpoints
	"errors"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/graph"
)

// They are in no table, so that a program which never calls [Best] leaves them out.
var (
	//go:embed checkpoints/measured-classic-best.json
	measuredBest []byte
	//go:embed checkpoints/synthetic-classic-best.json
	syntheticBest []byte
	//go:embed checkpoints/none-classic-best.json
	noCircuitBest []byte
)

// Best is our best fly with classic senses on a circuit.
func Best(circuit graph.Ref) (*checkpoint.Checkpoint, error) {
	files := map[string][]byte{"measured": measuredBest, "synthetic": syntheticBest}
	data, published := files[graph.KindOf(circuit.Digest())]
	if !published {
		return nil, errors.New("no best fly is published for this circuit: train one with lab fly train")
	}
	return parse(data, circuit)
}

// BestWithNoCircuit is the control of [Best]: the same training, with the senses fed straight to the readout.
func BestWithNoCircuit(circuit graph.Ref) (*checkpoint.Checkpoint, error) {
	return parse(noCircuitBest, circuit)
}
