package main

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph/report"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

type printable interface{ WriteText(io.Writer) error }

// reportCommand makes a command that reads graphs and prints something about them, as text or JSON.
func reportCommand(use, short string, files int, study func([]report.Graph) (printable, error)) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(files)}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, paths []string) (err error) {
		graphs := make([]report.Graph, len(paths))
		for i, path := range paths {
			if graphs[i], err = readGraph(path); err != nil {
				return err
			}
		}
		result, err := study(graphs)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(command, result)
		}
		return result.WriteText(command.OutOrStdout())
	}
	return command
}

func describeCommand() *cobra.Command {
	return reportCommand("describe FILE", "Sum up a circuit or a pathway, or the ready circuit "+ready.Names(), 1,
		func(graphs []report.Graph) (printable, error) { return graphs[0].Describe(), nil })
}

func diffCommand() *cobra.Command {
	return reportCommand("diff A B", "List the cells and edges in which two circuits or pathways differ", 2,
		func(graphs []report.Graph) (printable, error) { return report.Diff(graphs[0], graphs[1]) })
}

var exporters = map[string]func(report.Graph, io.Writer) error{
	"edges":   report.Graph.WriteEdgeList,
	"graphml": report.Graph.WriteGraphML,
}

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export FILE",
		Short: "Write a circuit or a pathway as a CSV edge list or as GraphML",
		Args:  cobra.ExactArgs(1),
	}
	format := command.Flags().String("format", "",
		"edges or graphml (default: graphml if --out ends in .graphml, else edges)")
	out := command.Flags().String("out", "", "`FILE` to write (default: standard output)")
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *format == "" {
			*format = "edges"
			if strings.EqualFold(filepath.Ext(*out), ".graphml") {
				*format = "graphml"
			}
		}
		export := exporters[*format]
		if export == nil {
			return fmt.Errorf("--format must be edges or graphml, not %.40q", *format)
		}
		graph, err := readGraph(paths[0])
		if err != nil {
			return err
		}
		if *out == "" {
			return export(graph, command.OutOrStdout())
		}
		if err := checkOutputs(paths, *out); err != nil {
			return err
		}
		var file bytes.Buffer
		if err := export(graph, &file); err != nil {
			return err
		}
		return writeFile(command, *out, file.Bytes())
	}
	return command
}
