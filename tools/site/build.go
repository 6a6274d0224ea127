package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/figure/modules"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/site"
	"github.com/small-brains/small-brains/internal/site/wasmdata"
)

type build struct {
	engine, arcade, pathway, url, out, archive string
	draft                                      bool
	findCircuits                               func(context.Context) (circuits, error)
}

func buildCommand() *cobra.Command {
	command := &cobra.Command{Use: "build", Short: "Build the site", Args: cobra.NoArgs}
	b := build{findCircuits: circuitFlags(command)}
	flags := command.Flags()
	flags.StringVar(&b.engine, "engine", ".cache/engine", "the folder of the engine's modules")
	flags.StringVar(&b.arcade, "arcade", "", "the arcade module")
	flags.StringVar(&b.pathway, "pathway", "", "an escape pathway file")
	flags.StringVar(&b.url, "url", "", "the address at which the site will be served")
	flags.StringVar(&b.out, "out", "dist", "the folder to write")
	flags.StringVar(&b.archive, "archive", "", "also pack the site into this .tar.gz file")
	flags.BoolVar(&b.draft, "draft", false, "mark faults in the text instead of failing")
	command.RunE = func(command *cobra.Command, _ []string) error { return b.run(command.Context()) }
	return command
}

func (b *build) run(ctx context.Context) error {
	options, err := b.options(ctx)
	if err != nil {
		return err
	}
	built, err := site.Build(ctx, options)
	if err != nil {
		return err
	}
	for _, warning := range built.Warnings {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	if faults := errors.Join(built.Faults...); faults != nil {
		fmt.Fprintln(os.Stderr, faults)
		if !b.draft {
			return fmt.Errorf("the text has faults, listed above (%d); DRAFT=1 builds in spite of them",
				len(built.Faults))
		}
	}
	if b.archive != "" {
		if err := built.Files.Archive(b.archive); err != nil {
			return err
		}
	}
	if err := built.Files.Write(b.out); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Built %s on the %s circuit.\n", b.out, options.CircuitKind)
	return nil
}

func (b *build) options(ctx context.Context) (options site.Options, err error) {
	found, err := b.findCircuits(ctx)
	if err != nil {
		return options, err
	}
	circuit := found.own
	options = site.Options{Root: ".", URL: b.url, Ready: found.ready, CircuitKind: circuit.Kind()}
	if options.Circuit, err = circuit.Encode(); err != nil {
		return options, err
	}
	if circuit.Kind() == "custom" {
		if options.Checkpoint, err = readoutFor(ctx, circuit); err != nil {
			return options, err
		}
	}
	if options.Engine, err = readEngine(b.engine); err != nil {
		return options, err
	}
	if b.arcade != "" {
		if options.Arcade, err = readModule(b.arcade); err != nil {
			return options, err
		}
	}
	if b.pathway != "" {
		options.Pathway, err = inputs.Read(b.pathway, func(data []byte) ([]byte, error) {
			_, err := pathway.Parse(data)
			return data, err
		})
	}
	return options, err
}

func readEngine(dir string) (map[string]site.Module, error) {
	offers, err := modules.All()
	if err != nil {
		return nil, err
	}
	engine := map[string]site.Module{}
	for name, offer := range offers {
		code, err := readModule(filepath.Join(dir, name+".wasm"))
		if err != nil {
			return nil, err
		}
		engine[name] = site.Module{Code: code, Offer: offer}
	}
	return engine, nil
}

func readModule(file string) ([]byte, error) {
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return wasmdata.Shrink(module)
}
