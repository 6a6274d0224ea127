// Package study holds the named experiments. A [Study] is a set of conditions, each tried on the same
// seeds; a [Run] turns it into jobs; a [Result] reports every replicate, with intervals and paired
// differences. The studies themselves register from the subpackages, one file each.
//
//   - To add one, use [Register]; to run one, [Find] and [NewRun].
//   - To describe a sample, use [Summarise] and [Paired]; to set a graph against null graphs, [Judge].
//   - To set one measure against another, use [Result.Correlate].
//   - To ask whether a published result still holds, use [Result.CheckFresh].
package study

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

// A Study declares an experiment.
type Study struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Question string `json:"question"`
	Method   string `json:"method"`
	// Replicate names the unit of replication, in the singular: "culture", "training seed".
	Replicate string `json:"replicate"`
	// Measures are what a trial reports; the first is the headline.
	Measures []Measure `json:"measures"`
	// Ladder says that each condition which stands against another is a null model of that one's measured graph, and
	// so gets a verdict.
	Ladder bool `json:"ladder,omitempty"`
	// Covariates name measures to correlate with the first. Contrasts name measures that are paired differences, to be
	// tested in every condition as one family.
	Covariates []string `json:"covariates,omitempty"`
	Contrasts  []string `json:"contrasts,omitempty"`
	// Axis labels the conditions' X, for a study that sweeps a number.
	Axis string `json:"axis,omitempty"`
	// SeriesAxis labels the X of the trials' series, such as "minutes".
	SeriesAxis string `json:"series_axis,omitempty"`
	// Published is the size of the result in public/results; Quick is a rerun of a few seconds.
	Published Size `json:"published"`
	Quick     Size `json:"quick"`
	// UsesCircuit and UsesPathway say which inputs a request must name.
	UsesCircuit bool `json:"uses_circuit"`
	UsesPathway bool `json:"uses_pathway"`
	// Circuit names the ready circuit that it is published on, if that is not the fly.
	Circuit string `json:"circuit,omitempty"`

	Conditions func(Request) ([]Condition, error) `json:"-"`
	// Command, if it is not nil, gives the command that reproduces a request, in place of lab study.
	Command func(Request) string `json:"-"`
}

// A Measure is one number that trials report.
type Measure = game.Measure

// Size says how much of a study to run.
type Size struct {
	Replicates int     `json:"replicates" default:"1" range:"1,4096" label:"Replicates" help:"replicates of each condition"`
	Effort     float64 `json:"effort" default:"1" range:"0.01,100" label:"Effort" help:"length of each trial, as a multiple of the published length"`
}

// A Condition is one arm of a study. Names are lower case with hyphens and no dots.
type Condition struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Group gathers conditions under a heading in charts and tables.
	Group string `json:"group,omitempty"`
	// X places the condition on the study's axis, and with Y on a map.
	X float64 `json:"x,omitempty"`
	Y float64 `json:"y,omitempty"`
	// Against names the condition from which this one's paired differences are taken.
	Against string `json:"against,omitempty"`
	// In a ladder, Asks is the question that the condition answers, and OneGraph marks one that is the same graph, or
	// none, in every replicate.
	Asks     string `json:"asks,omitempty"`
	OneGraph bool   `json:"one_graph,omitempty"`
	// Reference marks a condition of a ladder that is shown for comparison but is no null model, and gets no verdict.
	Reference bool `json:"reference,omitempty"`
	// Skipped says why the condition is not run, if it is not.
	Skipped string `json:"skipped,omitempty"`
	// Start prepares the replicate with the given seed. It must be cheap: work belongs in jobs.
	Start func(seed int) (Trial, error) `json:"-"`
}

// A Trial is one replicate of one condition. Outcome is called once the stage has finished.
type Trial struct {
	Stage   job.Stage
	Outcome func() Outcome
	// Own holds the settings that the condition gives itself, and which a request therefore cannot change.
	Own map[string]string
}

// With records the settings that a trial's condition gives itself.
func (t Trial) With(own map[string]string) Trial {
	t.Own = own
	return t
}

// An Outcome is what a trial found, by measure name. Leave out a measure that is undefined for it.
type Outcome struct {
	Values map[string]float64 `json:"values"`
	// Series are curves of [x, y] points. Replicates of a condition should share their x values.
	Series map[string][][2]float64 `json:"series,omitempty"`
}

// Single is the trial that is one job.
func Single[A, R any](kind job.Kind[A, R], args A, outcome func(R) Outcome) Trial {
	list := job.NewList(kind, 1, func(int) A { return args })
	return Trial{Stage: list, Outcome: func() Outcome { return outcome(list.Results[0]) }}
}

// A Request is everything that a study's result depends on.
type Request struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"First seed" help:"seed of the first replicate; the others count up from it"`
	Size
	// Only limits the run to the named conditions.
	Only []string `json:"only,omitempty"`
	// Set overrides declared settings of the model in every condition: see [Request.Override].
	Set map[string]string `json:"set,omitempty"`
	// Circuit and Pathway are the graphs that it runs on.
	Circuit graph.Ref      `json:"circuit,omitzero"`
	Pathway senses.Pathway `json:"pathway,omitzero"`
}

// Override applies the reader's settings to a study's base settings, before the conditions vary them.
func (r Request) Override(settings any) error { return setting.Apply(settings, r.Set) }

// Scaled is a count at the request's effort, and at least 1.
func (r Request) Scaled(count int) int { return max(1, int(r.Effort*float64(count)+0.5)) }

// HeldOutBlock is a seed's own run of so many held-out courses. Every condition meets the same block for a seed, so
// differences are paired by course.
func HeldOutBlock(seed, size int) []int {
	blocks := (game.FirstDemo - game.FirstHeldOut) / size
	return play.Courses(game.FirstHeldOut+(seed-1)%blocks*size, size)
}

var registry = map[string]*Study{}

// Register adds a study, while initialising a package. A repeated name panics.
func Register(study Study) {
	if registry[study.Name] != nil {
		panic("study: registered twice: " + study.Name)
	}
	registry[study.Name] = &study
}

// Names lists the registered studies alphabetically.
func Names() []string { return slices.Sorted(maps.Keys(registry)) }

// Find returns the named study.
func Find(name string) (*Study, error) {
	if study := registry[name]; study != nil {
		return study, nil
	}
	return nil, setting.Unknown("study", name, Names())
}
