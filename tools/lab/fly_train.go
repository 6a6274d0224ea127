package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/num"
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
		Long: "Train a readout and write its champion. The method, recipe and senses change some of the defaults\nshown; the checkpoint records what was used. After Ctrl-C the same command resumes.",
	}
	command.Flags().StringVar(&c.outFile, "out", "", "write the champion to `FILE`")
	command.Flags().StringVar(&c.startFile, "init", "", "continue from the checkpoint in `FILE`, under its rules and senses")
	_ = command.MarkFlagRequired("out")
	c.addFlags(command)
	flyCommand.AddCommand(experiment(command, teacher.Settings{}, c.run))
}

func (c *trainCommand) configure(values map[string]string) (settings teacher.Settings, start *readout.Checkpoint, err error) {
	if err := c.load(); err != nil {
		return settings, nil, err
	}
	if c.startFile != "" {
		if start, err = c.readCheckpoint(c.startFile); err != nil {
			return settings, nil, err
		}
	}
	if settings, err = teacher.Configure(c.circuit, start, values); err != nil {
		return settings, nil, err
	}
	if start == nil && settings.Task.Wiring.NeedsCircuit() {
		err = c.requireCircuit()
	}
	c.attachPathway(&settings.Task)
	return settings, start, err
}

func (c *trainCommand) run(s session) (report, error) {
	out := s.output(c.outFile)
	if out == "" {
		return nil, errors.New("--out needs a file name")
	}
	settings, start, err := c.configure(s.values)
	if err != nil {
		return nil, err
	}
	run, err := teacher.New(settings, start)
	if err != nil {
		return nil, err
	}
	if err := checkWritable(out); err != nil {
		return nil, err
	}
	writeChampion := func() error {
		data, err := run.Champion().Encode()
		if err != nil {
			return err
		}
		return writeBytes(out, data)
	}
	// With --init and --out the same file, an interruption changes where the run started from.
	identity := []any{settings, start}
	if c.startFile == out {
		identity[1] = "itself"
	}
	err = s.driveResumably("training", run, identity, out, writeChampion)
	// A run stopped before it learned anything leaves an earlier file as it is.
	_, absent := os.Stat(out)
	if errors.Is(err, context.Canceled) && (absent != nil || run.Champion().Training.Champion.Round > 0) {
		if failure := writeChampion(); failure != nil {
			return nil, errors.Join(err, failure)
		}
		return nil, fmt.Errorf("%w; the champion so far is in %s", err, out)
	}
	champion := run.Champion()
	return trainReport{num.Revision, describe(champion.Task), champion.Training, champion.Digest()}, err
}

type trainReport struct {
	Revision int `json:"model_revision"`
	subject
	readout.Training
	// Digest fingerprints the champion's parameters.
	Digest string `json:"digest"`
}

func (r trainReport) Text() string {
	return fmt.Sprintf("%s, %v, %d decisions\nchampion from round %d, on validation courses: cleared %.1f%%, pellets %.1f, fitness %.1f\n",
		r.Method, r.subject, r.Decisions, r.Champion.Round, 100*r.Champion.Cleared, r.Champion.Pellets, r.Champion.Fitness)
}

func (r trainReport) Table() ([]string, iter.Seq[[]any]) {
	return []string{"round", "decisions", "fitness", "cleared", "pellets"}, func(yield func([]any) bool) {
		for _, v := range r.Curve {
			if !yield([]any{v.Round, v.Decisions, num.Round(v.Fitness), v.Cleared, v.Pellets}) {
				return
			}
		}
	}
}
