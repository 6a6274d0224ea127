package site

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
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
		"lesson.html": []byte(`<a href="index.html?figure=a&alone#a"></a><a href="gone.html"></a>`),
	})
	want := `index.html: the id "a" is used twice
index.html: the link "#b" leads nowhere
lesson.html: the link "gone.html" leads nowhere`
	if got := errors.Join(faults...); got == nil || got.Error() != want {
		t.Errorf("got %v", got)
	}
}

func TestOutlineNestsSectionsAndKeepsTheirLevels(t *testing.T) {
	parts := outline(
		`<h2 id="p">P</h2><h3 id="a"><em>A</em></h3><div data-levels="easy"><h3 id="b">B</h3></div><h2 id="q">Q</h2>`,
	)
	if len(parts) != 2 || len(parts[0].Sections) != 2 || parts[0].Sections[0].Text != "<em>A</em>" ||
		parts[0].Sections[1].Levels != "easy" {
		t.Errorf("got %+v", parts)
	}
}

func TestHandlerSendsThePolicyUnderAPrefix(t *testing.T) {
	handler := Handler(fstest.MapFS{"index.html": {}, "assets/a.wasm": {}}, "sub/path")
	for path, wantCaching := range map[string]string{"/sub/path/": "no-cache", "/sub/path/index.html": "no-cache", "/sub/path/assets/a.wasm": "immutable"} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		policy, caching := response.Header().Get("Content-Security-Policy"), response.Header().Get("Cache-Control")
		if response.Code != http.StatusOK || policy == "" || !strings.Contains(string(headersText()), policy) ||
			!strings.Contains(caching, wantCaching) {
			t.Errorf("%s: %d with %v", path, response.Code, response.Header())
		}
	}
}
