// Package report draws an audit's result, finished or not, for people to read.
//
//   - For one self-contained HTML page, with no script and nothing to fetch, use [Write].
//   - For its chart alone, as an SVG file, use [Chart].
//
// Both follow the reader's light or dark theme, and keep every name in the result as text.
package report

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

//go:embed report.css
var stylesheet string

// An audit is a result that has been checked, with how to write its score.
type audit struct {
	study.Result
	score score
}

func newAudit(result study.Result) (audit, error) {
	if !result.Study.Ladder || len(result.Study.Measures) == 0 || len(result.Conditions) == 0 {
		return audit{}, errors.New("only an audit has a report: this result has no ladder of null models")
	}
	a := audit{result, score{Measure: result.Study.Measures[0]}}
	a.score.decimals = decimalsFor(a.allScores())
	return a, nil
}

// scores lists a condition's score in each replicate.
func (a audit) scores(finding study.Finding) (scores []float64) {
	for _, replicate := range finding.Replicates {
		if value, defined := replicate.Values[a.score.Name]; defined {
			scores = append(scores, value)
		}
	}
	return scores
}

func (a audit) allScores() (scores []float64) {
	for _, finding := range a.Conditions {
		scores = append(scores, a.scores(finding)...)
	}
	return scores
}

// A benchmark is the score of random play, or of the expert or the best possible.
type benchmark struct {
	label string
	value float64
}

func (a audit) benchmarks() (known []benchmark) {
	for _, measure := range a.Study.Measures {
		s, has := a.Conditions[0].Summary[measure.Name]
		if has && (measure.Name == study.Chance || measure.Name == study.Best) {
			known = append(known, benchmark{measure.Label, s.Mean})
		}
	}
	return known
}

// Write writes the report of an audit as an HTML page.
func Write(out io.Writer, result study.Result) error {
	a, err := newAudit(result)
	if err != nil {
		return err
	}
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"),
				h.Content("default-src 'none'; style-src 'unsafe-inline'")),
			h.TitleEl(text(a.Study.Title)),
			h.StyleEl(g.Raw(stylesheet)),
		),
		h.Body(h.Main(a.opening(), a.figure(), a.verdicts(), a.table(), a.method(), a.circuit(), a.command())),
	)).Render(out)
}

func (a audit) opening() g.Node {
	return h.Header(
		h.P(h.Class("kicker"), text("Small Brains · a fair test of wiring")),
		h.H1(text(a.Study.Title)),
		h.P(h.Class("question"), text(a.Study.Question)),
		g.If(a.standing() != "", h.P(h.Class("conclusion"), text(a.standing()))),
		g.If(len(a.Request.Set) > 0, h.P(h.Class("note"),
			text("Settings given: "), h.Code(text(setting.Assignments(a.Request.Set))))),
	)
}

// standing is the conclusion, or how far the audit has come.
func (a audit) standing() string { return cmp.Or(a.unfinished(), a.Conclusion) }

func (a audit) unfinished() string {
	done, planned := 0, len(a.Conditions)*a.Request.Replicates
	for _, finding := range a.Conditions {
		done += len(finding.Replicates)
	}
	if done >= planned {
		return ""
	}
	return fmt.Sprintf("This audit is unfinished: %d of its %d trials have run.", done, planned)
}

func (a audit) figure() g.Node {
	drawing, height := a.ladder()
	return h.Figure(
		h.Div(h.Class("card"), a.svg(attributes("width", "100%", "height", height), drawing)),
		h.FigCaption(text("Each dot is one replicate: a graph with a readout trained for it. "+
			"The upright line is the measured wiring's mean. "+
			"A band is the verdict's interval, drawn from that line: where a null graph can be expected to fall, "+
			"or where the mean lies in a row that has only one graph or none. "+
			"The wiring stands out only if the line misses the band.")),
	)
}

