package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/outfile"
)

const (
	snapshotVersion = 1
	snapshotEvery   = 500 * time.Millisecond
	// A run works at least so many times as long as it spends saving, however large its snapshots grow.
	workPerSave = 20
)

// A snapshot is the file from which a run resumes.
type snapshot struct {
	// run is nil once it is finished and saved.
	run job.Run
	// id fingerprints all that the run depends on, and out is its main output, if it has one.
	id, out string
	// resumed is whether the run began from a file, saved whether it has written one, and warned whether a failure
	// to do so was reported.
	resumed, saved, warned bool
}

type snapshotFile struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Revision int    `json:"modelRevision"`
	// State is base64, so that 64-bit integers in it pass any JSON reader.
	State []byte `json:"state"`
}

// newSnapshot names a run's snapshot. Identity is all that the run depends on. Its JSON must stay the same from
// release to release, or stored snapshots are not found.
func newSnapshot(run job.Run, identity any, out string) (*snapshot, error) {
	description, err := json.Marshal([]any{num.Revision, identity})
	return &snapshot{run: run, id: fmt.Sprintf("%.6x", sha256.Sum256(description)), out: out}, err
}

// paths are where the snapshot may lie: beside the output, or in the user's cache. It is saved at the first.
func (n *snapshot) paths() []string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	suffix := "." + n.id + ".resume"
	cached := filepath.Join(cache, "small-brains", "run"+suffix)
	if n.out == "" || outfile.IsStream(n.out) {
		return []string{cached}
	}
	return []string{n.out + suffix, cached}
}

// restore puts the run where it stood, and returns the path of the snapshot, or "" if there is none.
func (n *snapshot) restore() (string, error) {
	for _, path := range n.paths() {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		_, err := inputs.Read(path, func(data []byte) (file snapshotFile, err error) {
			if err := jsonfile.Read(data, jsonfile.Snapshot, &file); err != nil {
				return file, err
			}
			return file, n.run.Restore(file.State)
		})
		if err != nil {
			return "", fmt.Errorf("cannot resume from %w (delete it to start afresh)", err)
		}
		return path, nil
	}
	return "", nil
}

func (n *snapshot) save() error {
	state, err := n.run.Snapshot()
	if err != nil {
		return err
	}
	data, err := json.Marshal(snapshotFile{jsonfile.Snapshot.Format, snapshotVersion, num.Revision, state})
	if err != nil {
		return err
	}
	if len(data) > jsonfile.Snapshot.MaxBytes {
		return errors.New("the run has outgrown its snapshot")
	}
	path := n.paths()[0]
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	err = outfile.WriteBytes(path, data)
	n.saved = n.saved || err == nil
	return err
}

// saveOrWarn lets a run go on without its snapshot, which only an interruption needs.
func (n *snapshot) saveOrWarn() {
	if err := n.save(); err != nil && !n.warned {
		n.warned = true
		fmt.Fprintf(os.Stderr, "\nNote: if interrupted, this run cannot resume from here: %v\n", err)
	}
}

// resume takes up a run where an earlier command left it, if one did.
func (s session) resume(run job.Run, identity any, out string) (*snapshot, error) {
	if command, given := s.gameCommand(); given { // two programs may declare the same, and play differently
		identity = []any{identity, command}
	}
	n, err := newSnapshot(run, identity, out)
	if err != nil {
		return nil, err
	}
	path, err := n.restore()
	if err != nil {
		return nil, err
	}
	if n.resumed = path != ""; n.resumed {
		fmt.Fprintf(os.Stderr, "Resuming at %.0f%% from %s\n", 100*run.Progress().Share(), path)
	}
	// The run before this one has finished, and must now outlast a kill.
	if last := len(s.snapshots) - 1; last >= 0 && s.snapshots[last].run != nil {
		s.snapshots[last].saveOrWarn()
		s.snapshots[last].run = nil
	}
	s.snapshots = append(s.snapshots, n)
	return n, nil
}

// finish drives a resumed run to its end, saving it as it goes.
func (s session) finish(label string, n *snapshot) error {
	due := time.Now().Add(snapshotEvery)
	return s.drive(label, n.run, func() error {
		if began := time.Now(); began.After(due) {
			n.saveOrWarn()
			due = time.Now().Add(max(snapshotEvery, workPerSave*time.Since(began)))
		}
		return nil
	})
}

// driveResumably is resume and then finish.
func (s session) driveResumably(label string, run job.Run, identity any, out string) error {
	n, err := s.resume(run, identity, out)
	if err != nil {
		return err
	}
	return s.finish(label, n)
}

// keepSnapshots saves the run in hand, and reports whether there is anything to resume.
func (a *agenda) keepSnapshots() (kept bool) {
	for _, n := range a.snapshots {
		if n.run != nil && n.run.Progress().Done > 0 {
			_ = n.save() // the failure that ended the command is the one to report
		}
		kept = kept || n.resumed || n.saved
	}
	return kept
}

// dropSnapshots clears away what finished runs no longer need. A snapshot that stays is still true.
func (a *agenda) dropSnapshots() {
	for _, n := range a.snapshots {
		for _, path := range n.paths() {
			_ = os.Remove(path)
		}
		if unfinished := n.unfinishedPath(); unfinished != n.out {
			_ = os.Remove(unfinished)
		}
	}
}

func (n *snapshot) unfinishedPath() string { return outfile.Tagged(n.out, "unfinished-"+n.id[:6]) }

// keepUnfinished calls drive and, if that is interrupted, writes what encode gives so far. It goes to the run's output
// only if that holds nothing, or just what the run held when it was last interrupted. Otherwise it goes beside it.
func (n *snapshot) keepUnfinished(what string, encode func() ([]byte, error), drive func() error) error {
	if n.out == "" {
		return drive()
	}
	earlier, err := encode()
	if err != nil {
		return err
	}
	stopped := drive()
	if !errors.Is(stopped, context.Canceled) {
		return stopped
	}
	path, spared := n.out, ""
	if old, err := os.Stat(path); err == nil && old.Size() > 0 && (!n.resumed || !outfile.Holds(path, earlier)) {
		path, spared = n.unfinishedPath(), n.out+" is unchanged, and "
	}
	data, err := encode()
	if err == nil {
		err = outfile.WriteBytes(path, data)
	}
	if err != nil {
		return errors.Join(stopped, err)
	}
	return fmt.Errorf("%w; %sthe unfinished %s is in %s", stopped, spared, what, path)
}
