// Package facts fills the article's numbers from result files, declared settings and the originals'
// cited figures, and checks the claims that the prose makes about them. docs/writing.md lists the fills.
package facts

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/study"
)

// Where the facts lie in a checkout.
const (
	ResultsDir    = "public/results"
	originalsFile = "web/article/originals.json"
)

// Facts is everything that the prose may quote.
type Facts struct {
	// Results is keyed by file name, without the extension.
	Results   map[string]study.Result
	Originals map[string]Original
}

// An Original is a figure from one of the two projects that this one follows.
type Original struct {
	Value  json.Number `json:"value"`
	Unit   string      `json:"unit,omitempty"`
	Source string      `json:"source"`
	Note   string      `json:"note"`
	// Rerun marks a figure measured by running the original's code.
	Rerun bool `json:"rerun,omitempty"`
	// Beside names our results that measure the same thing.
	Beside []string `json:"beside,omitempty"`
}

// Load reads the facts of a checkout.
func Load(root fs.FS) (*Facts, error) {
	facts := &Facts{Results: map[string]study.Result{}}
	data, err := fs.ReadFile(root, originalsFile)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &facts.Originals); err != nil {
		return nil, fmt.Errorf("%s: %w", originalsFile, err)
	}
	files, err := fs.Glob(root, ResultsDir+"/*.json")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if data, err = fs.ReadFile(root, file); err != nil {
			return nil, err
		}
		var result study.Result
		if err := jsonfile.Read(data, jsonfile.Result, &result); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		facts.Results[strings.TrimSuffix(path.Base(file), ".json")] = result
	}
	return facts, nil
}

// Names lists the results alphabetically.
func (f *Facts) Names() []string { return slices.Sorted(maps.Keys(f.Results)) }

// Beside indexes the originals' figures by the "study.condition.measure" that they stand next to, and
// reports the names that match no result.
func (f *Facts) Beside() (index map[string]Original, faults []error) {
	index = map[string]Original{}
	for _, key := range slices.Sorted(maps.Keys(f.Originals)) {
		original := f.Originals[key]
		for _, name := range original.Beside {
			found, err := f.find(name)
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: %s: %w", originalsFile, key, err))
				continue
			}
			index[found.name()] = Original{
				Value:  original.Value,
				Unit:   original.Unit,
				Source: original.Source,
				Note:   original.Note,
				Rerun:  original.Rerun,
			}
		}
	}
	return index, faults
}

func lookUp[T any](what, name string, known map[string]T) (T, error) {
	value, ok := known[name]
	if !ok {
		return value, setting.Unknown(what, name, slices.Sorted(maps.Keys(known)))
	}
	return value, nil
}
