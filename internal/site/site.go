// Package site builds the static site from a checkout, and serves and archives it.
package site

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/site/facts"
)

// Options says what to build from.
type Options struct {
	// Root is the checkout, with its npm packages installed.
	Root string
	// URL is where the site will be served, if known. Link previews and the citation need it.
	URL string
	// Engine holds the engine's WebAssembly modules, by name.
	Engine map[string]Module
	// Arcade is the arcade's WebAssembly. Without it there is no arcade page.
	Arcade []byte
	// Circuit is a circuit file, and CircuitKind is "measured", "synthetic" or "custom".
	Circuit     []byte
	CircuitKind string
	// Ready holds the ready circuits that are at hand, by name.
	Ready map[string]*graph.Graph
	// Checkpoint is a readout for a custom circuit, and Pathway an escape graph. Either may be empty.
	Checkpoint, Pathway []byte
}

// A Module is one part of the engine.
type Module struct {
	Code []byte
	// Offer tells the page, as JSON, which names the module answers to.
	Offer any
}

// A Site is a finished build.
type Site struct {
	Files Files
	// Faults are mistakes in the text, such as a missing name or an untrue claim. They are marked on the pages.
	Faults []error
	// Warnings name the figures that work but have no still picture.
	Warnings []error
}

type builder struct {
	Options
	Site
	source   fs.FS
	goRoot   string
	facts    *facts.Facts
	figures  map[string]string // name → source file
	bundles  bundles
	manifest manifest
	tables   map[string]string // result → address of its CSV
	notices  []notice
	// checkpoints maps the names in public/checkpoints to their addresses.
	checkpoints map[string]string
	// readingOrder lists the addresses of the article's pages.
	readingOrder []string
}

// Build makes the site in memory.
func Build(ctx context.Context, options Options) (*Site, error) {
	if len(options.Engine) == 0 {
		return nil, errors.New("there is no engine module: run make")
	}
	b := &builder{Options: options, Site: Site{Files: Files{}}, source: os.DirFS(options.Root)}
	for _, step := range []func(context.Context) error{
		b.findSources, b.bundle, b.addData, b.addCheckpoints, b.addNotices, b.addPictures, b.addPages, b.addStills,
		b.proofread, b.addServiceWorker,
	} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	b.Files[headersFile] = headersText()
	return &b.Site, nil
}
