package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/small-brains/small-brains/internal/site/facts"
)

func (b *builder) findSources(ctx context.Context) error {
	goRoot, err := b.run(ctx, nil, nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	b.goRoot = strings.TrimSpace(string(goRoot))
	b.figures = map[string]string{}
	for _, file := range b.glob("web/figures/*.ts") {
		b.figures[strings.TrimSuffix(path.Base(file), ".ts")] = file
	}
	for _, file := range b.glob("web/figures/*/index.ts") {
		b.figures[path.Base(path.Dir(file))] = file
	}
	b.facts, err = facts.Load(b.source)
	return err
}

func (b *builder) glob(pattern string) []string {
	files, _ := fs.Glob(b.source, pattern) // only a malformed pattern fails
	return files
}

// run runs a program in the checkout and returns its output.
func (b *builder) run(
	ctx context.Context,
	input []byte,
	env []string,
	program string,
	arguments ...string,
) ([]byte, error) {
	command := exec.CommandContext(ctx, program, arguments...)
	var complaint bytes.Buffer
	command.Dir, command.Env, command.Stdin, command.Stderr = b.Root, append(
		os.Environ(),
		env...), bytes.NewReader(
		input,
	), &complaint
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", program, arguments[0], err, complaint.String())
	}
	return output, nil
}

// node passes JSON through a script of web/build.
func (b *builder) node(ctx context.Context, script string, request, reply any) error {
	input, err := json.Marshal(request)
	if err != nil {
		return err
	}
	output, err := b.run(ctx, input, nil, "node", filepath.Join("web", "build", script))
	if err != nil {
		return err
	}
	return json.Unmarshal(output, reply)
}
