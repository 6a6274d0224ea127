package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs/acquire"
)

// circuitFlags declares the flags that choose a circuit, and returns the function that finds it.
func circuitFlags(command *cobra.Command) func(context.Context) (*graph.Graph, error) {
	request := acquire.Request{Checkout: ".", Log: os.Stderr}
	flags := command.Flags()
	flags.StringVar(&request.Choice, "circuit", "", "a circuit file, synthetic, or measured (never fall back)")
	flags.StringVar(&request.URL, "circuit-url", acquire.PublishedURL, "where to download the measured circuit; empty for nowhere")
	return func(ctx context.Context) (*graph.Graph, error) { return acquire.Circuit(ctx, request) }
}

func circuitCommand() *cobra.Command {
	command := &cobra.Command{Use: "circuit", Short: "Put the measured circuit in the cache, and print the kind found", Args: cobra.NoArgs}
	findCircuit := circuitFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		found, err := findCircuit(command.Context())
		if err == nil {
			fmt.Println(found.Kind())
		}
		return err
	}
	return command
}
