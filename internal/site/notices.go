package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "licences.txt"

var (
	npmPackageDir = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)
	licenceName   = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)
)

// A notice names other people's code or type that is in the site's files.
type notice struct{ Name, Version, dir string }

// addNotices gathers the licences of the Go modules linked into the WebAssembly and the npm packages bundled.
func (b *builder) addNotices(ctx context.Context) error {
	modules, err := b.goModules(ctx)
	if err != nil {
		return err
	}
	packages, err := b.npmPackages()
	if err != nil {
		return err
	}
	b.notices = slices.Concat(modules, packages)
	slices.SortFunc(b.notices, func(a, b notice) int { return cmp.Compare(a.Name, b.Name) })
	b.notices = slices.Compact(b.notices)

	// The byte-order mark tells browsers the encoding on hosts that send none.
	text := []byte("\uFEFF")
	for _, n := range append([]notice{{Name: "Small Brains", dir: b.Root}}, b.notices...) {
		licences, err := n.licences()
		if err != nil {
			return err
		}
		text = fmt.Appendf(
			text,
			"%[1]s\n%[2]s %[3]s\n%[1]s\n\n%[4]s\n",
			strings.Repeat("=", 72),
			n.Name,
			n.Version,
			licences,
		)
	}
	b.Files[noticesFile] = text
	return nil
}

func (n notice) licences() ([]byte, error) {
	entries, err := os.ReadDir(n.dir)
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(n.dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			all = append(append(all, text...), '\n')
		}
	}
	if all == nil {
		return nil, fmt.Errorf("%s has no licence file in %s", n.Name, n.dir)
	}
	return all, nil
}

func (b *builder) goModules(ctx context.Context) ([]notice, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}"
	programs := []string{"./wasm/engine"}
	if b.Arcade != nil {
		programs = append(programs, "./wasm/arcade")
	}
	list, err := b.run(
		ctx,
		nil,
		[]string{"GOOS=js", "GOARCH=wasm"},
		"go",
		append([]string{"list", "-deps", "-f", format}, programs...)...)
	notices := []notice{{Name: "Go", dir: b.goRoot}}
	for line := range strings.Lines(string(list)) {
		if fields := strings.SplitN(strings.TrimSpace(line), " ", 3); len(fields) == 3 {
			notices = append(notices, notice{fields[0], fields[1], fields[2]})
		}
	}
	return notices, err
}

func (b *builder) npmPackages() ([]notice, error) {
	var notices []notice
	for _, source := range b.bundles.sources {
		if dir := npmPackageDir.FindString(source); dir != "" {
			n := notice{dir: filepath.Join(b.Root, dir)}
			description, err := os.ReadFile(filepath.Join(n.dir, "package.json"))
			if err != nil {
				return nil, err
			}
			var published struct{ Name, Version string }
			if err := json.Unmarshal(description, &published); err != nil {
				return nil, err
			}
			n.Name, n.Version = published.Name, published.Version
			notices = append(notices, n)
		}
	}
	return notices, nil
}
