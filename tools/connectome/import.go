package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/arrowfile"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// An importJob is what connectome import was asked for.
type importJob struct {
	tables.Options
	cells, where, inputs, outputs []string
	out                           *string
}

func importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import EDGES --out FILE",
		Short: "Make a circuit from an edge list, a labelled matrix, GraphML or another circuit",
		Long: `Make a circuit from an edge list, a labelled matrix, GraphML or another circuit.
Tables may be CSV or TSV, gzipped or not, Feather or Parquet.

A QUERY is COLUMN=A,B,... with * as a wildcard. It can name id, the columns of --cells, and pairs such as
type_pre and type_post as type.`,
		Example: `  connectome import edges.csv --inputs 'type=PEN*' --outputs type=EPG --out compass.json
  connectome import connections.csv.gz --cells classification.csv.gz --cells neurons.csv.gz \
      --inputs class=visual --outputs super_class=descending --strongest 500 --out brain.json`,
		Args: cobra.ExactArgs(1),
	}
	job := importJob{out: outFlag(command, "circuit `FILE` to write")}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&job.cells, "cells", nil, "`FILE` with a row for each cell; may be repeated")
	flags.StringArrayVar(&job.where, "where", nil, "keep only the rows that pass a `QUERY`; may be repeated")
	flags.StringArrayVar(&job.inputs, "inputs", nil, "`QUERY` for the cells that a game's senses feed")
	flags.StringArrayVar(&job.outputs, "outputs", nil, "`QUERY` for the cells that the readout reads")
	flags.IntVar(&job.Strongest, "strongest", 0, fmt.Sprintf(
		"cut out the strongest `N` cells between inputs and outputs (default: %d if there are over %d)",
		tables.DefaultStrongest, graph.MaxCells))
	flags.IntVar(&job.MinContacts, "min-contacts", 0, "leave out edges with fewer than `N` contacts")
	flags.StringToIntVar(&job.Signs, "signs", nil, "`TRANSMITTER=SIGN`s to change, as in glutamate=1,unknown=1")
	flags.StringVar(&job.Pre, "pre", "", "`COLUMN` of the sending cells; a number from 1 if there is no header")
	flags.StringVar(&job.Post, "post", "", "`COLUMN` of the receiving cells")
	flags.StringVar(&job.Weight, "weight", "", "`COLUMN` of the contacts, or none to count each row once")
	flags.StringVar(&job.ID, "id", "", "`COLUMN` of the ids in --cells")
	flags.Float64Var(&job.Scale, "scale", 0, "multiply the weights by a `FACTOR` and round them")
	flags.BoolVar(&job.Transpose, "transpose", false, "read a matrix as column onto row")
	flags.StringVar(&job.Copies, "copies", "", "`add|drop` the rows that are exact copies of others")
	flags.StringVar(&job.Name, "name", "", "`TEXT` that reports call the circuit (default: the name of --out)")
	flags.StringVar(&job.Credit, "credit", "", "`TEXT` that says whose data it is")
	command.RunE = func(command *cobra.Command, paths []string) error { return job.run(command, paths[0]) }
	return command
}

func (job *importJob) run(command *cobra.Command, edges string) (err error) {
	if err := cmp.Or(job.parseQueries(), checkOutputs(append(job.cells, edges), *job.out)); err != nil {
		return err
	}
	files := make([]columns.File, 1+len(job.cells))
	for i, path := range append([]string{edges}, job.cells...) {
		var closer io.Closer
		if files[i], closer, err = openTable(path, i == 0); err != nil {
			return err
		}
		defer closer.Close()
	}
	job.Name = cmp.Or(job.Name, strings.TrimSuffix(filepath.Base(*job.out), filepath.Ext(*job.out)))
	var clearBar func()
	job.Progress, clearBar = shareBar("reading the edges")
	circuit, read, err := tables.Import(command.Context(), files[0], files[1:], job.Options)
	clearBar()
	if err != nil {
		return err
	}
	file, err := circuit.Encode()
	if err != nil {
		return err
	}
	for _, table := range read.Tables {
		command.PrintErrln("read", table)
	}
	return writeGraph(command, *job.out, file)
}

// openTable opens a file, or for the edges perhaps a ready circuit.
func openTable(path string, mayBeNamed bool) (columns.File, io.Closer, error) {
	if !mayBeNamed || !inputs.Named(path) {
		return arrowfile.Open(path)
	}
	file, err := namedFile(path)
	return columns.InMemory(path, file), io.NopCloser(nil), err
}

func (job *importJob) parseQueries() (err error) {
	for _, text := range job.where {
		query, err := parseQuery("--where", text)
		if err != nil {
			return err
		}
		job.Where = append(job.Where, query)
	}
	if job.Inputs, err = parseQuery("--inputs", job.inputs...); err != nil {
		return err
	}
	job.Outputs, err = parseQuery("--outputs", job.outputs...)
	return err
}

// parseQuery joins the queries of a repeated flag, which must name one column.
func parseQuery(flag string, texts ...string) (joined graph.Query, err error) {
	for _, text := range texts {
		query, err := graph.ParseQuery(text)
		switch {
		case err == nil && query.IsZero():
			err = errors.New("a query is COLUMN=A,B,... and cannot be empty")
		case err == nil && !joined.IsZero() && !columns.Named(query.Column, joined.Column):
			err = fmt.Errorf("it can name one column, not both %.40q and %.40q", joined.Column, query.Column)
		}
		if err != nil {
			return joined, fmt.Errorf("%s: %w", flag, err)
		}
		joined = graph.Query{Column: query.Column, Patterns: append(joined.Patterns, query.Patterns...)}
	}
	return joined, nil
}