func (a audit) verdicts() g.Node {
	var rungs g.Group
	for _, finding := range a.Conditions {
		if j := finding.Judgement; j != nil {
			rungs = append(rungs, rung(finding.Condition, tagOf(finding.Verdict), j.Words, h.Dl(h.Class("figures"),
				fact("Advantage", a.score.difference(j.Advantage)),
				fact("95% interval", a.score.interval(j.Low, j.High)),
				fact("p", pValue(j.P)),
			)))
		}
	}
	for _, skipped := range a.Skipped {
		why := "This would be the measured graph itself: " + skipped.Skipped + "."
		rungs = append(rungs, rung(skipped, tag{"skipped", soft}, why, nil))
	}
	return g.If(len(rungs) > 0, section("Verdicts", rungs, h.P(h.Class("note"),
		text("The advantage is the measured wiring's, and is negative where it does worse. "+
			"Intervals and p are corrected for the number of rungs."))))
}

func rung(condition study.Condition, verdict tag, words string, figures g.Node) g.Node {
	return h.Article(
		h.Header(h.H3(text(label(condition))), h.Span(h.Class("tag "+verdict.colour.name), text(verdict.text))),
		g.If(condition.Asks != "", h.P(h.Class("asks"), text(condition.Asks))),
		h.P(text(words)),
		figures,
	)
}

func (a audit) table() g.Node {
	var rows g.Group
	row := func(name string, cells ...string) {
		rows = append(rows, h.Tr(h.Th(h.Scope("row"), text(name)),
			g.Map(cells, func(cell string) g.Node { return h.Td(text(cell)) })))
	}
	for _, finding := range a.Conditions {
		if s, has := finding.Summary[a.score.Name]; has {
			gap := ""
			if d, paired := finding.Difference[a.score.Name]; paired {
				gap = a.score.signed(d.Mean) + " (" + a.score.interval(d.Low, d.High) + ")"
			}
			span := unbroken(a.score.number(s.Min) + " to " + a.score.number(s.Max))
			row(label(finding.Condition), a.score.number(s.Mean), span, gap)
		}
	}
	for _, b := range a.benchmarks() {
		row(b.label, a.score.number(b.value), "", "")
	}
	columns := []string{a.score.heading(), "Mean", "Range", "Less the measured wiring (95% CI)"}
	return g.If(len(rows) > 0, section("Scores",
		h.Table(
			h.THead(h.Tr(g.Map(columns, func(name string) g.Node { return h.Th(h.Scope("col"), text(name)) }))),
			h.TBody(rows),
		),
		h.P(h.Class("note"), text("The last column is about the average null graph, and is not corrected for the "+
			"number of rungs. The verdicts use wider intervals.")),
	))
}

func (a audit) method() g.Node {
	return section("Method", h.P(text(a.Study.Method)), h.Dl(h.Class("figures"),
		fact("Replicates", grouped(a.Request.Replicates)),
		fact("First seed", fmt.Sprint(a.Request.Seed)),
		fact("Model revision", fmt.Sprint(a.Revision)),
	))
}

func (a audit) circuit() g.Node {
	c := a.Circuit
	if c == nil {
		return nil
	}
	return section("The circuit",
		h.P(text(cmp.Or(c.Credit, "The circuit's file credits no source."))),
		h.Dl(h.Class("figures"),
			fact("Cells", grouped(c.Counts.Cells)), fact("Connections", grouped(c.Counts.Edges)),
			fact("Contacts", grouped(c.Counts.Contacts)),
			fact("Input cells", grouped(c.Counts.Inputs)), fact("Readout cells", grouped(c.Counts.Readouts)),
		),
		g.If(len(c.Assumptions) > 0, g.Group{
			h.H3(text("What was assumed")),
			h.Ul(g.Map(c.Assumptions, func(assumption string) g.Node { return h.Li(text(assumption)) })),
		}),
	)
}

func (a audit) command() g.Node {
	digest := a.Request.Circuit.Digest()
	var words g.Group // boxed, so that no line breaks after a flag's hyphens
	for word := range strings.SplitAfterSeq(a.Command, " ") {
		words = append(words, h.Span(text(word)))
	}
	return section("To repeat it", h.Pre(h.Code(words)),
		g.If(digest != "", h.P(h.Class("note"), text("The circuit's digest is "), h.Code(text(digest)))))
}

func section(heading string, body ...g.Node) g.Node {
	return h.Section(slices.Concat([]g.Node{h.H2(text(heading))}, body)...)
}

func fact(name, value string) g.Node { return h.Div(h.Dt(text(name)), h.Dd(text(value))) }
