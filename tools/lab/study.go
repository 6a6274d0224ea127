package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/study"
	_ "github.com/small-brains/small-brains/internal/study/all"
)

// studySettings passes any other name given by --set or --sweep on to the study's model.
type studySettings struct{ study.Request }

func (studySettings) acceptsOtherNames() {}

type studyCommand struct {
	graphs
	list, quick bool
	only        []string
	outFile     string
}

func init() {
	var c studyCommand
	command := &cobra.Command{
		Use: "study NAME", Short: "Run a named experiment", Args: cobra.MaximumNArgs(1),
		Long: "Run a named experiment, at its published size unless told otherwise. After Ctrl-C the same command resumes.",
	}
	flags := command.Flags()
	flags.BoolVar(&c.list, "list", false, "list the studies, one a line")
	flags.BoolVar(&c.quick, "quick", false, "run at the quick size")
	flags.StringSliceVar(&c.only, "only", nil, "run only these `conditions`")
	flags.StringVar(&c.outFile, "out", "", "write the result to `FILE`")
	c.addFlags(command)
	rootCommand.AddCommand(experiment(command, studySettings{}, c.run))
	flags.Lookup("replicates").DefValue = "as published"
}

func (c *studyCommand) run(s session) (report, error) {
	if c.list {
		_, err := fmt.Fprintln(os.Stdout, strings.Join(study.Names(), "\n"))
		return nil, err
	}
	if len(s.args) == 0 {
		return nil, errors.New("name a study: lab study --list shows them")
	}
	chosen, err := study.Find(s.args[0])
	if err != nil {
		return nil, err
	}
	request, err := c.request(chosen, s.values)
	if err != nil {
		return nil, err
	}
	out := s.output(c.outFile)
	if err := checkWritable(out); err != nil {
		return nil, err
	}
	run, err := study.NewRun(chosen, request)
	if err != nil {
		return nil, err
	}
	err = s.driveResumably(chosen.Name, run, []any{chosen, request}, out, func() error {
		data, err := json.Marshal(run.Result())
		if err != nil || out == "" {
			return err
		}
		return writeBytes(out, append(data, '\n'))
	})
	return studyReport{run.Result()}, err
}

func (c *studyCommand) request(chosen *study.Study, values map[string]string) (study.Request, error) {
	request := study.Request{Seed: 1, Size: chosen.Published, Only: c.only, Set: maps.Clone(values)}
	if c.quick {
		request.Size = chosen.Quick
	}
	if err := errors.Join(take(request.Set, &request), c.load()); err != nil {
		return request, err
	}
	if chosen.UsesPathway && c.pathway == "" {
		return request, fmt.Errorf("%s needs --pathway FILE, which connectome pathway makes", chosen.Name)
	}
	request.Circuit, request.Pathway = c.circuit, c.pathway
	if chosen.UsesCircuit {
		return request, c.requireCircuit()
	}
	return request, nil
}

type studyReport struct{ study.Result }

func (r studyReport) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\nMeans with 95%% intervals; each replicate is a %s.\n", r.Study.Title, r.Study.Question, r.Study.Replicate)
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, measure := range r.Study.Measures {
		_, _ = fmt.Fprintf(columns, "\n%s\n", strings.TrimSuffix(measure.Label+", "+measure.Unit, ", "))
		for _, finding := range r.Conditions {
			summary, defined := finding.Summary[measure.Name]
			if !defined {
				continue
			}
			against := ""
			if difference, paired := finding.Difference[measure.Name]; paired {
				against = "against " + finding.Against + ": " + differenceText(difference)
			}
			_, _ = fmt.Fprintf(columns, "  %s\tn = %d\t%.4g\t(%.4g to %.4g)\t%s\n", finding.Name, summary.N, summary.Mean, summary.Low, summary.High, against)
		}
	}
	_ = columns.Flush() // a strings.Builder takes every write
	return text.String()
}
