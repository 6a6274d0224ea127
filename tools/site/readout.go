package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/renameio/v2/maybe"
	"github.com/schollz/progressbar/v3"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/teacher"
)

// readoutFor trains the default fly on a circuit that has no published one. The checkpoint is cached
// under everything that it depends on.
func readoutFor(ctx context.Context, circuit *graph.Graph) ([]byte, error) {
	graph.Load(circuit)
	settings, err := teacher.Configure(circuit.Digest(), nil, nil)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(fmt.Append(nil, circuit.Digest(), num.Revision, settings))
	file := filepath.Join(".cache", fmt.Sprintf("readout-%.8x.json", key))
	if cached, err := os.ReadFile(file); err == nil {
		return cached, nil
	}
	run, err := teacher.New(settings, nil)
	if err != nil {
		return nil, err
	}
	bar := progressbar.Default(100, "Training a readout for the custom circuit")
	defer bar.Close()
	if err := job.Drive(ctx, run, runtime.GOMAXPROCS(0), func() error { return bar.Set(min(int(100*run.Progress().Share()), 100)) }); err != nil {
		return nil, err
	}
	checkpoint, err := run.Champion().Encode()
	if err != nil {
		return nil, err
	}
	return checkpoint, maybe.WriteFile(file, checkpoint, 0o644)
}
