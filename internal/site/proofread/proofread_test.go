package proofread

import (
	"errors"
	"fmt"
	"testing"

	"github.com/small-brains/small-brains/internal/site/prose"
)

func expect(t *testing.T, faults []error, want string) {
	t.Helper()
	if got := fmt.Sprint(errors.Join(faults...)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestWordsMustBeExplainedAtEasyByTheEndOfTheirSection(t *testing.T) {
	files := map[string][]byte{
		"chart.svg": []byte(`<svg><style>.seed{}</style><text>Yoked feedback</text></svg>`),
		"one.html": []byte(`<nav>Gate</nav>
			<h2 id="a">A</h2><p>Seeds, a bit. <a class="term" href="glossary.html#term-seed">seed</a></p>
			<div style="background-image: url(chart.svg)"></div>
			<p data-levels="medium graduate">gate <a class="term" href="#term-whitening">whitening</a></p>
			<div class="page-notes">Gate</div>`),
		"two.html": []byte(`<h1 id="b">B</h1><p>Whitened seed. <a class="term" href="#term-yoked">yoked</a></p>`),
	}
	glossary := map[string]prose.Term{
		"seed": {Term: "Seed"}, "yoked": {Term: "Yoked"}, "gate": {Term: "Gate"}, "bit": {Term: "Bit", Everyday: true},
		"whitening": {Term: "Whitening", Also: []string{"whitened"}},
	}
	expect(t, Words(files, []string{"one.html", "two.html"}, glossary),
		`one.html#a: Easy shows "Yoked" before explaining it: link it as {.term yoked} by this section's end
two.html#b: Easy shows "Whitened" before explaining it: link it as {.term whitening} by this section's end`)
}

func TestExercisesNeedAnswersAndVisibleControls(t *testing.T) {
	files := map[string][]byte{
		"index.html": []byte(`<figure id="f">
			<div class="figure-still"><button data-part="runs">Rerun all</button>
			<p data-levels="medium graduate">Seed</p></div>
			<figcaption>Try <span class="control">Rerun</span>, and <span class="control">Seed</span>.</figcaption>
			</figure>
			<p data-levels="graduate"><span class="control">Seed</span></p>
			<div class="box exercise"><p>Whole</p><details class="answer"></details></div>
			<div class="box exercise"><p>Open</p><p>Press Rerun now.</p></div>`),
		"lesson.html": []byte(`<span class="control" data-in="f">Rerun</span>
			<a class="part" href="index.html#f" data-names="runs"></a><a class="part" href="#f" data-names="x"></a>
			<p data-levels="easy"><span class="control" data-in="gone">Rerun</span></p>`),
	}
	expect(t, Exercises(files, []string{"index.html", "lesson.html"}), `index.html: exercise "Open" has no answer
index.html: exercise "Open" says "Press Rerun": mark it as a {.control}
index.html: figure "f" shows no control "Seed" at the easy level
lesson.html: figure "f" has no part "x"
lesson.html: figure "gone" shows no control "Rerun" at the easy level`)
}
