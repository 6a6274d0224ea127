package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/small-brains/small-brains/internal/game/external"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/outfile"
)

// An agenda is what all the runs of one command share.
type agenda struct {
	ctx     context.Context
	threads int
	// Planning gathers the files and the notes.
	inputs, outputs []outfile.File
	notes           []string
	// snapshots are kept until the whole command is done, so that repeating it skips the runs that finished.
	snapshots []*snapshot
	// games holds the running program of each --game exec:COMMAND.
	games map[string]*external.Program
}

// newAgenda takes 0 threads for every core.
func newAgenda(ctx context.Context, threads int) *agenda {
	return &agenda{ctx: ctx, threads: cmp.Or(threads, runtime.GOMAXPROCS(0)), games: map[string]*external.Program{}}
}

// carryOut does the work that was planned, unless its files clash.
func (a *agenda) carryOut(planned func() error) error {
	if err := outfile.Check(a.inputs, a.outputs); err != nil {
		return err
	}
	for _, note := range a.notes {
		fmt.Fprintln(os.Stderr, "Note:", note)
	}
	if err := planned(); err != nil {
		if a.keepSnapshots() {
			return fmt.Errorf("%w; repeat the command to resume", err)
		}
		return err
	}
	a.dropSnapshots()
	return nil
}

// note plans to tell the user some things, each once, before the work starts. Their keys do not matter.
func (a *agenda) note(notes map[string]string) {
	for _, note := range slices.Sorted(maps.Values(notes)) {
		if !slices.Contains(a.notes, note) {
			a.notes = append(a.notes, note)
		}
	}
}

// reads records an input, which no output may then replace.
func (a *agenda) reads(flag, path string) {
	if file := (outfile.File{Flag: flag, Path: path}); !slices.Contains(a.inputs, file) {
		a.inputs = append(a.inputs, file)
	}
}

// A session is one run of a command.
type session struct {
	*agenda
	args []string
	// values are the settings that were given, by flag, --set or --sweep, under their declared names.
	values map[string]string
	// swept holds name=value for each setting that is being swept.
	swept []string
}

// writes records an output, and names it for this run: within a sweep, fly.json becomes fly.seed=2.json.
func (s session) writes(flag, path string) string { return s.continues("", flag, path) }

// continues is like writes, for an output that may replace the given input. A sweep's runs all need that input.
func (s session) continues(inputFlag, flag, path string) string {
	file := outfile.File{Flag: flag, Path: outfile.Tagged(path, strings.Join(s.swept, "."))}
	if len(s.swept) == 0 {
		file.Continues = inputFlag
	}
	s.outputs = append(s.outputs, file)
	return file.Path
}

const (
	progressSteps = 1000
	redrawEvery   = 200 * time.Millisecond
)

// drive works through a stage with a progress bar. AfterRound may be nil.
func (s session) drive(label string, stage job.Stage, afterRound func() error) error {
	bar := progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(strings.Join(append([]string{label}, s.swept...), " ")),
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
