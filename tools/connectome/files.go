package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2/maybe"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// checkOutputs finds, before the work is done, a path that cannot be written or would destroy an input.
func checkOutputs(inputs []string, outputs ...string) error {
	for _, path := range outputs {
		if path == "" {
			return errors.New("--out needs a file name")
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		output, err := os.Stat(path)
		if err != nil {
			continue
		}
		if !output.Mode().IsRegular() {
			return fmt.Errorf("%s is not a plain file: give --out a file name", path)
		}
		for _, name := range inputs {
			if input, err := os.Stat(name); err == nil && os.SameFile(input, output) {
				return fmt.Errorf("%s is an input, and would be overwritten: give --out another name", path)
			}
		}
	}
	return nil
}

// writeFile replaces a file whole or not at all.
func writeFile(command *cobra.Command, path string, data []byte) error {
	if err := maybe.WriteFile(path, data, 0o644); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	command.PrintErrln("wrote", path)
	return nil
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
