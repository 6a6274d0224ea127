package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// largeCircuit is the size in bytes above which a ready circuit is not stored unasked. The text needs the compass.
const largeCircuit = 250_000

// A release tells the service worker what to keep.
type release struct {
	Version string   `json:"version"`
	Assets  []string `json:"assets"`
	// Pages are the files whose names stay the same from release to release.
	Pages []string `json:"pages"`
	// Optional assets are kept only once they have been used.
	Optional []string `json:"optional"`
}

// addServiceWorker must come last, since the worker lists the other files.
func (b *builder) addServiceWorker(context.Context) error {
	current := release{Optional: []string{}}
	digest := sha256.New()
	for _, name := range b.Files.Names() {
		digest.Write([]byte(name))
		switch {
		case name == b.manifest.Arcade:
			current.Optional = append(current.Optional, name)
		case b.manifest.isReadyCircuit(name) && len(b.Files[name]) > largeCircuit:
			// Like any asset, it is kept if it is fetched.
		case strings.HasPrefix(name, assetsDir+"/"):
			current.Assets = append(current.Assets, name)
		default:
			current.Pages = append(current.Pages, name)
			digest.Write(b.Files[name])
		}
	}
	current.Version = fmt.Sprintf("%.5x", digest.Sum(nil))
	description, err := json.Marshal(current)
	if err != nil {
		return err
	}
	built, err := b.esbuild(api.BuildOptions{
		EntryPoints: []string{"web/offline/service-worker.ts"}, Format: api.FormatIIFE,
		Define: map[string]string{"RELEASE": string(description)},
	})
	if err != nil {
		return err
	}
	b.Files["service-worker.js"] = built.OutputFiles[0].Contents
	return nil
}
