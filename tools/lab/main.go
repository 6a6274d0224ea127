// Lab runs the experiments of Small Brains from the command line, natively or as WebAssembly.
//
// A command is a planner passed to experiment, which gives it flags, sweeps and output. While planning it names its
// files with session.reads and session.writes; while working it runs under session.driveResumably.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// The status with which a shell reports Ctrl-C.
const interruptedStatus = 130

// Commands add themselves to these groups as their files initialise.
var (
	rootCommand = group("lab", "Run the experiments of Small Brains")
	flyCommand  = group("fly", "Evaluate, train and compare flies")
	dishCommand = group("dish", "Run cultures")
)

func group(name, summary string) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: summary, SilenceErrors: true, SilenceUsage: true, Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Help()
			}
			var names []string
			for _, child := range command.Commands() {
				names = append(names, child.Name())
			}
			return setting.Unknown("command", args[0], names)
		},
	}
}

func main() {
	rootCommand.AddCommand(flyCommand, dishCommand)
	rootCommand.Version = version()
	rootCommand.SetFlagErrorFunc(explainFlag)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := rootCommand.ExecuteContext(ctx)
	stop()
	if err == nil {
		return
	}
	message := strings.ReplaceAll(err.Error(), context.Canceled.Error(), "interrupted")
	fmt.Fprintln(os.Stderr, "lab:", strings.ReplaceAll(message, "\n", "; "))
	if errors.Is(err, context.Canceled) {
		os.Exit(interruptedStatus)
	}
	os.Exit(1)
}
