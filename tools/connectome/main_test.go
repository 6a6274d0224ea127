package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

func run(t *testing.T, line string) (string, error) {
	var out bytes.Buffer
	command := rootCommand()
	command.SetArgs(strings.Fields(line))
	command.SetOut(&out)
	command.SetErr(new(bytes.Buffer))
	err := command.ExecuteContext(t.Context())
	return out.String(), err
}

func expect(t *testing.T, line, want string) string {
	t.Helper()
	out, err := run(t, line)
	if err != nil || !strings.Contains(out, want) {
		t.Fatalf("connectome %s: got %.600q and %v, want %q", line, out, err, want)
	}
	return out
}

func expectFault(t *testing.T, line, want string) {
	t.Helper()
	if _, err := run(t, line); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("connectome %s: got %v, want %q", line, err, want)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// mirror serves generated tables on loopback, and has them taken for the published ones.
func mirror(t *testing.T) (url string) {
	published, folder := malecns.Releases, malecnstest.Shaped(0.005).Write(t, malecnstest.Feather)
	t.Cleanup(func() { malecns.Releases = published })
	routes := http.NewServeMux()
	for i, release := range published {
		path := filepath.Join(folder, release.Table+".feather")
		data := read(t, path)
		malecns.Releases[i].Bytes, malecns.Releases[i].SHA256 = int64(len(data)), fmt.Sprintf("%x", sha256.Sum256(data))
		routes.HandleFunc("/"+release.FileName(),
			func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) })
	}
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL
}

func TestFromDownloadToExport(t *testing.T) {
	url := mirror(t)
	t.Chdir(t.TempDir())
	expectFault(t, "extract --out c.json", "connectome download")
	expect(t, "download --from "+url, "")
	expect(t, "extract --out out/c.json", "custom circuit: 160 cells")
	if manifest := read(t, "out/c.manifest.json"); bytes.Count(manifest, []byte(`"published": true`)) != 3 {
		t.Errorf("the manifest is %s", manifest)
	}
	if err := os.WriteFile("large.json", []byte(expect(t, "recipe --scale 2", `"total": 64`)), 0o644); err != nil {
		t.Fatal(err)
	}
	expect(t, "extract --recipe large.json --out c2.json", "320 cells")
	expect(t, "pathway --min-contacts 3 --out p.json", "looming-to-giant-fibre edges")
	expect(t, "describe p.json --json", `"kind": "escape pathway"`)
	expect(t, "diff out/c.json out/c.json", "The digests are equal")
	expect(t, "diff out/c.json c2.json --json", `"same_digest": false`)
	expect(t, "export c2.json", "body_pre,body_post,weight")
	expect(t, "export p.json --out p.graphml", "")
	if !bytes.Contains(read(t, "p.graphml"), []byte(`<data key="giantFiber">true</data>`)) {
		t.Error("the GraphML marks no giant fibre")
	}

	before := read(t, "c2.json")
	for line, want := range map[string]string{
		"extract":                                      `"out" not set`,
		"extract --out out":                            "cannot write out",
		"extract --tables p.json --out c2.json":        "takes the folder",
		"extract --recipe out/c.json --out c2.json":    "c.json: this is a circuit, not an extraction recipe",
		"extract --recipe large.json --out large.json": "would be overwritten",
		"pathway --min-contacts 0 --out c2.json":       "at least 1",
		"export c2.json --out c2.json":                 "would be overwritten",
		"export c2.json --format dot":                  "edges or graphml",
		"describe large.json":                          "pass it to connectome extract --recipe",
		"recipe --scale 0":                             "the scale must be",
	} {
		expectFault(t, line, want)
	}
	if !bytes.Equal(read(t, "c2.json"), before) {
		t.Error("a failed command changed its output file")
	}
}

func TestDownloadInsistsOnTheDigests(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_,
			_ = w.Write([]byte("not the table"))
	}))
	defer server.Close()
	t.Chdir(t.TempDir())
	expectFault(t, "download --tables . --from "+server.URL, "wrong SHA-256")
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}
