package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The entry points. Browsers refuse modules from file://, so what a reader needs there is a classic script.
const (
	bootEntry   = "web/page/boot.ts"
	readerEntry = "web/page/reader.ts"
	mainEntry   = "web/page/main.ts"
	workerEntry = "web/engine/worker.ts"
	arcadeEntry = "web/arcade/main.ts"
	stylesEntry = "web/styles/site.css"
)

// A bundle is an entry point's address, and that of the styles it imports.
type bundle struct{ Address, Styles string }

type bundles struct {
	entries map[string]bundle
	// sources are the files that went in, relative to the checkout.
	sources []string
}

func (b *builder) bundle(context.Context) error {
	b.bundles.entries = map[string]bundle{}
	modules := []string{mainEntry, workerEntry}
	if b.Arcade != nil {
		modules = append(modules, arcadeEntry)
	}
	if err := b.addBundles(api.BuildOptions{EntryPoints: modules, Format: api.FormatESModule,
		Splitting: true}); err != nil {
		return err
	}
	return b.addBundles(api.BuildOptions{
		EntryPoints: []string{bootEntry, readerEntry, stylesEntry}, Format: api.FormatIIFE,
	})
}

func (b *builder) addBundles(options api.BuildOptions) error {
	options.EntryNames, options.ChunkNames, options.AssetNames = "[name]-[hash]", "[name]-[hash]", "[name]-[hash]"
	built, err := b.esbuild(options)
	if err != nil {
		return err
	}
	var meta struct {
		Inputs  map[string]json.RawMessage `json:"inputs"`
		Outputs map[string]struct {
			EntryPoint string `json:"entryPoint"`
			CSSBundle  string `json:"cssBundle"`
		} `json:"outputs"`
	}
	if err := json.Unmarshal([]byte(built.Metafile), &meta); err != nil {
		return err
	}
	b.bundles.sources = slices.AppendSeq(b.bundles.sources, maps.Keys(meta.Inputs))
	for _, file := range built.OutputFiles {
		b.Files[path.Join(assetsDir, filepath.Base(file.Path))] = file.Contents
	}
	for address, output := range meta.Outputs {
		if slices.Contains(options.EntryPoints, output.EntryPoint) {
			b.bundles.entries[output.EntryPoint] = bundle{address, output.CSSBundle}
		} else {
			delete(b.Files, output.CSSBundle) // a figure's styles are in its importer's already
		}
	}
	return nil
}

// esbuild bundles in memory, with the options that all our builds share.
func (b *builder) esbuild(options api.BuildOptions) (api.BuildResult, error) {
	root, err := filepath.Abs(b.Root)
	if err != nil {
		return api.BuildResult{}, err
	}
	options.AbsWorkingDir, options.Outdir, options.Bundle, options.Metafile = root, assetsDir, true, true
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	// web/tests/compatibility.test.mjs checks what esbuild cannot lower against the same browsers.
	options.Engines = []api.Engine{
		{Name: api.EngineChrome, Version: "123"}, {Name: api.EngineFirefox, Version: "128"},
		{Name: api.EngineSafari, Version: "16.4"}, {Name: api.EngineIOS, Version: "16.4"},
	}
	options.Loader = map[string]api.Loader{".woff2": api.LoaderFile}
	options.Plugins = []api.Plugin{b.figuresPlugin(root), modernFontsPlugin}
	built := api.Build(options)
	if len(built.Errors) > 0 {
		return built, errors.New(strings.Join(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}), ""))
	}
	return built, nil
}

// figuresPlugin provides "virtual:figures", which maps each figure's name to a function that imports it.
func (b *builder) figuresPlugin(root string) api.Plugin {
	module := "export default {"
	for _, name := range slices.Sorted(maps.Keys(b.figures)) {
		module += fmt.Sprintf("%q: () => import(%q),", name, "./"+b.figures[name])
	}
	module += "};"
	return api.Plugin{Name: "figures", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^virtual:figures$"},
			func(api.OnResolveArgs) (api.OnResolveResult, error) {
				return api.OnResolveResult{Path: "figures", Namespace: "virtual"}, nil
			})
		build.OnLoad(api.OnLoadOptions{Filter: "^figures$", Namespace: "virtual"},
			func(api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: &module, ResolveDir: root}, nil
			})
	}}
}

var oldFontSource = regexp.MustCompile(`,url\([^)]+\.(woff|ttf)\) format\("\w+"\)`)

// modernFontsPlugin leaves out the two older formats in which KaTeX repeats each font.
var modernFontsPlugin = api.Plugin{Name: "modern-fonts", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `katex\.min\.css$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		styles, err := os.ReadFile(file.Path)
		return api.OnLoadResult{
			Contents: new(oldFontSource.ReplaceAllString(string(styles), "")), Loader: api.LoaderCSS,
		}, err
	})
}}
