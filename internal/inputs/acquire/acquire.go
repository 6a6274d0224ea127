// Package acquire finds a build's circuits, downloading where it must.
//
//   - [Circuit] chooses the article's: a named file, else the cache, else one verified download, else the
//     synthetic one.
//   - [Ready] finds the ready circuits, and says which are absent.
package acquire

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/inputs/download"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// PublishedURL is the measured circuit at a fixed commit of Fly Maze.
var PublishedURL = ready.Fly.Sources[0].URL

const timeout = 15 * time.Second

// A Request says where to look.
type Request struct {
	// Choice is a file, "synthetic", "measured" (fail rather than fall back) or "".
	Choice   string
	Checkout string
	// URL is where to download from. With none, nothing is downloaded.
	URL string
	// Log is told of a download and of a fall back.
	Log io.Writer
}

// Circuit finds the circuit, and leaves the measured one in the cache.
func Circuit(ctx context.Context, request Request) (*graph.Graph, error) {
	if request.Choice == ready.Fly.Name {
		request.Choice = inputs.Measured
	}
	if request.Choice != "" && request.Choice != inputs.Measured {
		return request.named()
	}
	if cached, err := inputs.Cached(request.Checkout, ready.Fly); err == nil {
		return cached, nil
	}
	err := request.download(ctx)
	switch {
	case err == nil:
		return inputs.Cached(request.Checkout, ready.Fly)
	case request.Choice == inputs.Measured:
		return nil, fmt.Errorf("the measured circuit is required, but %w; give its file as CIRCUIT=FILE", err)
	}
	fmt.Fprintf(request.Log, "Using the synthetic circuit in place of the measured one: %v.\n", err)
	return graph.Synthetic(), nil
}

func (r Request) cacheFile() string { return filepath.Join(r.Checkout, inputs.CacheFile) }

func (r Request) named() (*graph.Graph, error) {
	named, err := inputs.Circuit(r.Choice)
	if err == nil {
		err = named.Playable()
	}
	if err != nil || named.Digest() != graph.MeasuredDigest {
		return named, err
	}
	data, err := os.ReadFile(r.Choice)
	if err != nil {
		return nil, err
	}
	return named, store(r.cacheFile(), data)
}

func store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return outfile.WriteBytes(path, data)
}

func (r Request) download(ctx context.Context) error {
	if r.URL == "" {
		return errors.New("it is not in the cache and downloading is off")
	}
	fmt.Fprintf(r.Log, "Downloading the measured circuit from %s\n", r.URL)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	file := download.File{URL: r.URL, SHA256: graph.MeasuredFileSHA256, MaxBytes: jsonfile.MaxBytes}
	if err := download.Fetch(ctx, file, r.cacheFile(), nil); err != nil {
		return fmt.Errorf("the download failed (%w)", err)
	}
	return nil
}
