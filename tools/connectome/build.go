package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph/report"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/tables/malecns"
)

func recipeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "recipe",
		Short:   "Print the default recipe, to edit and pass to extract",
		Example: "  connectome recipe --scale 10 > large.json",
		Args:    cobra.NoArgs,
	}
	scale := command.Flags().Int("scale", 1, "multiply every count of cells")
	command.RunE = func(command *cobra.Command, _ []string) error {
		recipe, err := malecns.DefaultRecipe().Scaled(*scale)
		if err != nil {
			return err
		}
		return printJSON(command, recipe)
	}
	return command
}

func extractCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "extract --out FILE",
		Short: "Choose a circuit from the tables, and write it with a manifest of digests",
		Args:  cobra.NoArgs,
	}
	folder := tablesFlag(command)
	out := outFlag(command, "circuit `FILE` to write; NAME.json gets NAME.manifest.json beside it")
	recipePath := command.Flags().String("recipe", "", "recipe `FILE` (default: the one that connectome recipe prints)")
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		recipe := malecns.DefaultRecipe()
		if *recipePath != "" {
			if recipe, err = inputs.Read(*recipePath, malecns.ParseRecipe); err != nil {
				return err
			}
		}
		if outfile.IsStream(*out) {
			return fmt.Errorf("%s is not a plain file, and can have no manifest beside it: give --out a file name",
				*out)
		}
		manifestPath := strings.TrimSuffix(*out, ".json") + ".manifest.json"
		var extraction *malecns.Extraction
		err = withTables(command, *folder, func(tables malecns.Tables) error {
			if err := checkOutputs(append(tables.Paths[:], *recipePath), *out, manifestPath); err != nil {
				return err
			}
			extraction, err = tables.Extract(command.Context(), recipe)
			return err
		})
		if err != nil {
			return err
		}
		circuitFile, manifestFile, err := extraction.Encode()
		if err != nil {
			return err
		}
		for _, shortfall := range extraction.Shortfalls {
			command.PrintErrln("note:", shortfall)
		}
		if err := writeGraph(command, *out, circuitFile); err != nil {
			return err
		}
		return writeFile(command, manifestPath, manifestFile)
	}
	return command
}

func pathwayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pathway --out FILE",
		Short: "Build the escape pathway, from the looming cells to the giant fibres",
		Args:  cobra.NoArgs,
	}
	folder, out := tablesFlag(command), outFlag(command, "pathway `FILE` to write")
	minContacts := command.Flags().Int("min-contacts", malecns.DefaultMinContacts,
		"leave out edges with fewer contacts")
	command.RunE = func(command *cobra.Command, _ []string) error {
		var file []byte
		err := withTables(command, *folder, func(tables malecns.Tables) error {
			if err := checkOutputs(tables.Paths[:], *out); err != nil {
				return err
			}
			graph, err := tables.Pathway(command.Context(), *minContacts)
			if err == nil {
				file, err = graph.Encode()
			}
			return err
		})
		if err != nil {
			return err
		}
		return writeGraph(command, *out, file)
	}
	return command
}

func tablesFlag(command *cobra.Command) *string {
	return command.Flags().String("tables", filepath.Join(".cache", "malecns"), "`DIR` that holds the three tables")
}

func outFlag(command *cobra.Command, usage string) *string {
	out := command.Flags().String("out", "", usage)
	cobra.CheckErr(command.MarkFlagRequired("out"))
	return out
}

// withTables finds the tables in a folder and shows the progress of some work on them.
func withTables(command *cobra.Command, folder string, work func(malecns.Tables) error) error {
	tables, err := malecns.Find(folder)
	if err != nil {
		return err
	}
	var clearBar func()
	tables.Progress, clearBar = shareBar("reading the weights")
	err = work(tables)
	clearBar()
	if err == nil {
		command.PrintErrln("read", strings.Join(tables.Paths[:], "\nread "))
	}
	return err
}

// writeGraph saves and describes a graph's file, once it has proved that it can be read again.
func writeGraph(command *cobra.Command, path string, file []byte) error {
	graph, err := report.Parse(file)
	if err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	if err := command.Context().Err(); err != nil {
		return err
	}
	if err := writeFile(command, path, file); err != nil {
		return err
	}
	if outfile.IsStream(path) { // the file may be on standard output
		return graph.Describe().WriteText(command.ErrOrStderr())
	}
	return graph.Describe().WriteText(command.OutOrStdout())
}

func printJSON(command *cobra.Command, value any) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
