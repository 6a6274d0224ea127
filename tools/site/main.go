// Command site builds and serves the static site. The Makefile runs it from the root of the checkout.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "site", Short: "Build and serve the article", SilenceUsage: true, SilenceErrors: true}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(buildCommand(), serveCommand(), circuitCommand())
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
