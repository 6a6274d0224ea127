package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
)

const (
	progressSteps   = 1000
	redrawEvery     = 200 * time.Millisecond
	snapshotEvery   = 500 * time.Millisecond
	snapshotVersion = 1
)

// drive works through a stage with a progress bar. AfterRound may be nil.
func (s session) drive(label string, stage job.Stage, afterRound func() error) error {
	bar := progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(strings.TrimSpace(label+" "+s.swept)),
		progressbar.OptionThrottle(redrawEvery),
		progressbar.OptionClearOnFinish(),
	)
	defer bar.Clear() //nolint:errcheck // a bar that cannot be drawn harms nothing
	return job.Drive(s.ctx, stage, s.threads, func() error {
		_ = bar.Set(int(stage.Progress().Share() * progressSteps))
		if afterRound == nil {
			return nil
		}
		return afterRound()
	})
}

type snapshotFile struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Revision int    `json:"modelRevision"`
	// State is base64, so that 64-bit integers in it pass any JSON reader.
	State []byte `json:"state"`
}

// driveResumably drives a run, saving snapshots from which the same command resumes, and then calls
// finish. Identity is all that the run depends on; the snapshot lies beside out, or in the user's cache.
func (s session) driveResumably(label string, run job.Run, identity any, out string, finish func() error) error {
	path, err := snapshotPath(identity, out)
	if err != nil {
		return err
	}
	if err := restore(run, path); err != nil {
		return fmt.Errorf("cannot resume from %s (delete it to start afresh): %w", path, err)
	}
	saved := time.Now()
	err = s.drive(label, run, func() error {
		if time.Since(saved) < snapshotEvery {
			return nil
		}
		saved = time.Now()
		return save(run, path)
	})
	if err == nil {
		err = finish()
	}
	if err != nil {
		if save(run, path) == nil {
			return fmt.Errorf("%w; repeat the command to resume", err)
		}
		return err
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func snapshotPath(identity any, out string) (string, error) {
	description, err := json.Marshal([]any{num.Revision, identity})
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256(description)
	if out == "" || isSpecial(out) {
		cache, err := os.UserCacheDir()
		if err != nil {
			cache = os.TempDir()
		}
		out = filepath.Join(cache, "small-brains", "run")
	}
	return fmt.Sprintf("%s.%x.resume", out, digest[:6]), nil
}

func save(run job.Run, path string) error {
	state, err := run.Snapshot()
	if err != nil {
		return err
	}
	data, err := json.Marshal(snapshotFile{jsonfile.Snapshot.Format, snapshotVersion, num.Revision, state})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return writeBytes(path, data)
}

func restore(run job.Run, path string) error {
	file, err := inputs.Read(path, func(data []byte) (file snapshotFile, err error) {
		err = jsonfile.Read(data, jsonfile.Snapshot, &file)
		return file, err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := run.Restore(file.State); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Resuming at %.0f%% from %s\n", 100*run.Progress().Share(), path)
	return nil
}
