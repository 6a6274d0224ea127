package main

import (
	"fmt"
	"iter"
	"strings"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
)

// An evalHeading says who played which courses.
type evalHeading struct {
	Revision int `json:"model_revision"`
	subject
	play.Options
	From int `json:"from"`
	// NotHeldOut is "training", "validation" or both, if there are such courses among those played.
	NotHeldOut []string `json:"not_held_out,omitempty"`

	outcomes []game.Outcome
}

func (h *evalHeading) text() string {
	text := fmt.Sprintf("%s, %v, courses %d to %d", h.Controller, h.subject, h.From, h.From+len(h.outcomes)-1)
	if h.NotHeldOut != nil {
		text += fmt.Sprintf(" (not held out: there are %s courses among them)", strings.Join(h.NotHeldOut, " and "))
	}
	return text + "\n" + h.changes(setting.Changed(h.Options, play.Playing(string(h.Controller))))
}

func (h *evalHeading) rows(row func(game.Outcome) []any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		for _, o := range h.outcomes {
			if !yield(row(o)) {
				return
			}
		}
	}
}

// A mazeReport is an evaluation in the maze.
type mazeReport struct {
	evalHeading
	mazegame.Tally
	ClearRate float64 `json:"clear_rate"`
	// ClearInterval is the clear rate's 95% Wilson interval.
	ClearInterval [2]float64 `json:"clear_interval"`
}

func newMazeReport(heading evalHeading) *mazeReport {
	tally := mazegame.Sum(heading.outcomes)
	low, high := study.Wilson(tally.Cleared, tally.Courses)
	return &mazeReport{heading, tally, tally.ClearRate(), [2]float64{low, high}}
}

func (r *mazeReport) Text() string {
	return r.text() + fmt.Sprintf("cleared %d of %d: %.1f%% (95%% CI %.1f to %.1f)\n",
		r.Cleared, r.Courses, 100*r.ClearRate, 100*r.ClearInterval[0], 100*r.ClearInterval[1]) +
		fmt.Sprintf("mean pellets %.1f, steps %.1f, score %.1f\n", r.MeanPellets, r.MeanSteps, r.MeanScore)
}

func (r *mazeReport) Table() ([]string, iter.Seq[[]any]) {
	columns := []string{"course", "status", "pellets", "ghosts", "steps", "score", "fitness"}
	return columns, r.rows(func(outcome game.Outcome) []any {
		o := mazegame.ResultOf(outcome)
		return []any{o.Course, o.Status, o.Pellets, o.Ghosts, o.Steps, o.Score, num.Round(o.Fitness)}
	})
}

// A gameReport is an evaluation in any other game.
type gameReport struct {
	evalHeading
	Courses     int     `json:"courses"`
	Decisions   int     `json:"decisions"`
	MeanFitness float64 `json:"mean_fitness"`
	// Summary describes each of the game's measures over the courses.
	Summary map[string]study.Summary `json:"summary"`

	measures []game.Measure
}

func newGameReport(heading evalHeading, measures []game.Measure) *gameReport {
	all := game.Sum(heading.outcomes)
	r := &gameReport{heading, all.Courses, all.Decisions, all.MeanFitness, map[string]study.Summary{}, measures}
	for i, measure := range measures {
		r.Summary[measure.Name] = study.Summarise(game.Values(heading.outcomes, i))
	}
	return r
}

func (r *gameReport) Text() string {
	text := r.text()
	for _, measure := range r.measures {
		s := r.Summary[measure.Name]
		if text += fmt.Sprintf("%s: %.1f%s", measure.Label, s.Mean, measure.Unit); s.N > 1 {
			text += fmt.Sprintf(" (95%% CI %.1f to %.1f)", s.Low, s.High)
		}
		text += "\n"
	}
	return text
}

func (r *gameReport) Table() ([]string, iter.Seq[[]any]) {
	columns := []string{"course", "steps", "fitness"}
	for _, measure := range r.measures {
		columns = append(columns, measure.Name)
	}
	return columns, r.rows(func(o game.Outcome) []any {
		row := []any{o.Course, o.Steps, num.Round(o.Fitness)}
		for _, value := range o.Measures {
			row = append(row, num.Round(value))
		}
		return row
	})
}
