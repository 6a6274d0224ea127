package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
	_ "github.com/small-brains/small-brains/internal/study/all"
	"github.com/small-brains/small-brains/internal/tables/ready"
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
		Long: "Run a named experiment, at its published size unless told otherwise.\n" +
			"After Ctrl-C the same command resumes.",
	}
	flags := command.Flags()
	flags.BoolVar(&c.list, "list", false, "list the studies, one a line")
	flags.BoolVar(&c.quick, "quick", false, "run at the quick size")
	flags.StringSliceVar(&c.only, "only", nil, "run only these `conditions`")
	flags.StringVar(&c.outFile, "out", "", "write the result to `FILE`")
	c.addFlags(command)
	rootCommand.AddCommand(experiment(command, studySettings{}, c.plan))
	flags.Lookup("replicates").DefValue = "as published"
}

func (c *studyCommand) plan(s session) (work, error) {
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
	request, err := c.request(s, chosen)
	if err != nil {
		return nil, err
	}
	out := s.writes("--out", c.outFile)
	run, err := study.NewRun(chosen, request)
	if err != nil {
		return nil, err
	}
	s.note(c.unused(chosen, run))
	return func() (report, error) {
		if err := s.driveResumably(chosen.Name, run, []any{chosen, request}, out); err != nil {
			return nil, err
		}
		result := studyReport{run.Result()}
		return result, writeResult(out, result.Result)
	}, nil
}

func writeResult(path string, result study.Result) error {
	return writeIfNamed(path, func(out io.Writer) error { return json.NewEncoder(out).Encode(result) })
}

func (c *studyCommand) unused(chosen *study.Study, run *study.Run) map[string]string {
	notes := map[string]string{}
	for _, name := range run.UnusedSettings() {
		notes[name] = noEffect("--set "+name, "each condition has its own value")
	}
	if c.circuitChoice != "" && !chosen.UsesCircuit {
		notes["--circuit"] = noEffect("--circuit", "this study uses none")
	}
	if c.pathwayFile != "" && !chosen.UsesPathway {
		notes["--pathway"] = noEffect("--pathway", "this study uses none")
	}
	return notes
}

func (c *studyCommand) request(s session, chosen *study.Study) (study.Request, error) {
	request := study.Request{Seed: 1, Size: chosen.Published, Only: c.only, Set: maps.Clone(s.values)}
	if c.quick {
		request.Size = chosen.Quick
	}
	c.circuitChoice = cmp.Or(c.circuitChoice, chosen.Circuit)
	if err := errors.Join(take(request.Set, &request), c.load(s)); err != nil {
		return request, err
	}
	if chosen.UsesPathway && c.pathway.Digest() == "" {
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
	fmt.Fprintf(&text, "%s\n%s\n%s", r.Study.Title, r.Study.Question, r.departures())
	fmt.Fprintf(&text, "Means with 95%% intervals; each replicate is a %s.\n", r.Study.Replicate)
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
			_, _ = fmt.Fprintf(columns, "  %s\tn = %d\t%.4g\t(%s)\t%s\n",
				finding.RowName(), summary.N, summary.Mean, intervalText(summary), against)
		}
	}
	_ = columns.Flush() // a strings.Builder takes every write
	return text.String() + verdictsText(r.Result)
}

// departures names, a line each, whatever sets the result apart from the published one.
func (r studyReport) departures() (lines string) {
	measured, _ := ready.Find(cmp.Or(r.Study.Circuit, ready.Fly.Name))
	if circuit := r.Request.Circuit.Digest(); circuit != "" && circuit != measured.Digest {
		lines += fmt.Sprintf("On the %s circuit, not the measured one.\n", graph.KindOf(circuit))
	}
	if effort := r.Request.Effort / r.Study.Published.Effort; effort != 1 {
		lines += fmt.Sprintf("Each trial has %g times its published length.\n", effort)
	}
	if len(r.Request.Set) > 0 {
		lines += "With " + setting.Assignments(r.Request.Set) + ", unless a condition has its own value.\n"
	}
	return lines
}

func intervalText(s study.Summary) string {
	if s.N < 2 {
		return "no interval"
	}
	return fmt.Sprintf("%.4g to %.4g", s.Low, s.High)
}
