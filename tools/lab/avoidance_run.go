package main

import (
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/untaught"
)

type avoidanceSettings struct {
	batch.Plan
	untaught.Settings
}

// avoidanceFiles are the paths that lab avoidance run was given.
type avoidanceFiles struct{ load, save, weights, metrics string }

var avoidanceRules = []unusedRule{
	{"probeTrials", "", "this culture's policy is not probed"},
	{"window balance mirrored", "plasticity=0", "STDP is off"},
	{"levelZone", "code=both,none,bands", "this code has no level zone"},
	{"synchronous missRate", "missBurst=none", "no burst follows a miss"},
	{"yoked", "yoked=bursts returnBurst=false missBurst=none", "no bursts are sent"},
}

func init() {
	var f avoidanceFiles
	command := &cobra.Command{
		Use: "run", Short: "Let cultures learn Pong by stimulation avoidance", Args: cobra.NoArgs,
		Long: "Let cultures learn Pong by stimulation avoidance, and report on the last quarter of the run.\n" +
			"With --load, --save or --weights, one culture plays.",
	}
	command.Flags().StringVar(&f.load, "load", "", "continue the culture in `FILE` for --minutes more")
	command.Flags().StringVar(&f.save, "save", "", "save the culture to `FILE` at the end")
	command.Flags().StringVar(&f.weights, "weights", "", "write all 9,900 final weights to `FILE`, as CSV")
	command.Flags().StringVar(&f.metrics, "metrics", "", "write the return rate for every 30 s to `FILE`, as CSV")
	parent := group("avoidance", "Run cultures that have no teacher")
	parent.AddCommand(experiment(command, avoidanceSettings{}, func(s session) (work, error) {
		s.reads("--load", f.load)
		return avoidanceFiles{
			f.load, s.continues("--load", "--save", f.save),
			s.writes("--weights", f.weights), s.writes("--metrics", f.metrics),
		}.plan(s)
	}))
	rootCommand.AddCommand(parent)
}

func (f avoidanceFiles) plan(s session) (work, error) {
	values, plan, settings := maps.Clone(s.values), setting.Defaults[batch.Plan](), untaught.Defaults()
	alone := f.load != "" || f.save != "" || f.weights != ""
	if alone {
		plan.Cultures = 1
	}
	if err := take(values, &plan); err != nil {
		return nil, err
	}
	var loaded *untaught.Loop
	var from float64
	var err error
	switch _, seeded := s.values["seed"]; {
	case alone && plan.Cultures != 1:
		return nil, errors.New("--load, --save and --weights take one culture: for more, use --sweep seed=1..3")
	case f.load != "" && seeded:
		return nil, errors.New("a loaded culture keeps its own seed: leave out --seed")
	case f.load != "":
		if loaded, err = inputs.Read(f.load, untaught.Load); err != nil {
			return nil, err
		}
		settings, from = loaded.Settings, loaded.Totals.Minutes()
	}
	if settings, err = settings.With(values); err != nil {
		return nil, err
	}
	rules := avoidanceRules
	if end := from + plan.Minutes; settings.Motor.SwapAt >= end {
		rules = append([]unusedRule{{"swapAt", "", fmt.Sprintf("the run ends at minute %g", end)}}, rules...)
	}
	s.note(unused(rules, avoidanceSettings{plan, settings}, s.values))

	measured := plan
	measured.Curves = plan.Curves || f.metrics != ""
	return func() (report, error) {
		var rows []batch.Report
		if alone {
			rows, err = f.playOne(s, loaded, settings, measured)
		} else {
			rows, err = playManyUntaught(s, settings, measured)
		}
		if err != nil {
			return nil, err
		}
		err = writeIfNamed(f.metrics, func(out io.Writer) error { return batch.WriteCurves(out, rows...) })
		return newAvoidanceReport(settings, plan, from, rows), err
	}, nil
}

func playManyUntaught(s session, settings untaught.Settings, plan batch.Plan) ([]batch.Report, error) {
	cultures, err := untaught.NewBatch(settings, plan)
	if err != nil {
		return nil, err
	}
	err = s.driveResumably("playing", cultures, []any{settings, plan}, "")
	return cultures.Reports(), err
}

// playOne plays a loaded culture or, if that is nil, a fresh one, and writes its files.
func (f avoidanceFiles) playOne(
	s session, l *untaught.Loop, settings untaught.Settings, plan batch.Plan,
) ([]batch.Report, error) {
	if l == nil {
		l = untaught.New(settings, plan.Seed)
	}
	l.Configure(settings)
	solo := untaught.NewSolo(l, plan)
	snapshot, err := s.resume(solo, []any{l.File(), plan}, f.save)
	if err != nil {
		return nil, err
	}
	encode := func() ([]byte, error) { return solo.Subject.Save() }
	finish := func() error { return s.finish("playing", snapshot) }
	if err = snapshot.keepUnfinished("culture", encode, finish); err != nil {
		return nil, err
	}
	data, err := encode()
	if err == nil && f.save != "" {
		err = outfile.WriteBytes(f.save, data)
	}
	return []batch.Report{solo.Report}, errors.Join(err, writeIfNamed(f.weights, solo.Subject.WriteWeights))
}
