package acquire

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/inputs/download"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// Ready finds ready circuits by name, and leaves them in the cache: from the cache or the shared data beside the
// checkout, else by one verified download if that is allowed. Log is told of each that is absent.
func Ready(ctx context.Context, r Request, circuits []ready.Circuit, mayDownload bool) map[string]*graph.Graph {
	// One allowance for all, so that a network which hangs holds a build up only once.
	downloads, cancel := context.WithTimeout(ctx, 2*timeout)
	defer cancel()
	found := map[string]*graph.Graph{}
	for _, circuit := range circuits {
		made, err := inputs.Ready(r.Checkout, circuit)
		if err != nil {
			made, err = circuit.Build(ctx, func(source ready.Source) ([]byte, error) {
				if !mayDownload {
					return nil, errors.New("it is not in the cache and downloading is off")
				}
				return r.fetch(downloads, source)
			})
		}
		if err != nil {
			fmt.Fprintf(r.Log, "The %s circuit is absent: %v.\n", circuit.Name, err)
			continue
		}
		found[circuit.Name] = made
		file, err := made.Encode()
		if err == nil {
			err = store(inputs.CachePath(r.Checkout, circuit), file)
		}
		if err != nil {
			fmt.Fprintf(r.Log, "The %s circuit is not in the cache: %v.\n", circuit.Name, err)
		}
	}
	return found
}

func (r Request) fetch(ctx context.Context, source ready.Source) ([]byte, error) {
	fmt.Fprintf(r.Log, "Downloading %s\n", source.URL)
	kept := filepath.Join(r.Checkout, ".cache", "downloads", path.Base(source.Path))
	file := download.File{URL: source.URL, SHA256: source.SHA256, MaxBytes: jsonfile.MaxBytes}
	if err := download.Fetch(ctx, file, kept, nil); err != nil {
		return nil, err
	}
	return os.ReadFile(kept)
}
