package download

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func init() { firstPause = time.Millisecond }

var content = bytes.Repeat([]byte("0123456789"), 1000)

// host serves on loopback and records the Range header of each request.
type host struct {
	file   File
	path   string
	mutex  sync.Mutex
	ranges []string
}

func serve(t *testing.T, handle func(request int, w http.ResponseWriter, r *http.Request)) *host {
	h := &host{path: filepath.Join(t.TempDir(), "tables", "file")}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		h.ranges = append(h.ranges, r.Header.Get("Range"))
		request := len(h.ranges)
		h.mutex.Unlock()
		handle(request, w, r)
	}))
	t.Cleanup(server.Close)
	h.file = File{server.URL, fmt.Sprintf("%x", sha256.Sum256(content)), int64(len(content))}
	return h
}

func whole(_ int, w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func begin(w http.ResponseWriter, bytes int) {
	w.Header().Set("Content-Length", fmt.Sprint(len(content)))
	_, _ = w.Write(content[:bytes])
	w.(http.Flusher).Flush()
}

func (h *host) leave(t *testing.T, suffix string, data []byte) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(h.path), 0o755),
		os.WriteFile(h.path+suffix, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func (h *host) expectFile(t *testing.T, ranges ...string) {
	t.Helper()
	if err := Fetch(t.Context(), h.file, h.path, nil); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(h.path); !bytes.Equal(got, content) {
		t.Errorf("the file holds %d bytes that are not the content", len(got))
	}
	if _, err := os.Stat(h.path + ".part"); err == nil {
		t.Error("the partial file was left")
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !slices.Equal(h.ranges, ranges) {
		t.Errorf("requested ranges %q, want %q", h.ranges, ranges)
	}
}

func TestFetchReportsProgressAndAsksOnlyOnce(t *testing.T) {
	h := serve(t, whole)
	h.leave(t, ".part", content[:10])
	var done, total int64
	if err := Fetch(t.Context(), h.file, h.path, func(d, n int64) { done, total = d, n }); err != nil {
		t.Fatal(err)
	}
	if done != 10000 || total != 10000 {
		t.Errorf("progress ended at %d of %d", done, total)
	}
	h.expectFile(t, "bytes=10-")
}

func TestFetchResumesWhatWasLeft(t *testing.T) {
	for name, c := range map[string]struct {
		left   []byte
		ranges []string
	}{
		"nothing":     {nil, []string{""}},
		"a start":     {content[:4000], []string{"bytes=4000-"}},
		"everything":  {content, []string{"bytes=10000-"}},
		"other bytes": {[]byte("rubbish"), []string{"bytes=7-", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			h := serve(t, whole)
			h.leave(t, ".part", c.left)
			h.expectFile(t, c.ranges...)
		})
	}
}

func TestFetchResumesACutConnection(t *testing.T) {
	serve(t, func(request int, w http.ResponseWriter, r *http.Request) {
		if request == 1 {
			begin(w, 3000)
			panic(http.ErrAbortHandler)
		}
		whole(request, w, r)
	}).expectFile(t, "", "bytes=3000-")
}

func TestFetchResumesASilentConnection(t *testing.T) {
	defer func(usual time.Duration) { stallTimeout = usual }(stallTimeout)
	stallTimeout = time.Second
	serve(t, func(request int, w http.ResponseWriter, r *http.Request) {
		if request == 1 {
			begin(w, 3000)
			<-r.Context().Done()
			return
		}
		whole(request, w, r)
	}).expectFile(t, "", "bytes=3000-")
}

func TestFetchOutlastsABusyServerAndADroppedConnection(t *testing.T) {
	serve(t, func(request int, w http.ResponseWriter, r *http.Request) {
		switch request {
		case 1:
			panic(http.ErrAbortHandler)
		case 2:
			w.WriteHeader(http.StatusTooManyRequests)
		case 3:
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			whole(request, w, r)
		}
	}).expectFile(t, "", "", "", "")
}

func TestFetchGivesUpWhenItShould(t *testing.T) {
	for _, c := range []struct {
		status, requests int
		pause, want      string
	}{{500, maxFruitlessTries, "0", "500"}, {403, 1, "0", "403"}, {429, 1, "3600", "a pause of 1h"}} {
		h := serve(t, func(_ int, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", c.pause)
			w.WriteHeader(c.status)
		})
		err := Fetch(t.Context(), h.file, h.path, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(h.ranges) != c.requests {
			t.Errorf("%d: got %v after %d requests", c.status, err, len(h.ranges))
		}
	}
}

func TestFetchStartsAgainWhereRangesAreIgnored(t *testing.T) {
	h := serve(t, func(_ int, w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) })
	h.leave(t, ".part", content[:4000])
	h.expectFile(t, "bytes=4000-")
}

func TestFetchFailsByNameAndKeepsTheOldFile(t *testing.T) {
	for want, handle := range map[string]func(int, http.ResponseWriter, *http.Request){
		"wrong SHA-256": func(_ int, w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content[1:]) },
		"404":           func(_ int, w http.ResponseWriter, r *http.Request) { http.NotFound(w, r) },
		"was cut": func(_ int, w http.ResponseWriter,
			_ *http.Request) {
			begin(w, 5)
			panic(http.ErrAbortHandler)
		},
		"SHA-256: got": func(_ int, w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(content)
			}
		},
	} {
		h := serve(t, handle)
		h.leave(t, "", []byte("old"))
		if err := Fetch(t.Context(), h.file, h.path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
		if got, _ := os.ReadFile(h.path); string(got) != "old" {
			t.Errorf("%s: the old file now holds %.20q", want, got)
		}
	}
}
