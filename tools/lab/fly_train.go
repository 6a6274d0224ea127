package main

import (
	"fmt"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/teacher"
)

type trainCommand struct {
	graphs
	startFile, outFile string
}

func init() {
	var c trainCommand
	command := &cobra.Command{
		Use: "train --out FILE", Short: "Train a readout", Args: cobra.NoArgs,
		Long: "Train a readout and write its champion. The method, recipe and game change some of the defaults\n" +
			"shown; the checkpoint records what was used. After Ctrl-C the same command resumes.",
	}
	command.Flags().StringVar(&c.outFile, "out", "", "write the champion to `FILE`")
	command.Flags().StringVar(&c.startFile, "init", "",
		"continue from the checkpoint in `FILE`, under its rules and senses")
	_ = command.MarkFlagRequired("out")
	c.addFlags(command)
	flyCommand.AddCommand(experiment(command, trainFlags(), c.plan))
}

// trainFlags declares the flags of teacher.Settings, for any game.
func trainFlags() any {
	return struct {
		teacher.Learning
		game.Catalogue
		play.Brain
	}{Catalogue: game.NewCatalogue()}
}

func (c *trainCommand) configure(s session) (settings teacher.Settings, start *checkpoint.Checkpoint, err error) {
	s.reads("--init", c.startFile)
	if err := c.load(s); err != nil {
		return settings, nil, err
	}
	if c.startFile != "" {
		if start, err = c.readCheckpoint(c.startFile); err != nil {
			return settings, nil, err
		}
	}
	played, values, err := s.chooseGame(start)
	if err != nil {
		return settings, nil, err
	}
	if settings, err = teacher.Configure(play.NewTask(played, c.circuit), start, values); err != nil {
		return settings, nil, err
	}
	if start == nil && settings.Task.Wiring.NeedsCircuit() {
		err = c.requireCircuit()
	}
	settings.Task.Game = mazegame.WithPathway(settings.Task.Game, c.pathway)
	return settings, start, err
}

func (c *trainCommand) plan(s session) (work, error) {
	out := s.continues("--init", "--out", c.outFile)
	settings, start, err := c.configure(s)
	if err != nil {
		return nil, err
	}
	run, err := teacher.NewTrainer(settings, start)
	if err != nil {
		return nil, err
	}
	rules := flyRules
	if start != nil {
		rules = append([]unusedRule{{"initialChampionSigma", "", "training starts from --init"}}, rules...)
	}
	s.note(unused(rules, settings, s.values))
	encode := func() ([]byte, error) { return run.Champion().Encode() }
	return func() (report, error) {
		if c.startFile == out {
			adoptInPlaceSnapshot(settings, start, out)
		}
		snapshot, err := s.resume(run, []any{settings, start}, out)
		if err != nil {
			return nil, err
		}
		err = snapshot.keepUnfinished("champion", encode, func() error { return s.finish("training", snapshot) })
		if err != nil {
			return nil, err
		}
		data, err := encode()
		if err != nil {
			return nil, err
		}
		champion := run.Champion()
		result := trainReport{
			num.Revision, describe(champion.Task), champion.Training, champion.Digest(),
			champion.Task.Game.Spec().Measures[0],
		}
		return result, outfile.WriteBytes(out, data)
	}, nil
}

// adoptInPlaceSnapshot migrates a snapshot of --init x --out x from the first release, which left the checkpoint out
// of its name because an interruption replaced x. It counts only if x is still that run's start or its champion.
func adoptInPlaceSnapshot(settings teacher.Settings, start *checkpoint.Checkpoint, out string) {
	run, _ := teacher.NewTrainer(settings, start) // planning checked these
	old, _ := newSnapshot(run, []any{settings, "itself"}, out)
	renamed, _ := newSnapshot(run, []any{settings, start}, out)
	path, _ := old.restore()
	held := run.Champion()
	if path != "" && (held.Training.Parent == start.Digest() || held.Digest() == start.Digest()) {
		_ = os.Rename(path, renamed.paths()[0])
	}
}

type trainReport struct {
	Revision int `json:"model_revision"`
	subject
	checkpoint.Training
	// Digest fingerprints the champion's parameters.
	Digest string `json:"digest"`

	score game.Measure
}

func (r trainReport) Text() string {
	scores := fmt.Sprintf("%s %.1f%s", r.score.Name, r.Champion.Headline(), r.score.Unit)
	if r.Champion.Pellets != nil {
		scores += fmt.Sprintf(", pellets %.1f", *r.Champion.Pellets)
	}
	return fmt.Sprintf("%s, %v, %d decisions\n%s", r.Method, r.subject, r.Decisions, r.changes(nil)) +
		fmt.Sprintf("champion from round %d, on validation courses: %s, fitness %.1f\n",
			r.Champion.Round, scores, r.Champion.Fitness)
}

func (r trainReport) Table() ([]string, iter.Seq[[]any]) {
	columns := []string{"round", "decisions", "fitness", r.score.Name}
	if r.Champion.Pellets != nil {
		columns = append(columns, "pellets")
	}
	var rows [][]any
	for _, v := range r.Curve {
		row := []any{v.Round, v.Decisions, num.Round(v.Fitness), v.Headline()}
		if v.Pellets != nil {
			row = append(row[:3], *v.Cleared, *v.Pellets)
		}
		rows = append(rows, row)
	}
	return columns, slices.Values(rows)
}
