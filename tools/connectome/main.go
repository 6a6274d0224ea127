// Connectome makes circuits from anyone's tables, rebuilds the fly's circuit and escape pathway from the raw MaleCNS
// tables, and describes, compares and exports the results. See docs/connectome.md and docs/malecns.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := rootCommand().ExecuteContext(ctx)
	stopped := ctx.Err() != nil
	stop()
	if err != nil {
		if stopped {
			err = errors.New("stopped: files are as they were, and a download resumes when run again")
		}
		fmt.Fprintln(os.Stderr, "connectome:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "connectome",
		Short: "Turn a connectome's tables into a circuit that plays",
		Example: `  connectome import edges.csv --inputs 'type=PEN*' --outputs type=EPG --out mine.json

  connectome download
  connectome extract --out circuit.json
  lab fly train --method pg --circuit circuit.json --out fly.json`,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.AddCommand(importCommand(), downloadCommand(), recipeCommand(), extractCommand(), pathwayCommand(),
		describeCommand(), diffCommand(), exportCommand())
	return root
}
