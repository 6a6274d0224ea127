// Package inputs finds and reads the graphs that the repository does not hold. It never downloads: package acquire
// does that for builds.
//
//   - [Circuit] gives the circuit that a command names, and [Named] tells a name from a file.
//   - [Ready] gives a ready circuit from one checkout, and [Read] parses any of the product's JSON files.
package inputs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// Words that may stand for a circuit's file.
const (
	Synthetic = "synthetic"
	Measured  = "measured"
)

// CacheFile is where builds keep the measured circuit, relative to the checkout.
const CacheFile = ".cache/circuit.json"

// ErrNoCircuit says what to run when the measured circuit is not at hand.
var ErrNoCircuit = fmt.Errorf("the measured circuit %w, or pass --circuit FILE or --circuit synthetic", ErrAbsent)

// Named is whether a choice names a circuit, and so is no file. A file called worm is ./worm.
func Named(choice string) bool {
	_, isReady := ready.Find(choice)
	return isReady || choice == Synthetic || choice == Measured
}

// Circuit gives the circuit that a command names: a file, "synthetic", or a ready circuit such as "worm". The fly is
// also "" and "measured". The circuit may have no ports yet: see [graph.Graph.Playable].
func Circuit(choice string) (*graph.Graph, error) {
	switch circuit, isReady := ready.Find(choice); {
	case isReady:
		return nearby(circuit)
	case choice == "" || choice == Measured:
		return nearby(ready.Fly)
	case choice == Synthetic:
		return graph.Synthetic(), nil
	}
	found, err := Read(choice, graph.Parse)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(choice, `./\`) {
		return nil, fmt.Errorf("%w, and the ready circuits are %s", err, ready.Names())
	} else if err != nil {
		return nil, err
	}
	return ready.Credited(found), nil
}

// Read parses one of the product's JSON files, reading no more than any of them may hold. Errors name the file.
func Read[T any](path string, parse func([]byte) (T, error)) (parsed T, err error) {
	data, err := readLimited(path)
	if err == nil {
		parsed, err = parse(data)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return parsed, fmt.Errorf("%s: %w", path, commandAdvice.AddTo(err))
	}
	return parsed, nil
}

var commandAdvice = jsonfile.Advice{
	jsonfile.Checkpoint: "pass it to lab fly eval --checkpoint",
	jsonfile.FlyMaze:    "pass it to lab fly eval --checkpoint",
	jsonfile.Culture:    "pass it to lab dish run --load",
	jsonfile.Avoidance:  "pass it to lab avoidance run --load",
	jsonfile.Circuit:    "pass it as --circuit",
	jsonfile.Pathway:    "pass it as --pathway",
	jsonfile.Recipe:     "pass it to connectome extract --recipe",
	jsonfile.Result:     "it belongs in public/results",
	jsonfile.Snapshot:   "repeat the lab command that wrote it",
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, jsonfile.MaxBytes+1))
}
