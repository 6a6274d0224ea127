package study

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
)

const resultVersion = 1

// A Result is a study's file in public/results.
type Result struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Revision int    `json:"model_revision"`
	Command  string `json:"command"`
	Study    Study  `json:"study"`
	// Request records the settings, and the circuit by its digest.
	Request    Request     `json:"request"`
	Conditions []Finding   `json:"conditions"`
	Skipped    []Condition `json:"skipped,omitempty"`
	// A ladder's result describes its circuit, and once it has finished has a conclusion in plain words.
	Circuit    *Circuit `json:"circuit,omitempty"`
	Conclusion string   `json:"conclusion,omitempty"`
	// Correlations are keyed by the study's covariates.
	Correlations map[string]Correlations `json:"correlations,omitempty"`
}

// A Circuit says whose graph was judged, what was assumed of it, and how large it is.
type Circuit struct {
	graph.About
	Counts graph.Counts `json:"counts"`
}

// A Finding is what one condition gave. Its maps are keyed by measure.
type Finding struct {
	Condition
	// Overridden holds the request's settings that this condition took although the study varies them, so that its
	// name alone would mislead. Its label ends with them.
	Overridden map[string]string  `json:"overridden,omitempty"`
	Summary    map[string]Summary `json:"summary"`
	// Difference is this condition minus the one it stands against, paired by seed.
	Difference map[string]Difference `json:"difference,omitempty"`
	// Contrasts are the tests of the study's contrasts.
	Contrasts map[string]Contrast `json:"contrasts,omitempty"`
	// Verdict is [Helps], [Hinders] or [Undetected], for a null model in a finished ladder. Judgement gives its
	// grounds, unless there is only one replicate.
	Verdict    string      `json:"verdict,omitempty"`
	Judgement  *Judgement  `json:"judgement,omitempty"`
	Replicates []Replicate `json:"replicates"`
}

// RowName is the condition's name, with any settings that were overridden in it: "both (feedback=none)".
func (f Finding) RowName() string { return f.qualify(f.Name) }

func (f Finding) qualify(name string) string {
	if len(f.Overridden) == 0 {
		return name
	}
	return name + " (" + setting.Assignments(f.Overridden) + ")"
}

// A Replicate is one trial's outcome.
type Replicate struct {
	Seed int `json:"seed"`
	Outcome
}

// Result summarises the trials that have finished.
func (r *Run) Result() Result {
	result := Result{
		Format: jsonfile.Result.Format, Version: resultVersion, Revision: num.Revision,
		Command: r.command(), Study: *r.study, Request: r.request, Skipped: r.skipped,
	}
	for i, condition := range r.conditions {
		finding := Finding{Condition: condition, Summary: map[string]Summary{}, Replicates: []Replicate{}}
		finding.Overridden = r.overridden(condition.Name)
		finding.Label = finding.qualify(finding.Label)
		for k := range r.request.Replicates {
			if outcome := r.outcomes[k*len(r.conditions)+i]; outcome != nil {
				finding.Replicates = append(finding.Replicates, Replicate{r.request.Seed + k, *outcome})
			}
		}
		result.Conditions = append(result.Conditions, finding)
	}
	for i := range result.Conditions {
		result.analyse(&result.Conditions[i])
	}
	result.contrast()
	if r.study.Covariates != nil {
		result.Correlations = map[string]Correlations{}
	}
	for _, measure := range r.study.Covariates {
		result.Correlations[measure] = result.Correlate(result, measure)
	}
	if r.study.Ladder {
		if circuit, loaded := r.request.Circuit.Value(); loaded {
			result.Circuit = &Circuit{circuit.About, circuit.Counts()}
		}
		result.judge()
	}
	return result
}

func (r Result) analyse(finding *Finding) {
	against := r.Finding(finding.Against)
	if against != nil {
		finding.Difference = map[string]Difference{}
	}
	for _, measure := range r.Study.Measures {
		if values := finding.values(measure.Name); len(values) > 0 {
			finding.Summary[measure.Name] = Summarise(values)
		}
		if against != nil {
			if gaps := finding.gaps(against, measure.Name); len(gaps) > 1 {
				finding.Difference[measure.Name] = Paired(gaps)
			}
		}
	}
}

