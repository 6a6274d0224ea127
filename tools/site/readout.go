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

	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/teacher"
)

// readoutFor trains the default fly on a circuit that has no published one. The checkpoint is cached
// under everything that it depends on.
func readoutFor(ctx context.Context, circuit *graph.Graph) ([]byte, error) {
	settings, err := teacher.Configure(play.NewTask(mazegame.Defaults(), job.Refer(circuit)), nil, nil)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(fmt.Append(nil, circuit.Digest(), num.Revision, setting.Texts(settings)))
	file := filepath.Join(".cache", fmt.Sprintf("readout-%.8x.json", key))
	if cached, err := os.ReadFile(file); err == nil {
		return cached, nil
	}
	run, err := teacher.NewTrainer(settings, nil)
	if err != nil {
		return nil, err
	}
	bar := progressbar.Default(100, "Training a readout for the custom circuit")
	defer bar.Close()
	show := func() error { return bar.Set(int(100 * run.Progress().Share())) }
	if err := job.Drive(ctx, run, runtime.GOMAXPROCS(0), show); err != nil {
		return nil, err
	}
	checkpoint, err := run.Champion().Encode()
	if err != nil {
		return nil, err
	}
	return checkpoint, maybe.WriteFile(file, checkpoint, 0o644)
}
