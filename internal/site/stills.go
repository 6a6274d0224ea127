package site

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// emptyStill matches a figure as package prose writes it, up to the inside of its still.
var emptyStill = regexp.MustCompile(`(<figure [^>]*>)<div class="figure-stage"><div class="figure-still" inert>`)

// A still is a figure's first frame, as web/build/stills.mjs draws it.
type still struct {
	HTML string `json:"html"`
	// Pictures are its charts and canvases, which the markup calls picture-0 and so on.
	Pictures []picture `json:"pictures"`
	Error    string    `json:"error"`
}

// A picture is either SVG or RGBA pixels.
type picture struct {
	SVG    string `json:"svg"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Data   []byte `json:"data"`
}

// addStills fills each figure's stage with what the figure itself first draws.
func (b *builder) addStills(ctx context.Context) error {
	figures := map[string]string{} // opening tag → still
	for _, name := range b.Files.pages() {
		for _, match := range emptyStill.FindAllSubmatch(b.Files[name], -1) {
			figures[string(match[1])] = ""
		}
	}
	tags := slices.Sorted(maps.Keys(figures))
	stills, err := b.drawStills(ctx, tags)
	if err != nil {
		return err
	}
	for i, drawn := range stills {
		if drawn.Error != "" {
			b.Warnings = append(b.Warnings, fmt.Errorf("no still for %s: %s", tags[i], drawn.Error))
		} else if figures[tags[i]], err = b.withPictures(drawn); err != nil {
			return err
		}
	}
	for _, name := range b.Files.pages() {
		b.Files[name] = []byte(emptyStill.ReplaceAllStringFunc(string(b.Files[name]), func(opening string) string {
			return opening + figures[emptyStill.FindStringSubmatch(opening)[1]]
		}))
	}
	return nil
}

func (b *builder) drawStills(ctx context.Context, tags []string) (stills []still, err error) {
	if len(tags) == 0 {
		return nil, nil
	}
	built, err := b.esbuild(api.BuildOptions{
		EntryPoints: []string{"web/kit/mount.ts", "web/build/chart-picture.css"}, Format: api.FormatIIFE,
		GlobalName: "kit",
	})
	if err != nil {
		return nil, err
	}
	outputs := map[string]string{}
	for _, file := range built.OutputFiles {
		outputs[filepath.Base(file.Path)] = string(file.Contents)
	}
	files := maps.Clone(b.Files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		isEngine := path.Ext(name) == ".wasm" && name != b.manifest.Arcade
		return path.Ext(name) != ".json" && !isEngine && name != b.manifest.WasmExec
	})
	request := map[string]any{
		"manifest": b.manifest, "files": files, "figures": tags,
		"script": outputs["mount.js"], "chartStyles": outputs["chart-picture.css"],
	}
	err = b.node(ctx, "stills.mjs", request, &stills)
	return stills, err
}

// withPictures saves a still's pictures as assets and returns its markup.
func (b *builder) withPictures(drawn still) (string, error) {
	markup := drawn.HTML
	for i, p := range drawn.Pictures {
		file, extension := bytes.NewBufferString(p.SVG), ".svg"
		if p.SVG == "" {
			extension = ".png"
			if err := png.Encode(file,
				&image.NRGBA{Pix: p.Data, Stride: 4 * p.Width, Rect: image.Rect(0, 0, p.Width, p.Height)}); err != nil {
				return "", err
			}
		}
		address := b.Files.addAsset("still"+extension, file.Bytes())
		markup = strings.Replace(markup, fmt.Sprintf("url(picture-%d)", i), "url("+address+")", 1)
	}
	return markup, nil
}
