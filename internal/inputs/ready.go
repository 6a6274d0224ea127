package inputs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// ErrAbsent marks a ready circuit whose data is not at hand.
var ErrAbsent = errors.New("is not here: run `make circuit` in the checkout and work from there")

// CachePath is where builds keep a ready circuit.
func CachePath(checkout string, circuit ready.Circuit) string {
	if circuit.Name == ready.Fly.Name {
		return filepath.Join(checkout, CacheFile)
	}
	return filepath.Join(checkout, ".cache", "circuits", circuit.Name+".json")
}

// SharedPath is the place of a file in the folder of shared data beside a checkout.
func SharedPath(checkout, name string) string { return filepath.Join(checkout, "..", "shared", name) }

// Cached reads a ready circuit from a checkout's cache, which counts only if it holds that very graph.
func Cached(checkout string, circuit ready.Circuit) (*graph.Graph, error) {
	found, err := Read(CachePath(checkout, circuit), graph.Parse)
	if err != nil || !circuit.Is(found) {
		return nil, absent(circuit)
	}
	return found.WithAbout(circuit.About), nil
}

// shared makes a ready circuit from the shared data beside a checkout.
func shared(ctx context.Context, checkout string, circuit ready.Circuit) (*graph.Graph, error) {
	return circuit.Build(ctx, func(source ready.Source) ([]byte, error) {
		return os.ReadFile(SharedPath(checkout, source.Path))
	})
}

// Ready gives a ready circuit as one checkout has it. The cache comes first only because it is quicker: both must
// have the recipe's digest.
func Ready(checkout string, circuit ready.Circuit) (*graph.Graph, error) {
	found, err := Cached(checkout, circuit)
	if err != nil {
		if found, err = shared(context.Background(), checkout, circuit); err != nil {
			return nil, absent(circuit)
		}
	}
	return found, nil
}

// nearby seeks a ready circuit around the working directory, and then around the program.
func nearby(circuit ready.Circuit) (*graph.Graph, error) {
	for _, locate := range []func() (string, error){os.Getwd, os.Executable} {
		dir, err := locate()
		for last := ""; err == nil && dir != last; last, dir = dir, filepath.Dir(dir) {
			find := Cached
			if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
				find = Ready
			}
			if found, err := find(dir, circuit); err == nil {
				return found, nil
			}
		}
	}
	return nil, absent(circuit)
}

func absent(circuit ready.Circuit) error {
	if circuit.Name == ready.Fly.Name {
		return ErrNoCircuit
	}
	return fmt.Errorf("the %s circuit %w", circuit.Name, ErrAbsent)
}
