package main

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/small-brains/small-brains/internal/graph/report"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/outfile"
)

// checkOutputs makes the outputs' folders, and finds before the work is done a path that cannot be written or would
// destroy an input.
func checkOutputs(sources []string, outputs ...string) error {
	var read, written []outfile.File
	for _, path := range sources {
		read = append(read, outfile.File{Flag: "the input", Path: path})
	}
	for _, path := range outputs {
		if path == "" {
			return errors.New("--out needs a file name")
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		written = append(written, outfile.File{Flag: "--out", Path: path})
	}
	return outfile.Check(read, written)
}

// writeFile replaces a file whole or not at all.
func writeFile(command *cobra.Command, path string, data []byte) error {
	if err := outfile.WriteBytes(path, data); err != nil {
		return err
	}
	command.PrintErrln("wrote", path)
	return nil
}

// namedFile gives the file of a circuit that has a name, such as worm.
func namedFile(name string) ([]byte, error) {
	circuit, err := inputs.Circuit(name)
	if err != nil {
		return nil, err
	}
	return circuit.Encode()
}

// readGraph reads a circuit or a pathway from a file, or a circuit by its name.
func readGraph(choice string) (report.Graph, error) {
	if !inputs.Named(choice) {
		return inputs.Read(choice, report.Parse)
	}
	circuit, err := inputs.Circuit(choice)
	if err != nil {
		return report.Graph{}, err
	}
	return report.Of(circuit), nil
}

// shareBar shows the progress of work that tells its share done, until it is cleared.
func shareBar(description string) (progress func(share float64), clearBar func()) {
	const steps = 1000
	bar := newBar(description, steps)
	return func(share float64) { _ = bar.Set(int(share * steps)) }, func() { _ = bar.Clear() }
}

// newBar shows progress on standard error, if that is a terminal.
func newBar(description string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetDescription(description),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWidth(16),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)...)
}
