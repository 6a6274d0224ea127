package acquire

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

const measuredFile = "malecns/circuit.json"

type rig struct {
	Request
	log  strings.Builder
	hits atomic.Int32
}

// newRig is an empty checkout and a loopback server of the given file.
func newRig(t *testing.T, served []byte) *rig {
	t.Helper()
	r := &rig{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		r.hits.Add(1)
		_, _ = w.Write(served)
	}))
	t.Cleanup(server.Close)
	r.Request = Request{Checkout: t.TempDir(), URL: server.URL, Log: &r.log}
	return r
}

func (r *rig) expect(t *testing.T, choice, kind string, hits int32) {
	t.Helper()
	r.Choice = choice
	found, err := Circuit(t.Context(), r.Request)
	if err != nil {
		t.Fatal(err)
	}
	if found.Kind() != kind || r.hits.Load() != hits {
		t.Errorf("%q gave the %s circuit after %d requests; want %s after %d", choice, found.Kind(), r.hits.Load(),
			kind, hits)
	}
}

func custom(t *testing.T) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "custom.json")
	data, err := graph.Generate(99).Encode()
	if err := errors.Join(err, os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
	return path, data
}

func TestDownloadsOnceThenUsesTheCache(t *testing.T) {
	r := newRig(t, shareddata.Read(t, measuredFile))
	r.expect(t, "", "measured", 1)
	r.expect(t, "measured", "measured", 1)
	r.expect(t, "synthetic", "synthetic", 1)
}

func TestOnlyTheMeasuredFileIsCachedAndCommandsFindIt(t *testing.T) {
	customFile, _ := custom(t)
	r := newRig(t, nil)
	r.expect(t, shareddata.Path(t, measuredFile), "measured", 0)
	r.expect(t, customFile, "custom", 0)
	t.Chdir(filepath.Dir(r.cacheFile()))
	if found, err := inputs.Circuit(""); err != nil || found.Kind() != "measured" {
		t.Errorf("from inside the checkout: %v", err)
	}
}

func TestAWrongDownloadFallsBackAloudUnlessMeasuredIsRequired(t *testing.T) {
	_, data := custom(t)
	r := newRig(t, data)
	r.expect(t, "", "synthetic", 1)
	if log := r.log.String(); !strings.Contains(log, "synthetic") || !strings.Contains(log, "SHA-256") {
		t.Errorf("the log does not say what happened: %s", log)
	}
	r.Choice = "measured"
	if _, err := Circuit(t.Context(), r.Request); err == nil {
		t.Error("measured fell back")
	}
}

func TestAWrongCacheIsNeverCalledMeasured(t *testing.T) {
	_, data := custom(t)
	r := newRig(t, nil)
	r.URL = ""
	if err := errors.Join(os.Mkdir(filepath.Dir(r.cacheFile()), 0o755),
		os.WriteFile(r.cacheFile(), data, 0o644)); err != nil {
		t.Fatal(err)
	}
	r.expect(t, "", "synthetic", 0)
	if _, err := inputs.Cached(r.Checkout, ready.Fly); !errors.Is(err, inputs.ErrNoCircuit) {
		t.Errorf("got %v", err)
	}
}

func TestANamedFileThatIsMissingIsAnError(t *testing.T) {
	r := newRig(t, nil)
	r.Choice = "nowhere.json"
	if _, err := Circuit(t.Context(), r.Request); err == nil || !strings.HasPrefix(err.Error(), "nowhere.json: ") {
		t.Errorf("got %v", err)
	}
}

func TestAReadyCircuitIsDownloadedOnceOrCalledAbsent(t *testing.T) {
	compass, _ := ready.Find("compass")
	source := compass.Sources[0]
	r := newRig(t, shareddata.Read(t, source.Path))
	source.URL = r.URL
	compass.Sources = []ready.Source{source}
	find := func(mayDownload bool) *graph.Graph {
		return Ready(t.Context(), r.Request, []ready.Circuit{compass}, mayDownload)["compass"]
	}
	if find(false) != nil || r.hits.Load() != 0 || !strings.Contains(r.log.String(), "The compass circuit is absent") {
		t.Errorf("with downloading off, the log says %q", r.log.String())
	}
	if downloaded, cached := find(true), find(true); downloaded == nil || cached == nil || r.hits.Load() != 1 {
		t.Errorf("after %d requests, the log says %q", r.hits.Load(), r.log.String())
	}
	t.Chdir(r.Checkout)
	if found, err := inputs.Circuit("compass"); err != nil || !compass.Is(found) || found.Credit == "" {
		t.Errorf("from inside the checkout: %v", err)
	}
	if _, err := inputs.Circuit("worm"); !errors.Is(err, inputs.ErrAbsent) {
		t.Errorf("the worm gave %v", err)
	}
}
