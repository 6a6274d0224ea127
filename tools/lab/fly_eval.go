package main

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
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
	command.Flags().StringVar(&c.checkpointFile, "checkpoint", "",
		"checkpoint `FILE`, ours or Fly Maze's (default: the published fly for --senses)")
	command.Flags().StringVar(&c.traceFile, "trace", "",
		"write every tick's senses, cell activity and votes to `FILE`, as CSV")
	c.addFlags(command)
	flyCommand.AddCommand(experiment(command, evalSettings{}, c.plan))
}

func (c *evalCommand) plan(s session) (work, error) {
	s.reads("--checkpoint", c.checkpointFile)
	trace := s.writes("--trace", c.traceFile)
	if err := c.load(s); err != nil {
		return nil, err
	}
	checkpoint, err := c.choose(c.checkpointFile, s.values)
	if err != nil {
		return nil, err
	}
	e, err := c.planEvaluation(checkpoint, s.values)
	if err != nil {
		return nil, err
	}
	s.note(e.unused)
	return func() (report, error) {
		played, err := e.run(s)
		if err != nil {
			return nil, err
		}
		return played, writeIfNamed(trace, func(out io.Writer) error {
			return play.WriteTrace(s.ctx, out, e.player, e.settings.Range)
		})
	}, nil
}

// choose reads a checkpoint file or, if there is none, makes one for the controller that the values name.
func (g *graphs) choose(file string, values map[string]string) (*readout.Checkpoint, error) {
	settings := setting.Defaults[evalSettings]()
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	if file != "" {
		checkpoint, err := g.readCheckpoint(file)
		if _, given := values["senses"]; err == nil && given && checkpoint.Task.Senses.Set != settings.Senses.Set {
			err = fmt.Errorf("%s plays with its own %s senses: leave out --senses", file, checkpoint.Task.Senses.Set)
		}
		return checkpoint, err
	}
	if err := g.requireCircuit(); err != nil && play.UsesReadout(settings.Controller) {
		return nil, err
	}
	if settings.Controller == play.Trained || settings.Controller == play.Silenced {
		return public.Checkpoint(g.circuit, settings.Senses.Set)
	}
	task := readout.NewTask(g.circuit)
	task.Senses.Set = settings.Senses.Set
	return &readout.Checkpoint{Task: task}, nil
}

// An evaluation is a player who is ready to play some courses.
type evaluation struct {
	settings evalSettings
	player   play.Player
	// unused has a note for each given setting that has no effect.
	unused map[string]string
}

// planEvaluation lays values over a checkpoint's own task.
func (g *graphs) planEvaluation(checkpoint *readout.Checkpoint, values map[string]string) (*evaluation, error) {
	settings := setting.Defaults[evalSettings]()
	settings.Task = checkpoint.Task
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	g.attachPathway(&settings.Task)
	checkpoint.Task = settings.Task
	player, err := play.NewPlayer(checkpoint, settings.Options)
	if err != nil {
		return nil, err
	}
	e := &evaluation{settings, player, unused(flyRules, settings, values)}
	if player.Lesion.Gate && settings.Controller != play.Silenced && settings.Senses.Escape() == senses.EscapeNone {
		e.unused["silence"] = noEffect("silencing the gate", "this fly has no gate")
	}
	return e, nil
}

func (e *evaluation) run(s session) (*evalReport, error) {
	run, err := play.NewEvaluation(e.player, e.settings.Range)
	if err != nil {
		return nil, err
	}
	if err := s.drive("playing", run, nil); err != nil {
		return nil, err
	}
	tally := play.Sum(run.Outcomes)
	low, high := study.Wilson(tally.Cleared, tally.Courses)
	return &evalReport{
		Revision: num.Revision, subject: describe(e.settings.Task), Options: e.settings.Options,
		From: e.settings.From, NotHeldOut: notHeldOut(e.settings.Range),
		Tally: tally, ClearRate: tally.ClearRate(), ClearInterval: [2]float64{low, high}, outcomes: run.Outcomes,
	}, nil
}

// notHeldOut names the kinds of course in a range that training meets.
func notHeldOut(r play.Range) (kinds []string) {
	if r.From <= maze.TrainingCourses {
		kinds = append(kinds, "training")
	}
	if r.From < maze.FirstValidation+maze.ValidationCourses && r.From+r.Courses > maze.FirstValidation {
		kinds = append(kinds, "validation")
	}
	return kinds
}

type evalReport struct {
	Revision int `json:"model_revision"`
	subject
	play.Options
	From int `json:"from"`
	// NotHeldOut is "training", "validation" or both, if there are such courses among those played.
	NotHeldOut []string `json:"not_held_out,omitempty"`
	play.Tally
	ClearRate float64 `json:"clear_rate"`
	// ClearInterval is the clear rate's 95% Wilson interval.
	ClearInterval [2]float64 `json:"clear_interval"`

	outcomes []play.Outcome
}

func (r *evalReport) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %v, courses %d to %d", r.Controller, r.subject, r.From, r.From+r.Courses-1)
	if r.NotHeldOut != nil {
		fmt.Fprintf(&text, " (not held out: there are %s courses among them)", strings.Join(r.NotHeldOut, " and "))
	}
	text.WriteString("\n" + r.changes(setting.Changed(r.Options, play.Playing(r.Controller))))
	fmt.Fprintf(&text, "cleared %d of %d: %.1f%% (95%% CI %.1f to %.1f)\n",
		r.Cleared, r.Courses, 100*r.ClearRate, 100*r.ClearInterval[0], 100*r.ClearInterval[1])
	fmt.Fprintf(&text, "mean pellets %.1f, steps %.1f, score %.1f\n", r.MeanPellets, r.MeanSteps, r.MeanScore)
	return text.String()
}

func (r *evalReport) Table() ([]string, iter.Seq[[]any]) {
	columns := []string{"course", "status", "pellets", "ghosts", "steps", "score", "fitness"}
	return columns, func(yield func([]any) bool) {
		for _, o := range r.outcomes {
			if !yield([]any{o.Course, o.Status, o.Pellets, o.Ghosts, o.Steps, o.Score, num.Round(o.Fitness)}) {
				return
			}
		}
	}
}
