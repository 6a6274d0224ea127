package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/dishtable"
)

type dishSettings struct {
	batch.Plan
	dish.Settings
}

// dishFiles are the paths that lab dish run was given.
type dishFiles struct{ load, save, spikes, weights, metrics string }

func init() {
	var f dishFiles
	command := &cobra.Command{
		Use: "run", Short: "Let cultures play the arena or Pong", Args: cobra.NoArgs,
		Long: "Let cultures play the arena or Pong, and report on the last quarter of the run.\n" +
			"With --load, --save, --spikes or --weights, one culture plays.",
	}
	flags := command.Flags()
	flags.StringVar(&f.load, "load", "", "continue the culture in `FILE` for --minutes more")
	flags.StringVar(&f.save, "save", "", "save the culture to `FILE` at the end")
	flags.StringVar(&f.spikes, "spikes", "", "write every spike to `FILE`, as CSV")
	flags.StringVar(&f.weights, "weights", "", "write the final weights to `FILE`, as CSV")
	flags.StringVar(&f.metrics, "metrics", "", "write each culture's metrics for every 30 s to `FILE`, as CSV")
	dishCommand.AddCommand(experiment(command, dishSettings{}, func(s session) (work, error) {
		return f.in(s).plan(s)
	}))
}

// in records the files, and names the outputs for one run of a sweep.
func (f dishFiles) in(s session) dishFiles {
	s.reads("--load", f.load)
	return dishFiles{
		f.load, s.continues("--load", "--save", f.save),
		s.writes("--spikes", f.spikes), s.writes("--weights", f.weights), s.writes("--metrics", f.metrics),
	}
}

// A dishRun is some cultures that are ready to play.
type dishRun struct {
	settings dish.Settings
	// from is the minute of play at which they start.
	from float64
	play func() ([]batch.Report, error)
}

func (f dishFiles) plan(s session) (work, error) {
	values, plan, prepare := maps.Clone(s.values), setting.Defaults[batch.Plan](), planMany
	if f.load != "" || f.save != "" || f.spikes != "" || f.weights != "" {
		plan.Cultures, prepare = 1, f.planOne
	}
	if err := take(values, &plan); err != nil {
		return nil, err
	}
	measured := plan
	measured.Curves = plan.Curves || f.metrics != ""
	run, err := prepare(s, values, measured)
	if err != nil {
		return nil, err
	}
	rules := dishRules
	if end := run.from + plan.Minutes; run.settings.Tampering.SwapAt >= end {
		rules = append([]unusedRule{{"swapAt", "", fmt.Sprintf("the run ends at minute %g", end)}}, rules...)
	}
	s.note(unused(rules, run.settings, values))
	return func() (report, error) {
		reports, err := run.play()
		if err == nil {
			err = writeIfNamed(f.metrics, func(out io.Writer) error { return batch.WriteCurves(out, reports...) })
		}
		if err != nil {
			return nil, err
		}
		result := newDishReport(run.settings, plan, reports)
		result.From = run.from
		return result, nil
	}, nil
}

func planMany(s session, values map[string]string, plan batch.Plan) (dishRun, error) {
	settings, err := dish.Resolve(values)
	if err != nil {
		return dishRun{}, err
	}
	cultures, err := dish.NewBatch(settings, plan)
	return dishRun{settings: settings, play: func() ([]batch.Report, error) {
		err := s.driveResumably("playing", cultures, []any{settings, plan}, "")
		return slices.Clone(cultures.Reports()), err // the report drops curves that a snapshot must keep
	}}, err
}

// planOne prepares a single culture, which plays in this process, where its spikes and weights are at hand.
func (f dishFiles) planOne(s session, values map[string]string, plan batch.Plan) (dishRun, error) {
	if plan.Cultures != 1 {
		return dishRun{}, errors.New("--load, --save, --spikes and --weights take one culture: " +
			"leave out --cultures, and use --sweep seed=1..3 for more")
	}
	l, err := f.open(s, values, plan.Seed)
	if err != nil {
		return dishRun{}, err
	}
	start := l.File() // far smaller than the loop, which matters while a long sweep waits
	return dishRun{l.Settings, l.Totals.Minutes(), func() ([]batch.Report, error) {
		l, err := start.Resume()
		if err != nil {
			return nil, err
		}
		solo := dish.NewSolo(l, plan)
		if err := f.playOne(s, solo, []any{start, plan}); err != nil {
			return nil, err
		}
		return []batch.Report{solo.Report}, f.keep(solo.Subject)
	}}, nil
}

// playOne resumes the culture unless every spike is wanted, since a snapshot holds none.
func (f dishFiles) playOne(s session, solo *batch.Solo[dish.File, *dish.Loop], identity any) error {
	begin := s.resume
	if f.spikes != "" {
		begin = newSnapshot
	}
	snapshot, err := begin(solo, identity, f.save)
	if err != nil {
		return err
	}
	return snapshot.keepUnfinished("culture", func() ([]byte, error) { return solo.Subject.Save() }, func() error {
		if f.spikes == "" {
			return s.finish("playing", snapshot)
		}
		return outfile.Write(f.spikes, func(out io.Writer) error {
			spikes := dishtable.NewSpikes(out, solo.Subject)
			solo.Subject.Watch(spikes.Add)
			return s.drive("playing", solo, spikes.Flush)
		})
	})
}

// keep writes a finished culture's files.
func (f dishFiles) keep(l *dish.Loop) error {
	data, err := l.Save()
	if err == nil && f.save != "" {
		err = outfile.WriteBytes(f.save, data)
	}
	writeWeights := func(out io.Writer) error { return dishtable.WriteWeights(out, l) }
	return errors.Join(err, writeIfNamed(f.weights, writeWeights))
}

// open grows a culture, or loads one and changes only those of its settings that were given.
func (f dishFiles) open(s session, values map[string]string, seed int) (*dish.Loop, error) {
	if f.load == "" {
		settings, err := dish.Resolve(values)
		if err != nil {
			return nil, err
		}
		return dish.New(settings, seed), nil
	}
	if _, given := s.values["seed"]; given {
		return nil, errors.New("a loaded culture keeps its own seed: leave out --seed")
	}
	l, err := inputs.Read(f.load, dish.Load)
	if err != nil {
		return nil, err
	}
	settings := l.Settings
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	return l, l.Configure(settings)
}
