package main

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/public"
)

type evalSettings struct {
	play.Range
	play.Options
	readout.Task
}

type evalCommand struct {
	graphs
	checkpointFile, traceFile string
}

func init() {
	var c evalCommand
	command := &cobra.Command{Use: "eval", Short: "Play courses with a checkpoint or a baseline", Args: cobra.NoArgs}
	command.Flags().StringVar(&c.checkpointFile, "checkpoint", "", "checkpoint `FILE`, ours or Fly Maze's (default: the published fly for --senses)")
	command.Flags().StringVar(&c.traceFile, "trace", "", "write every tick's senses, cell activity and votes to `FILE`, as CSV")
	c.addFlags(command)
	flyCommand.AddCommand(experiment(command, evalSettings{}, c.run))
}

func (c *evalCommand) run(s session) (report, error) {
	if err := errors.Join(c.load(), checkWritable(s.output(c.traceFile))); err != nil {
		return nil, err
	}
	played, err := c.evaluate(s, c.checkpointFile, s.values)
	if err != nil || c.traceFile == "" {
		return played, err
	}
	return played, writeFile(s.output(c.traceFile), func(out io.Writer) error {
		return play.WriteTrace(s.ctx, out, played.player, played.courses)
	})
}

// evaluate plays a checkpoint file or, if there is none, the controller that the values name.
func (g *graphs) evaluate(s session, file string, values map[string]string) (*evalReport, error) {
	settings := setting.Defaults[evalSettings]()
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	checkpoint, err := g.choose(file, settings)
	if err != nil {
		return nil, err
	}
	settings.Task = checkpoint.Task
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	if own := checkpoint.Task.Senses.Set; settings.Senses.Set != own {
		return nil, fmt.Errorf("%s plays with its own %s senses: leave out --senses", file, own)
	}
	checkpoint.Task = settings.Task
	g.attachPathway(&checkpoint.Task)
	player, err := play.NewPlayer(checkpoint, settings.Options)
	if err != nil {
		return nil, err
	}
	evaluation, err := play.NewEvaluation(player, settings.Range)
	if err != nil {
		return nil, err
	}
	if err := s.drive("playing", evaluation, nil); err != nil {
		return nil, err
	}
	tally := play.Sum(evaluation.Outcomes)
	low, high := study.Wilson(tally.Cleared, tally.Courses)
	return &evalReport{
		Revision: num.Revision, subject: describe(checkpoint.Task), Options: settings.Options, From: settings.From, Tally: tally,
		ClearRate: tally.ClearRate(), ClearInterval: [2]float64{low, high},
		player: player, courses: settings.Range, outcomes: evaluation.Outcomes,
	}, nil
}

func (g *graphs) choose(file string, settings evalSettings) (*readout.Checkpoint, error) {
	if file != "" {
		return g.readCheckpoint(file)
	}
	if err := g.requireCircuit(); err != nil && play.UsesReadout(settings.Controller) {
		return nil, err
	}
	if settings.Controller == play.Trained || settings.Controller == play.Silenced {
		return public.Checkpoint(g.circuit, settings.Senses.Set)
	}
	settings.Wiring.Circuit = g.circuit
	return &readout.Checkpoint{Task: settings.Task}, nil
}

type evalReport struct {
	Revision int `json:"model_revision"`
	subject
	play.Options
	From int `json:"from"`
	play.Tally
	ClearRate float64 `json:"clear_rate"`
	// ClearInterval is the clear rate's 95% Wilson interval.
	ClearInterval [2]float64 `json:"clear_interval"`

	player   play.Player
	courses  play.Range
	outcomes []play.Outcome
}

func (r *evalReport) Text() string {
	return fmt.Sprintf("%s, %v, courses %d to %d\ncleared %d of %d: %.1f%% (95%% CI %.1f to %.1f)\nmean pellets %.1f, steps %.1f, score %.1f\n",
		r.Controller, r.subject, r.From, r.From+r.Courses-1,
		r.Cleared, r.Courses, 100*r.ClearRate, 100*r.ClearInterval[0], 100*r.ClearInterval[1],
		r.MeanPellets, r.MeanSteps, r.MeanScore)
}

func (r *evalReport) Table() ([]string, iter.Seq[[]any]) {
	return []string{"course", "status", "pellets", "ghosts", "steps", "score", "fitness"}, func(yield func([]any) bool) {
		for _, o := range r.outcomes {
			if !yield([]any{o.Course, o.Status, o.Pellets, o.Ghosts, o.Steps, o.Score, num.Round(o.Fitness)}) {
				return
			}
		}
	}
}
