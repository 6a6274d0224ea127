// Package inputs finds and reads the graphs that the repository does not hold. It never downloads:
// package acquire does that for builds.
package inputs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

// Words that may stand for a circuit's file.
const (
	Synthetic = "synthetic"
	Measured  = "measured"
)

// CacheFile is where builds keep the measured circuit, relative to the checkout.
const CacheFile = ".cache/circuit.json"

// ErrNoCircuit says what to run when the measured circuit is not at hand.
var ErrNoCircuit = errors.New("the measured circuit is not here: run `make circuit` in the checkout and work from there, or pass --circuit FILE or --circuit synthetic")

// Circuit gives the circuit that a command's --circuit names: a file, "synthetic", or with "" or
// "measured" the cached one. The cache is sought around the working directory, then around the program.
func Circuit(choice string) (*graph.Graph, error) {
	switch choice {
	case Synthetic:
		return graph.Synthetic(), nil
	case "", Measured:
		return cached()
	}
	return Read(choice, graph.Parse)
}

func cached() (*graph.Graph, error) {
	for _, locate := range []func() (string, error){os.Getwd, os.Executable} {
		dir, err := locate()
		for last := ""; err == nil && dir != last; last, dir = dir, filepath.Dir(dir) {
			if found, err := Cached(dir); err == nil {
				return found, nil
			}
		}
	}
	return nil, ErrNoCircuit
}

// Cached reads a checkout's cache, which counts only if it holds the measured circuit.
func Cached(checkout string) (*graph.Graph, error) {
	found, err := Read(filepath.Join(checkout, CacheFile), graph.Parse)
	if err != nil || found.Digest() != graph.MeasuredDigest {
		return nil, ErrNoCircuit
	}
	return found, nil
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
