package main

import (
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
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
	dishCommand.AddCommand(experiment(command, dishSettings{}, func(s session) (report, error) { return f.in(s).run(s) }))
}

// in names the outputs for one run of a sweep.
func (f dishFiles) in(s session) dishFiles {
	return dishFiles{f.load, s.output(f.save), s.output(f.spikes), s.output(f.weights), s.output(f.metrics)}
}

func (f dishFiles) run(s session) (report, error) {
	values, plan := maps.Clone(s.values), setting.Defaults[batch.Plan]()
	single := f.load != "" || f.save != "" || f.spikes != "" || f.weights != ""
	if single {
		plan.Cultures = 1
	}
	if err := errors.Join(take(values, &plan), f.checkOutputs()); err != nil {
		return nil, err
	}
	measured := plan
	measured.Curves = plan.Curves || f.metrics != ""

	play := playMany
	if single {
		play = f.playOne
	}
	settings, reports, err := play(s, values, measured)
	if err != nil {
		return nil, err
	}
	if err := writeIfNamed(f.metrics, func(out io.Writer) error { return batch.WriteCurves(out, reports...) }); err != nil {
		return nil, err
	}
	return newDishReport(settings, plan, reports), nil
}

func (f dishFiles) checkOutputs() error {
	used := map[string]bool{}
	for _, path := range []string{f.save, f.spikes, f.weights, f.metrics} {
		if path == "" {
			continue
		}
		if !isSpecial(path) && (used[path] || path == f.load && path != f.save) {
			return fmt.Errorf("%s is named twice: each output needs a file of its own", path)
		}
		used[path] = true
		if err := checkWritable(path); err != nil {
			return err
		}
	}
	return nil
}

func playMany(s session, values map[string]string, plan batch.Plan) (dish.Settings, []batch.Report, error) {
	settings, err := dish.Resolve(values)
	if err != nil {
		return settings, nil, err
	}
	cultures, err := dish.NewBatch(settings, plan)
	if err != nil {
		return settings, nil, err
	}
	err = s.drive("playing", cultures, nil)
	return settings, cultures.Reports(), err
}

// playOne runs a single culture in this process, where its spikes and weights are at hand.
func (f dishFiles) playOne(s session, values map[string]string, plan batch.Plan) (dish.Settings, []batch.Report, error) {
	if plan.Cultures != 1 {
		return dish.Settings{}, nil, errors.New("--load, --save, --spikes and --weights take one culture: leave out --cultures, and use --sweep seed=1,2,3 for more")
	}
	l, err := f.open(s, values, plan.Seed)
	if err != nil {
		return dish.Settings{}, nil, err
	}
	solo := dish.NewSolo(l, plan)
	if f.spikes == "" {
		err = s.drive("playing", solo, nil)
	} else {
		err = writeFile(f.spikes, func(out io.Writer) error {
			spikes := dishtable.NewSpikes(out, l)
			l.Watch(spikes.Add)
			return s.drive("playing", solo, spikes.Flush)
		})
	}
	if err != nil {
		return dish.Settings{}, nil, err
	}
	writeWeights := func(out io.Writer) error { return dishtable.WriteWeights(out, l) }
	err = errors.Join(writeIfNamed(f.weights, writeWeights), writeIfNamed(f.save, func(out io.Writer) error {
		data, err := l.Save()
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}))
	return l.Settings, []batch.Report{solo.Report}, err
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

func writeIfNamed(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	return writeFile(path, write)
}
