package studies

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/figure/dishfig"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/study"
)

const batchCultures = 32

var armNames = [...]string{"yours", "reference"}

// batchScores are one arm's finished cultures, in order of seed: kills a minute, or the percentage of
// balls returned, over the last quarter of the run.
type batchScores struct {
	Scores  []float64      `json:"scores"`
	Summary *study.Summary `json:"summary"`
}

type batchView struct {
	Arms []batchScores `json:"arms"`
	// Difference is the reader's arm minus the reference, paired by seed.
	Difference *study.Difference `json:"difference"`
	// Played counts the cultures that have finished, of those Planned, over both arms.
	Played  int `json:"played"`
	Planned int `json:"planned"`
	// Table is a CSV file with a row for each culture, which holds all that it was run with.
	Table api.Bytes `json:"table"`
}

func init() { api.ExportRun("sandbox.batch", startBatch) }

func startBatch(s dishfig.SandboxSettings) (run api.Running[batchView], err error) {
	arms, err := s.Arms()
	if err != nil {
		return run, err
	}
	plan := setting.Defaults[batch.Plan]()
	plan.Seed, plan.Cultures, plan.Minutes = s.Seed, batchCultures, s.Minutes
	var batches []*dish.Batch
	var stages []func() (job.Stage, error)
	for i, arm := range arms {
		if i > 0 && !s.Compare {
			break
		}
		cultures, err := dish.NewBatch(arm.Settings.Settings, plan)
		if err != nil {
			return run, fmt.Errorf("%s: %w", armNames[i], err)
		}
		cultures.JobsPerThread = 2 // so that they arrive in a stream, and a pause loses little
		batches = append(batches, cultures)
		stages = append(stages, func() (job.Stage, error) { return cultures, nil })
	}
	view := func() (batchView, error) { return viewBatches(batches) }
	return api.Running[batchView]{Stage: job.Sequence(stages...), View: view}, nil
}

func viewBatches(batches []*dish.Batch) (view batchView, err error) {
	bySeed, gaps := map[int]float64{}, []float64{}
	for i, cultures := range batches {
		arm := batchScores{Scores: []float64{}}
		view.Played, view.Planned = view.Played+len(cultures.Reports()), view.Planned+cultures.Plan().Cultures
		for _, report := range cultures.Reports() {
			score, scored := scoreOf(report.Metrics)
			if !scored {
				continue
			}
			arm.Scores = append(arm.Scores, score)
			if i == 0 {
				bySeed[report.Seed] = score
			} else if yours, paired := bySeed[report.Seed]; paired {
				gaps = append(gaps, yours-score)
			}
		}
		if len(arm.Scores) > 1 {
			arm.Summary = new(study.Summarise(arm.Scores))
		}
		view.Arms = append(view.Arms, arm)
	}
	if len(gaps) > 1 {
		view.Difference = new(study.Paired(gaps))
	}
	view.Table, err = batchTable(batches)
	return view, err
}

// batchTable has the arm, a culture's report, its plan, and then a column for each setting.
func batchTable(batches []*dish.Batch) (api.Bytes, error) {
	var names []string
	for _, declared := range setting.Declared(dish.Settings{}) {
		names = append(names, declared.Name)
	}
	var out bytes.Buffer
	planColumns := []string{"model_revision", "cultures_planned", "minutes"}
	rows := csvfile.NewWriter(&out, slices.Concat([]string{"settings"}, batch.ReportColumns, planColumns, names)...)
	for i, cultures := range batches {
		plan, texts := cultures.Plan(), setting.Texts(cultures.Settings())
		conditions := []any{num.Revision, plan.Cultures, plan.Minutes}
		for _, name := range names {
			conditions = append(conditions, texts[name])
		}
		for _, report := range cultures.Reports() {
			rows.Row(slices.Concat([]any{armNames[i]}, report.Row(), conditions)...)
		}
	}
	err := rows.Flush()
	return out.Bytes(), err
}

// scoreOf has no score for a stretch of Pong in which no ball arrived.
func scoreOf(m metrics.Metrics) (score float64, scored bool) {
	switch {
	case m.KillsPerMin != nil:
		return *m.KillsPerMin, true
	case m.ReturnRate != nil:
		return 100 * *m.ReturnRate, true
	}
	return 0, false
}
