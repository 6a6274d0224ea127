package report

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
)

// ladder is a finished audit of four replicates, in which the measured wiring scores 60 on average and each rung the
// given amount less. Name stands wherever a file could put a text.
func ladder(name string, lowerIsBetter bool, less ...float64) study.Result {
	result := study.Result{
		Command: "lab audit " + name, Conclusion: "So it goes. " + name,
		Study: study.Study{
			Title: name, Question: name, Method: name, Ladder: true,
			Measures: []study.Measure{{Name: "score", Label: name, Unit: "%", LowerIsBetter: lowerIsBetter}},
		},
		Request: study.Request{Seed: 1, Size: study.Size{Replicates: 4}, Set: map[string]string{name: name}},
		Skipped: []study.Condition{{Label: name, Skipped: "all are alike " + name}},
		Circuit: &study.Circuit{
			About:  graph.About{Credit: "By " + name, Assumptions: []string{"We assume " + name}},
			Counts: graph.Counts{Contacts: 1_002_030},
		},
	}
	for i, gap := range append([]float64{0}, less...) {
		finding := study.Finding{Condition: study.Condition{Name: strconv.Itoa(i), Label: name, Asks: name}}
		var scores, advantages []float64
		for seed, luck := range []float64{-1, 1, -0.5, 0.5} {
			scores, advantages = append(scores, 60-gap+luck), append(advantages, gap-luck)
			if lowerIsBetter {
				advantages[seed] *= -1
			}
			outcome := study.Outcome{Values: map[string]float64{"score": scores[seed]}}
			finding.Replicates = append(finding.Replicates, study.Replicate{Seed: seed, Outcome: outcome})
		}
		if finding.Summary = map[string]study.Summary{"score": study.Summarise(scores)}; i > 0 {
			j := study.Judge(advantages, false, len(less))
			j.Words = "In words. " + name
			finding.Against, finding.Verdict, finding.Judgement = "0", j.Verdict(), &j
		}
		result.Conditions = append(result.Conditions, finding)
	}
	return result
}

// render gives the page, and the elements of the chart, which must be sound XML.
func render(t *testing.T, result study.Result) (page string, chart []xml.StartElement) {
	t.Helper()
	var document, svg bytes.Buffer
	if err := errors.Join(Write(&document, result), Chart(&svg, result)); err != nil {
		t.Fatal(err)
	}
	if both := document.String() + svg.String(); strings.Contains(both, "NaN") || strings.Contains(both, "Inf") {
		t.Errorf("a number is not finite: %s", both)
	}
	for decoder := xml.NewDecoder(&svg); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return document.String(), chart
		} else if err != nil {
			t.Fatal(err)
		}
		if element, starts := token.(xml.StartElement); starts {
			chart = append(chart, element)
		}
	}
}

func TestThePageHoldsTheWholeAudit(t *testing.T) {
	page, _ := render(t, ladder("x", false, 20, 1, -20))
	for _, want := range []string{
		"So it goes.", "wiring helps", "undetected", "wiring hinders", "In words.", "all are alike", "By x",
		"We assume x", "<span>lab </span><span>audit </span><span>x</span>", "x=x",
		"1,002,030", "+20.0 points", "59.0 to 61.0",
		"+15.0 to +25.0", // 20 ± t(3, 1 − 0.025/3)·sd·√(1 + 1/4) = 20 ± 4.857 × 0.913 × 1.118
	} {
		if !strings.Contains(strings.ReplaceAll(page, "\u00a0", " "), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestTheMeasuredLineMissesABandJustWhenTheWiringStandsOut(t *testing.T) {
	for _, lowerIsBetter := range []bool{false, true} {
		_, chart := render(t, ladder("x", lowerIsBetter, 6, 4, -6))
		var dots int
		var left, right float64
		var sides []int
		for _, element := range chart {
			values := map[string]string{}
			for _, attribute := range element.Attr {
				values[attribute.Name.Local] = attribute.Value
			}
			across := func(name string) float64 {
				value, _ := strconv.ParseFloat(strings.TrimSuffix(values[name], "%"), 64)
				return value
			}
			switch {
			case strings.HasSuffix(values["cx"], "%"):
				dots++
			case values["rx"] != "" && strings.HasSuffix(values["x"], "%"):
				left, right = across("x"), across("x")+across("width")
			case element.Name.Local == "rect" && values["class"] == accent.name && right > 0:
				sides = append(sides, int(math.Floor((across("x")-left)/(right-left))))
			}
		}
		if dots != 16 || !slices.Equal(sides, []int{1, 0, -1}) {
			t.Errorf("%d dots, and the line is on the sides %v of the bands", dots, sides)
		}
	}
}

func TestNamesStayTextAndNothingIsFetched(t *testing.T) {
	tags := func(name string) (page, chart []string) {
		document, elements := render(t, ladder(name, false, 5))
		root, _ := html.Parse(strings.NewReader(document))
		for node := range root.Descendants() {
			if node.Type == html.ElementNode {
				page = append(page, node.Data)
			}
			for _, attribute := range node.Attr {
				page = append(page, attribute.Key)
			}
		}
		for _, element := range elements {
			chart = append(chart, element.Name.Local)
		}
		return page, chart
	}
	plainPage, plainChart := tags("x y")
	oddPage, oddChart := tags("</title></text></style><b a=\"'>&\x00\xff\uffff")
	if !slices.Equal(plainPage, oddPage) || !slices.Equal(plainChart, oddChart) {
		t.Errorf("a name became markup: %v %v", oddPage, oddChart)
	}
	for _, name := range []string{"script", "link", "src", "href"} {
		if slices.Contains(plainPage, name) || strings.Contains(stylesheet, "url(") {
			t.Errorf("the page has a %s, or its style a url", name)
		}
	}
}

func TestAnUnfinishedAuditSaysSo(t *testing.T) {
	for _, done := range []int{0, 1} {
		result := ladder("x", false, 0)
		for i := range result.Conditions {
			finding := &result.Conditions[i]
			finding.Replicates, finding.Verdict, finding.Judgement = finding.Replicates[:done], "", nil
		}
		page, _ := render(t, result)
		want := "unfinished: " + strconv.Itoa(2*done) + " of its 8"
		if !strings.Contains(page, want) || strings.Contains(page, "So it goes") {
			t.Errorf("after %d replicates the page is %s", done, page)
		}
	}
	if Write(io.Discard, study.Result{}) == nil || Chart(io.Discard, study.Result{}) == nil {
		t.Error("a result that is no audit has a report")
	}
}
