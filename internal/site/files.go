package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
)

// assetsDir holds the files whose names carry a hash of their content.
const assetsDir = "assets"

// Files maps the site's relative addresses to their content.
type Files map[string][]byte

// Names lists the addresses alphabetically, which puts assets before the pages that need them.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

func (f Files) pages() []string {
	return slices.DeleteFunc(f.Names(), func(name string) bool { return path.Ext(name) != ".html" })
}

// addAsset stores content under a hashed name and returns its address. Empty content has none.
func (f Files) addAsset(name string, content []byte) string {
	if len(content) == 0 {
		return ""
	}
	extension := path.Ext(name)
	address := fmt.Sprintf(
		"%s/%s-%.5x%s",
		assetsDir,
		strings.TrimSuffix(name, extension),
		sha256.Sum256(content),
		extension,
	)
	f[address] = content
	return address
}

// Write brings dir up to date, and removes the assets of earlier builds.
func (f Files) Write(dir string) error {
	assets := filepath.Join(dir, assetsDir)
	if err := os.MkdirAll(assets, 0o755); err != nil {
		return err
	}
	for _, name := range f.Names() {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if old, err := os.ReadFile(file); err == nil && bytes.Equal(old, f[name]) {
			continue
		}
		if err := maybe.WriteFile(file, f[name], 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(assets)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if _, current := f[assetsDir+"/"+entry.Name()]; !current {
			if err := os.Remove(filepath.Join(assets, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
