package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/inputs/acquire"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// circuits are a build's: the article's own, and the ready ones that are at hand, by name.
type circuits struct {
	own   *graph.Graph
	ready map[string]*graph.Graph
}

// circuitFlags declares the flags that choose a circuit, and returns the function that finds the build's.
func circuitFlags(command *cobra.Command) func(context.Context) (circuits, error) {
	request := acquire.Request{Checkout: ".", Log: os.Stderr}
	flags := command.Flags()
	flags.StringVar(&request.Choice, "circuit", "",
		"a circuit's file or name, synthetic, or measured (never fall back)")
	flags.StringVar(&request.URL, "circuit-url", acquire.PublishedURL,
		"where to download the measured circuit; with any other, or none, no other circuit is downloaded")
	return func(ctx context.Context) (found circuits, err error) {
		mayDownload := request.URL == acquire.PublishedURL && request.Choice != inputs.Synthetic
		// The others come first, since the choice may name one. The fly comes last, since the choice may cache it.
		found.ready = acquire.Ready(ctx, request, ready.Circuits[1:], mayDownload)
		if found.own, err = acquire.Circuit(ctx, request); err != nil {
			return found, err
		}
		if fly, err := inputs.Ready(request.Checkout, ready.Fly); err == nil {
			found.ready[ready.Fly.Name] = fly
		}
		return found, nil
	}
}

func circuitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "circuit",
		Short: "Put the ready circuits in the cache, and print the kind of the article's",
		Args:  cobra.NoArgs,
	}
	findCircuits := circuitFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		found, err := findCircuits(command.Context())
		if err == nil {
			fmt.Println(found.own.Kind())
		}
		return err
	}
	return command
}
