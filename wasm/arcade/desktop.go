//go:build !js

package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/arcade"
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

type desktop struct {
	options                 arcade.Options
	circuit, pathway, brain string
}

func main() {
	d := &desktop{options: arcade.Options{ToggleFullScreen: toggleFullScreen}}
	command := &cobra.Command{
		Use: "arcade", Short: "Play the maze, the arena or Pong against a small brain",
		Args: cobra.NoArgs, SilenceUsage: true, RunE: func(*cobra.Command, []string) error { return d.run() },
	}
	flags := command.Flags()
	flags.StringVar(
		&d.circuit,
		"circuit",
		"",
		"the fly's circuit: a file or synthetic (default: the cached measured one)",
	)
	flags.StringVar(&d.pathway, "pathway", "", "an escape pathway's file, for a fly that was trained with one")
	flags.StringVar(&d.brain, "brain", "", "a checkpoint or a saved culture to play against")
	flags.StringVar(&d.options.Game, "game", "maze", "maze, arena or pong")
	flags.IntVar(&d.options.Seed, "seed", 1, "the first match's seed")
	if command.Execute() != nil {
		os.Exit(1)
	}
}

func (d *desktop) run() error {
	if err := d.options.Check(); err != nil {
		return err
	}
	if err := d.loadGraphs(); err != nil {
		return err
	}
	cabinet, err := arcade.New(d.options)
	if err == nil && d.brain != "" {
		_, err = inputs.Read(
			d.brain,
			func(data []byte) (any, error) { return nil, cabinet.Add(filepath.Base(d.brain), data, arcade.Opened) },
		)
	}
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Small Brains Arcade")
	ebiten.SetWindowSize(1280, 760)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return run(d, cabinet)
}

func (d *desktop) loadGraphs() error {
	circuit, err := inputs.Circuit(d.circuit)
	if err != nil {
		return err
	}
	if d.options.UseCircuit(circuit); d.pathway == "" {
		return nil
	}
	escape, err := inputs.Read(d.pathway, pathway.Parse)
	if err == nil {
		d.options.UsePathway(escape)
	}
	return err
}

// exchange opens the files that were dropped on the window.
func (*desktop) exchange(cabinet *arcade.Cabinet, _ *arcade.Input) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	entries, _ := fs.ReadDir(dropped, ".") // the list is in memory
	for _, entry := range entries {
		if data, err := readDropped(dropped, entry.Name()); err != nil {
			cabinet.Notify(fmt.Sprintf("%q was not opened: %v.", entry.Name(), err))
		} else {
			_ = cabinet.Add(entry.Name(), data, arcade.Opened) // the cabinet shows the fault
		}
	}
}

func readDropped(dropped fs.FS, name string) ([]byte, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, jsonfile.MaxBytes+1))
}
