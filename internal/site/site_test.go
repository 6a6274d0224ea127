package site

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestWriteReplacesOldAssetsAndSparesOtherFiles(t *testing.T) {
	dir := t.TempDir()
	first, second := Files{"CNAME": []byte("example.org")}, Files{}
	old, current := first.addAsset("a.js", []byte("1")), second.addAsset("a.js", []byte("2"))
	if err := errors.Join(first.Write(dir), second.Write(dir)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{old: false, current: true, "CNAME": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: present should be %v: %v", name, want, err)
		}
	}
}

func TestCheckLinks(t *testing.T) {
	faults := checkLinks(Files{
		"index.html": []byte(
			`<p id="a"></p><p id="a"></p><a href="#a"></a><a href="#b"></a><a href="https://example.org/#c"></a>`,
		),
		"lesson.html": []byte(`<a href="index.html?figure=a&alone#a"></a><a href="gone.html"></a>` +
			`<a href="index.html#moved"></a>`),
	}, []*page{{Name: "index", Forwards: map[string]string{"moved": "one.html"}}})
	want := `index.html: the id "a" is used twice
index.html: the link "#b" leads nowhere
lesson.html: the link "gone.html" leads nowhere`
	if got := errors.Join(faults...); got == nil || got.Error() != want {
		t.Errorf("got %v", got)
	}
}

func sampleArticle() article {
	a := article{
		home: &page{Name: "index", Body: `<h2 id="start">Start</h2>`},
		chapters: []*page{
			{Name: "one", Body: `<h2 id="p">P &amp; Q</h2><p>Intro</p>` + "\n" + `<h3 id="a">A</h3>` + "\n" +
				`<div data-levels="medium graduate"><h3 id="b"><em>B</em></h3></div>`},
			{Name: "two", Title: "Two", Body: `<h3 id="c">C</h3><figure id="f"></figure>`},
		},
		appendices: []*page{{Name: "extra", Body: `<h3 id="d">D</h3>`}},
	}
	a.arrange()
	return a
}

func TestChaptersTakeTheirTitlesPartsAndNumbersFromTheText(t *testing.T) {
	a := sampleArticle()
	one, two, extra := a.chapters[0], a.chapters[1], a.appendices[0]
	if one.Title != "A" || one.ID != "a" || two.Kicker != "P & Q" || two.Number != "2" || extra.Number != "A" {
		t.Errorf("got %+v, %+v and %+v", one, two, extra)
	}
	if want := []heading{{"b", "B", "medium graduate"}}; !slices.Equal(one.Sections, want) ||
		want[0].HiddenAt() != "easy" || len(two.Sections) != 1 {
		t.Errorf("the sections are %v and %v", one.Sections, two.Sections)
	}
	if a.home.Next != one || two.Previous != one || two.Next != nil {
		t.Error("the main line should run from the home page to the last chapter")
	}
}

func TestLinksLeadToThePageThatHoldsTheirTarget(t *testing.T) {
	a := sampleArticle()
	held := placesIn(a.inOrder()...)
	got := held.relink(`href="#a" href="#p" href="#f" href="#start" href="#gone"`, placesIn(a.chapters[1]))
	if want := `href="one.html" href="one.html#p" href="#f" href="index.html#start" href="#gone"`; got != want {
		t.Errorf("got %s", got)
	}
	if forwards := held.forwards(a.home); forwards["f"] != "two.html" || forwards["start"] != "" {
		t.Errorf("the home page forwards %v", forwards)
	}
}

func TestHandlerSendsThePolicyUnderAPrefix(t *testing.T) {
	handler := Handler(fstest.MapFS{"index.html": {}, "assets/a.wasm": {}}, "sub/path")
	for path, wantCaching := range map[string]string{"/sub/path/": "no-cache", "/sub/path/index.html": "no-cache",
		"/sub/path/assets/a.wasm": "immutable"} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		policy, caching := response.Header().Get("Content-Security-Policy"), response.Header().Get("Cache-Control")
		if response.Code != http.StatusOK || policy == "" || !strings.Contains(string(headersText()), policy) ||
			!strings.Contains(caching, wantCaching) {
			t.Errorf("%s: %d with %v", path, response.Code, response.Header())
		}
	}
}
