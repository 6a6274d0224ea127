package prose

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"text/template"
)

func samplePage() *Page {
	return NewPage(&Library{
		Figures: []string{"simplex"},
		Glossary: map[string]Term{
			"giant-fibre": {Term: "Giant fibre", Definition: "Carries a [spike]{.term}."},
			"spike":       {Term: "Spike", Definition: "A *pulse*."},
			"bit":         {Term: "Bit", Definition: "A unit."},
		},
		References: map[string]Reference{"a": {Title: "A"}, "b": {Title: "B"}, "c": {Title: "C"}},
		Fills: template.FuncMap{"mean": func(name string, _ ...int) (string, error) {
			if name != "known" {
				return "", errors.New("no such result")
			}
			return "1,250%", nil
		}},
	})
}

func render(page *Page, source string) string {
	document, _ := page.Typeset(page.Render("a.md", source), func(formulas []Formula) (set []Typeset, _ error) {
		for _, formula := range formulas {
			set = append(set, Typeset{HTML: "«" + formula.TeX + "»"})
		}
		return set, nil
	})
	return strings.ReplaceAll(document, "\n", "")
}

func TestSyntax(t *testing.T) {
	for source, want := range map[string]string{
		"::: easy medium-only\r\n*a*\r\n:::\r\n": `<div class="level" data-levels="easy medium">` +
			`<p><em>a</em></p></div>`,
		"[a [b]{.noise} $[0,1)$]{.medium}": `<span data-levels="medium graduate">a ` +
			`<span class="tint-noise">b</span> «[0,1)»</span>`,
		"[see [this](#x)]{.easy}":          `<span data-levels="easy">see <a href="#x">this</a></span>`,
		"[Run]{.control s}":                `<span class="control" data-in="s">Run</span>`,
		"[table]{.part dish habits}":       `<a class="part" href="#dish" data-names="habits">table</a>`,
		"[Giant\nfibre]{.term}":            `href="#term-giant-fibre"`,
		"$a_i * b_j * \\sqrt[3]{x}$":       `«a_i * b_j * \sqrt[3]{x}»`,
		"$$\nx = {{mean \"known\" 1}}\n$$": `«x = 1{,}250\%»</div>`,
		"::: derivation Why $x$\nb\n:::": `data-levels="graduate"><div class="box-title">` +
			`<p>Why «x»</p></div><p>b</p></div>`,
		"::: figure simplex id=s a-b=\"1 " +
			"<2\"\nTry.\n:::": `<figure id="s" class="track-wide" data-figure="simplex" data-a-b="1 &lt;2">`,
		"| a |\n|---|\n| 1 |": `</tbody></table></div>`,
	} {
		page := samplePage()
		if got := render(page, source); !strings.Contains(got, want) || page.Faults != nil {
			t.Errorf("%q gave %s with faults %v; want %s", source, got, page.Faults, want)
		}
	}
}

func TestEveryFaultIsListed(t *testing.T) {
	page := samplePage()
	render(
		page,
		":::\n{{mean \"gone\"}} [x]{.term} [@z] [y]{.blue}\n::: figure simplx track=huge oops\n:::\n::: hard\n",
	)
	faults := errors.Join(page.Faults...).Error()
	for _, want := range []string{"closes nothing", "a.md: {{mean gone}}", `"x"`, `"z"`, ".blue", "simplex", "huge",
		"oops", "hard", "never closed"} {
		if !strings.Contains(faults, want) {
			t.Errorf("no fault mentions %s:\n%s", want, faults)
		}
	}
}

func TestNotesAreNumberedOnceAndDealtToThePagesThatLinkThem(t *testing.T) {
	page := samplePage()
	first, second := render(page, "[@b] $x$"), render(page, "[giant fibre]{.term} [@a] $y$")
	if !strings.Contains(first, `"Reference 1"`) || !strings.Contains(second, `"Reference 2"`) ||
		!strings.Contains(second, "«y»") {
		t.Errorf("got %s and %s", first, second)
	}
	all := page.Notes()
	if len(all.Glossary) != 3 || all.Glossary[2].Text != "A <em>pulse</em>." || len(all.References) != 2 {
		t.Errorf("there should be every term, and the cited works: %v", all)
	}
	if own := all.LinkedFrom(second); len(own.Glossary) != 1 || len(own.References) != 1 ||
		own.References[0].Number != 2 {
		t.Errorf("the second page has %v", own)
	}
}

func TestGatherRefusesAKeyDefinedTwice(t *testing.T) {
	entry := &fstest.MapFile{Data: []byte(`{"bit": {"term": "Bit"}}`)}
	if _, err := Gather[Term](
		fstest.MapFS{"g/a.json": entry, "g/b.json": entry},
		"g",
	); err == nil ||
		!strings.Contains(err.Error(), "bit") {
		t.Errorf("got %v", err)
	}
}

func FuzzRender(f *testing.F) {
	f.Add("::: figure simplex a=\"b\"\n[x]{.easy} [@a] $y$ {{mean \"known\"}}\n:::\n")
	f.Add("]{. } [@] ::: \n::: lines -1\n$$\n<!--formula 7-->$a$")
	f.Fuzz(func(t *testing.T, source string) {
		page := samplePage()
		if text := render(
			page,
			source,
		); strings.Contains(text, `class="fault"`) && page.Faults == nil &&
			!strings.Contains(source, "fault") {
			t.Errorf("a fault is marked but not listed: %s", text)
		}
	})
}
