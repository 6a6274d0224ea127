// Package dishstudy registers the studies of the dish and of its toys, one to a file.
package dishstudy

import (
	"errors"
	"maps"
	"math"
	"strconv"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/study"
)

const (
	standardMinutes = 20
	standardMethod  = "Each culture plays for 20 minutes, feedback not counted, and is scored on the last five. " +
		"Every condition uses the same seeds. "
)

var (
	kills      = study.Measure{Name: "kills", Label: "Kills", Unit: "per min"}
	hits       = study.Measure{Name: "hits", Label: "Hits taken", Unit: "per min"}
	entropy    = study.Measure{Name: "entropy", Label: "Policy entropy", Unit: "bits"}
	accuracy   = study.Measure{Name: "accuracy", Label: "Accuracy", Unit: "%"}
	fireShare  = study.Measure{Name: "fire_share", Label: "Ticks spent firing", Unit: "%"}
	noiseU     = study.Measure{Name: "noise_u", Label: "Surprise of noise", Unit: "bits"}
	patternU   = study.Measure{Name: "pattern_u", Label: "Surprise of the pattern", Unit: "bits"}
	learnedAt  = study.Measure{Name: "learned_at", Label: "Time to learn", Unit: "min"}
	unlearned  = study.Measure{Name: "unlearned", Label: "Unlearned sectors"}
	returnRate = study.Measure{Name: "returned", Label: "Balls returned", Unit: "%"}
)

// values are settings by name, as text.
type values = map[string]string

// An arm is a condition that differs from the defaults in some settings.
type arm struct {
	name, label, group string
	x                  float64
	set                values
}

// A design is a study in which each trial is one culture's run.
type design struct {
	game    string
	minutes float64
	// baseline names the arm that the others are compared with.
	baseline string
	arms     []arm
	// adjust, if set, changes a trial's settings further. Extend, if set, adds to its outcome.
	adjust func(t *trial)
	extend func(t *trial, report batch.Report, outcome *study.Outcome)
}

// A trial is one culture's place in a design.
type trial struct {
	arm
	settings dish.Settings
	plan     batch.Plan
}

// register adds the study of a design, which reports those of the study's measures that it can.
func register(s study.Study, d design) {
	s.Replicate = "culture"
	s.Conditions = func(request study.Request) (conditions []study.Condition, err error) {
		for _, a := range d.arms {
			settings, err := settingsFor(request, d.game, a.set)
			if err != nil {
				return nil, err
			}
			condition := study.Condition{Name: a.name, Label: a.label, Group: a.group, X: a.x}
			if a.name != d.baseline {
				condition.Against = d.baseline
			}
			condition.Start = func(seed int) (study.Trial, error) {
				plan := setting.Defaults[batch.Plan]()
				plan.Seed, plan.Cultures, plan.Minutes, plan.Curves = seed, 1, d.minutes*request.Effort, d.extend != nil
				return d.start(&trial{a, settings, plan}, s.Measures)
			}
			conditions = append(conditions, condition)
		}
		return conditions, nil
	}
	study.Register(s)
}

// settingsFor lays the reader's settings over a game's defaults, and a condition's over those.
func settingsFor(request study.Request, game string, set values) (dish.Settings, error) {
	settings := dish.Defaults(game)
	if err := errors.Join(request.Override(&settings), setting.Apply(&settings, set)); err != nil {
		return settings, err
	}
	if settings.Game != game {
		return settings, errors.New("this study's game is " + game)
	}
	return settings, settings.Check()
}

func (d design) start(t *trial, measures []study.Measure) (study.Trial, error) {
	if d.adjust != nil {
		d.adjust(t)
	}
	cultures, err := dish.NewBatch(t.settings, t.plan)
	return study.Trial{Stage: cultures, Own: t.set, Outcome: func() study.Outcome {
		report := cultures.Reports()[0]
		outcome := study.Outcome{Values: measure(report)}
		if d.extend != nil {
			d.extend(t, report, &outcome)
		}
		return only(measures, outcome)
	}}, err
}

func measure(r batch.Report) map[string]float64 {
	found := map[string]float64{}
	for m, value := range map[study.Measure]*float64{
		kills: r.KillsPerMin, hits: r.HitsPerMin, entropy: r.Entropy, accuracy: r.Accuracy, fireShare: r.FireShare,
		noiseU: r.NoiseU, patternU: r.PatternU, learnedAt: r.LearnedAt, returnRate: r.ReturnRate,
	} {
		if value != nil {
			found[m.Name] = inUnit(m, *value)
		}
	}
	if r.Unlearned != nil {
		found[unlearned.Name] = float64(*r.Unlearned)
	}
	return found
}

func inUnit(m study.Measure, value float64) float64 {
	if m.Unit == "%" {
		return 100 * value
	}
	return value
}

func only(measures []study.Measure, outcome study.Outcome) study.Outcome {
	wanted := map[string]bool{}
	for _, m := range measures {
		wanted[m.Name] = true
	}
	maps.DeleteFunc(outcome.Values, func(name string, _ float64) bool { return !wanted[name] })
	return outcome
}

// addCurve adds a measure's series, each point the mean of the 30 s samples in the span that it ends.
// Two decimals keep the files small.
func addCurve(outcome *study.Outcome, report batch.Report, m study.Measure, spanMinutes int) {
	var points [][2]float64
	for from := 0; from+2*spanMinutes <= len(report.Curve); from += 2 * spanMinutes {
		span := report.Curve[from : from+2*spanMinutes]
		if mean := meanOf(span, m); !math.IsNaN(mean) {
			points = append(points, [2]float64{span[len(span)-1].Minute, math.Round(100*mean) / 100})
		}
	}
	if points == nil {
		return
	}
	if outcome.Series == nil {
		outcome.Series = map[string][][2]float64{}
	}
	outcome.Series[m.Name] = points
}

// meanOf averages a measure over the samples that have it, and is NaN if none does.
func meanOf(samples []metrics.Sample, m study.Measure) float64 {
	total, count := 0.0, 0.0
	for _, sample := range samples {
		if value, defined := measure(batch.Report{Metrics: sample.Metrics})[m.Name]; defined {
			total, count = total+value, count+1
		}
	}
	return total / count
}

// sweep makes an arm for each value of a setting. Names give the value in hundredths, since they may
// hold no dot: 0.25 becomes "rho-25".
func sweep(prefix, symbol, name string, xs ...float64) (arms []arm) {
	for _, x := range xs {
		text := strconv.FormatFloat(x, 'g', -1, 64)
		arms = append(arms, arm{
			name: prefix + "-" + strconv.Itoa(int(math.Round(100*x))), label: symbol + " = " + text,
			x: x, set: values{name: text},
		})
	}
	return arms
}

func size(replicates int) study.Size { return study.Size{Replicates: replicates, Effort: 1} }
