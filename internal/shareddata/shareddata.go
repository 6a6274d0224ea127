// Package shareddata gives tests the real data that may lie in ../shared, beside the checkout, or in the
// checkout's cache. A test that needs it is skipped by name when it is absent.
package shareddata

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

const circuitFile = "malecns/circuit.json"

// Checkout is the root of the checkout in which the tests run.
func Checkout() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
}

func locate(name string) (path string, present bool) {
	path = inputs.SharedPath(Checkout(), name)
	_, err := os.Stat(path)
	if err != nil && name == circuitFile {
		path = filepath.Join(Checkout(), inputs.CacheFile)
		_, err = inputs.Cached(Checkout(), ready.Fly)
	}
	return path, err == nil
}

// Present is whether the measured circuit is there.
func Present() bool {
	_, present := locate(circuitFile)
	return present
}

// Path locates a file or folder under ../shared. The circuit that `make circuit` cached stands in for its own.
func Path(t testing.TB, name string) string {
	t.Helper()
	path, present := locate(name)
	if !present {
		t.Skipf("needs ../shared/%s", name)
	}
	return path
}

// Read returns a file under ../shared.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Ready gives the ready circuit "fly", "worm", "larva" or "compass".
func Ready(t testing.TB, name string) *graph.Graph {
	t.Helper()
	circuit, known := ready.Find(name)
	if !known {
		t.Fatalf("%s is not one of %s", name, ready.Names())
	}
	found, err := inputs.Ready(Checkout(), circuit)
	if err != nil {
		t.Skipf("needs ../shared/%s, or make circuit", circuit.Sources[0].Path)
	}
	return found
}

// Circuit loads the measured circuit.
func Circuit(t testing.TB) *graph.Graph {
	t.Helper()
	measured, err := graph.Parse(Read(t, circuitFile))
	if err != nil {
		t.Fatal(err)
	}
	return measured
}
