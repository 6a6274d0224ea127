package site

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"maps"
	"path"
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
	// Pictures are the pixels of its canvases, which the markup calls picture-0 and so on.
	Pictures []struct {
		Width  int    `json:"width"`
		Height int    `json:"height"`
		Data   []byte `json:"data"`
	} `json:"pictures"`
	Error string `json:"error"`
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
	built, err := b.esbuild(api.BuildOptions{EntryPoints: []string{"web/kit/mount.ts"}, Format: api.FormatIIFE, GlobalName: "kit"})
	if err != nil {
		return nil, err
	}
	script := built.OutputFiles[slices.IndexFunc(built.OutputFiles, func(file api.OutputFile) bool { return path.Ext(file.Path) == ".js" })]
	files := maps.Clone(b.Files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return path.Ext(name) != ".json" && name != b.manifest.Engine && name != b.manifest.WasmExec
	})
	request := map[string]any{"manifest": b.manifest, "files": files, "script": string(script.Contents), "figures": tags}
	err = b.node(ctx, "stills.mjs", request, &stills)
	return stills, err
}

// withPictures saves a still's canvases as assets and returns its markup.
func (b *builder) withPictures(drawn still) (string, error) {
	markup := drawn.HTML
	for i, picture := range drawn.Pictures {
		var file bytes.Buffer
		pixels := &image.NRGBA{Pix: picture.Data, Stride: 4 * picture.Width, Rect: image.Rect(0, 0, picture.Width, picture.Height)}
		if err := png.Encode(&file, pixels); err != nil {
			return "", err
		}
		markup = strings.Replace(markup, fmt.Sprintf("url(picture-%d)", i), "url("+b.Files.addAsset("still.png", file.Bytes())+")", 1)
	}
	return markup, nil
}
