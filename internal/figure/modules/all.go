//go:build !module

package modules

import (
	"bytes"
	"embed"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
)

// First is the module that the page loads first.
const First = "live"

//go:embed *.go
var sources embed.FS

// An Offer lists what the page must go to one module for.
type Offer struct {
	Exports  []string `json:"exports,omitempty"`
	Runs     []string `json:"runs,omitempty"`
	Settings []string `json:"settings,omitempty"`
}

// All returns each module's offer, by name. That of [First] is empty: it answers to whatever no other lists.
func All() (map[string]*Offer, error) {
	offers, offerOf := map[string]*Offer{}, map[string]*Offer{"api": {}}
	files, _ := fs.Glob(sources, "*.go") // only a malformed pattern fails
	for _, file := range files {
		name := strings.TrimSuffix(file, ".go")
		source, _ := sources.ReadFile(file)
		if !bytes.HasPrefix(source, []byte("//go:build !module || "+name+"\n")) {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
		if err != nil {
			return nil, err
		}
		offers[name] = &Offer{}
		for _, imported := range parsed.Imports {
			offerOf[path.Base(strings.Trim(imported.Path.Value, `"`))] = offers[name]
		}
	}
	declared := api.Declared()
	for _, kind := range []struct {
		signatures map[string]api.Signature
		list       func(*Offer) *[]string
	}{
		{declared.Exports, func(o *Offer) *[]string { return &o.Exports }},
		{declared.Runs, func(o *Offer) *[]string { return &o.Runs }},
		{declared.Settings, func(o *Offer) *[]string { return &o.Settings }},
	} {
		for _, name := range slices.Sorted(maps.Keys(kind.signatures)) {
			home := kind.signatures[name].Package
			if offerOf[home] == nil {
				return nil,
					fmt.Errorf("%s is exported by %s, which no file of internal/figure/modules imports", name, home)
			}
			*kind.list(offerOf[home]) = append(*kind.list(offerOf[home]), name)
		}
	}
	offers[First] = &Offer{}
	return offers, nil
}