// values lists a measure over the replicates that have it.
func (f *Finding) values(measure string) (values []float64) {
	for _, replicate := range f.Replicates {
		if value, defined := replicate.Values[measure]; defined {
			values = append(values, value)
		}
	}
	return values
}

// gaps gives a measure less another finding's, for each seed on which both have it.
func (f *Finding) gaps(other *Finding, measure string) (gaps []float64) {
	baseline := map[int]Outcome{}
	for _, replicate := range other.Replicates {
		baseline[replicate.Seed] = replicate.Outcome
	}
	for _, replicate := range f.Replicates {
		value, defined := replicate.Values[measure]
		if theirs, paired := baseline[replicate.Seed].Values[measure]; defined && paired {
			gaps = append(gaps, value-theirs)
		}
	}
	return gaps
}

// Finding returns the named condition's finding, or nil.
func (r Result) Finding(condition string) *Finding {
	if i := slices.IndexFunc(r.Conditions, func(f Finding) bool { return f.Name == condition }); i >= 0 {
		return &r.Conditions[i]
	}
	return nil
}

// Agreement counts the trials that this result and another both ran, and those of them that came out
// exactly alike. Results of different trial lengths, settings, graphs or revisions share none.
func (r Result) Agreement(other Result) (shared, equal int) {
	a, b := r.Request, other.Request
	if r.Revision != other.Revision || a.Effort != b.Effort || a.Circuit.Digest() != b.Circuit.Digest() ||
		a.Pathway.Digest() != b.Pathway.Digest() ||
		!maps.Equal(a.Set, b.Set) {
		return 0, 0
	}
	for _, finding := range r.Conditions {
		theirs := other.Finding(finding.Name)
		if theirs == nil {
			continue
		}
		for _, mine := range finding.Replicates {
			if i := slices.IndexFunc(theirs.Replicates, func(r Replicate) bool { return r.Seed == mine.Seed }); i >= 0 {
				shared++
				if twin := theirs.Replicates[i]; maps.Equal(mine.Values, twin.Values) &&
					maps.EqualFunc(mine.Series, twin.Series, slices.Equal) {
					equal++
				}
			}
		}
	}
	return shared, equal
}

// Table has one row for each replicate of each condition. A result on another circuit than the measured one, or with
// changed settings, says so in a last column, which holds its command.
func (r Result) Table() (columns []string, rows iter.Seq[[]any]) {
	columns = []string{"study", "condition", "seed"}
	for _, measure := range r.Study.Measures {
		columns = append(columns, measure.Name)
	}
	var last []any
	if r.Request.isOffMeasured() || len(r.Request.Set) > 0 {
		columns, last = append(columns, "command"), []any{r.Command}
	}
	var all [][]any
	for _, finding := range r.Conditions {
		for _, replicate := range finding.Replicates {
			row := []any{r.Study.Name, finding.RowName(), replicate.Seed}
			for _, measure := range r.Study.Measures {
				var cell any
				if value, defined := replicate.Values[measure.Name]; defined {
					cell = value
				}
				row = append(row, cell)
			}
			all = append(all, append(row, last...))
		}
	}
	return columns, slices.Values(all)
}

// WriteCSV writes the result's table.
func (r Result) WriteCSV(out io.Writer) error {
	columns, rows := r.Table()
	return csvfile.Write(out, columns, rows)
}

func (r Request) isOffMeasured() bool {
	return r.Circuit.Digest() != "" && r.Circuit.Digest() != graph.MeasuredDigest
}

func (r *Run) command() string {
	if r.study.Command != nil {
		return r.study.Command(r.request)
	}
	request, published := r.request, r.study.Published
	command := "lab study " + r.study.Name
	if request.Circuit.Digest() == graph.Synthetic().Digest() {
		command += " --circuit synthetic"
	} else if request.isOffMeasured() {
		command += " --circuit FILE"
	}
	if request.Seed != 1 {
		command += fmt.Sprint(" --seed ", request.Seed)
	}
	if request.Replicates != published.Replicates {
		command += fmt.Sprint(" --replicates ", request.Replicates)
	}
	if request.Effort != published.Effort {
		command += fmt.Sprint(" --effort ", request.Effort)
	}
	if len(request.Only) > 0 {
		command += " --only " + strings.Join(request.Only, ",")
	}
	for _, name := range slices.Sorted(maps.Keys(request.Set)) {
		command += " --set " + name + "=" + request.Set[name]
	}
	return command
}
