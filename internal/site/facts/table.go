package facts

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

// Table writes a result as one line of HTML: a row for each condition and a column for each measure,
// then the first measure's paired difference and any verdict. The names in only choose measures, conditions or both.
func (f *Facts) Table(name string, only ...string) (string, error) {
	result, err := lookUp("study", name, f.Results)
	if err != nil {
		return "", err
	}
	measures, measureNames := choose(result.Study.Measures, only, func(m study.Measure) string { return m.Name })
	findings, conditionNames := choose(result.Conditions, only, func(c study.Finding) string { return c.Name })
	known := slices.Concat(measureNames, conditionNames)
	for _, wanted := range only {
		if !slices.Contains(known, wanted) {
			return "", setting.Unknown("measure or condition", wanted, known)
		}
	}
	beside, _ := f.Beside()
	t := table{file: name, result: result, measures: measures, beside: beside}
	for _, finding := range findings {
		if _, has := finding.Difference[measures[0].Name]; has && !slices.Contains(t.baselines, finding.Against) {
			t.baselines = append(t.baselines, finding.Against)
		}
		t.judged = t.judged || finding.Verdict != "" && measures[0] == result.Study.Measures[0]
	}

	t.head()
	group := ""
	for _, finding := range findings {
		if finding.Group != group {
			group = finding.Group
			t.write(`<tr class="group"><th scope="colgroup" colspan="%s">%s</th></tr>`, count(t.columns()), group)
		}
		t.row(finding)
	}
	t.write(`</tbody></table></div>`)
	return t.out.String(), nil
}

// choose keeps the items that only names, or all if it names none. It also returns every item's name.
func choose[T any](items []T, only []string, nameOf func(T) string) (chosen []T, names []string) {
	for _, item := range items {
		names = append(names, nameOf(item))
	}
	for _, wanted := range only {
		if i := slices.Index(names, wanted); i >= 0 {
			chosen = append(chosen, items[i])
		}
	}
	if chosen == nil {
		chosen = items
	}
	return chosen, names
}

type table struct {
	out      strings.Builder
	file     string
	result   study.Result
	measures []study.Measure
	beside   map[string]Original
	// baselines are the conditions that the rows are compared with.
	baselines []string
	// judged is whether there is a column of verdicts.
	judged bool
}

// write formats markup with escaped arguments.
func (t *table) write(format string, arguments ...any) {
	for i, argument := range arguments {
		arguments[i] = html.EscapeString(fmt.Sprint(argument))
	}
	fmt.Fprintf(&t.out, format, arguments...)
}

func (t *table) columns() int {
	columns := len(t.measures) + 1
	if t.baselines != nil {
		columns++
	}
	if t.judged {
		columns++
	}
	return columns
}

func (t *table) head() {
	t.write(`<div class="table results-table" tabindex="0" role="group" aria-label="%s"><table>`, t.result.Study.Title)
	if n := t.result.Request.Replicates; n > 1 {
		t.write(
			`<caption>Means with their 95%% intervals below; n = %s, each one %s.</caption>`,
			count(n),
			t.result.Study.Replicate,
		)
	}
	t.write(`<thead><tr><th scope="col">Condition</th>`)
	for _, measure := range t.measures {
		t.write(`<th scope="col">%s<small>%s</small></th>`, measure.Label, measure.Unit)
	}
	if t.baselines != nil {
		t.write(`<th scope="col">Paired difference<small>%s</small>`, t.measures[0].Label)
		if len(t.baselines) == 1 {
			t.against(t.baselines[0])
		}
		t.write(`</th>`)
	}
	if t.judged {
		t.write(`<th scope="col">Verdict<small>on the measured wiring</small></th>`)
	}
	t.write(`</tr></thead><tbody>`)
}

func (t *table) row(finding study.Finding) {
	t.write(`<tr><th scope="row">%s</th>`, finding.Label)
	for _, measure := range t.measures {
		t.write(`<td>`)
		t.cell(sample{t.file, t.result, &finding, measure})
		t.write(`</td>`)
	}
	if t.baselines != nil {
		t.write(`<td>`)
		t.difference(finding)
		t.write(`</td>`)
	}
	if t.judged {
		t.write(`<td>%s</td>`, finding.Verdict)
	}
	t.write(`</tr>`)
}

func (t *table) cell(s sample) {
	summary, err := s.summary()
	if err != nil {
		t.write(`<small>undefined</small>`)
		return
	}
	style := styleFor(summary.Mean, s.measure.Unit, nil)
	style.percent = false
	t.write(`%s`, style.number(summary.Mean))
	if summary.SD > 0 {
		t.write(`<small>%s</small>`, style.interval(summary))
	}
	if summary.N != t.result.Request.Replicates {
		t.write(`<small>n = %s</small>`, count(summary.N))
	}
	if original, has := t.beside[s.name()]; has {
		label := "original"
		if original.Rerun {
			label = "original, rerun"
		}
		number, _ := original.number()
		t.write(`<small class="original" title="%s">%s: %s</small>`, original.Note, label, number)
	}
}

func (t *table) difference(finding study.Finding) {
	d, has := finding.Difference[t.measures[0].Name]
	if !has {
		return
	}
	style := differenceStyle(d, t.measures[0].Unit, nil)
	if d.Detectable {
		t.write(`%s`, style.signed(d.Mean))
	} else {
		t.write(`<i>%s</i>`, noDifference)
	}
	t.write(`<small>%s</small>`, style.signedInterval(d))
	if len(t.baselines) > 1 {
		t.against(finding.Against)
	}
}

func (t *table) against(baseline string) {
	t.write(`<small class="against">against “%s”</small>`, t.result.Finding(baseline).Label)
}
