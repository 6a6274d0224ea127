//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// These tests run the real programs, natively and under Node.

var programs string

func TestMain(m *testing.M) {
	programs, _ = os.MkdirTemp("", "lab")
	status := m.Run()
	_ = os.RemoveAll(programs)
	os.Exit(status)
}

func builder(name string, env ...string) func() string {
	return sync.OnceValue(func() string {
		build := exec.CommandContext(context.Background(), "go", "build", "-o", filepath.Join(programs, name), ".")
		build.Env = append(os.Environ(), env...)
		if output, err := build.CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v: %s", err, output))
		}
		return filepath.Join(programs, name)
	})
}

var nativeLab, wasmLab = builder("lab"), builder("lab.wasm", "GOOS=js", "GOARCH=wasm")

// Each processor is one that the tests' own machine is unlikely to have: AVX without AVX2, and fused multiply-add.
var processors = map[string]struct {
	arch, emulator string
	program        func() string
}{
	"SandyBridge": {"amd64", "qemu-x86_64 -cpu SandyBridge", nativeLab},
	"arm64":       {"", "qemu-aarch64", builder("lab-arm64", "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")},
}

// lab prepares a command line to run in a folder, which is also its home.
func lab(folder, line string, env ...string) *exec.Cmd {
	command := exec.CommandContext(context.Background(), nativeLab(), strings.Fields(line)...)
	command.Dir, command.Env = folder, append([]string{"HOME=" + folder}, env...)
	return command
}

func underNode(t *testing.T, folder, line string) *exec.Cmd {
	t.Helper()
	root, err := exec.CommandContext(context.Background(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	command := exec.CommandContext(context.Background(), "node",
		append([]string{"--stack-size=8192", runner, wasmLab()}, strings.Fields(line)...)...)
	command.Dir, command.Env = folder, []string{"HOME=" + folder}
	return command
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", command.Args, err, &stderr)
	}
	return string(stdout)
}

func contents(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func put(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// says runs a command that must succeed, and checks that its stdout and stderr hold each of some texts.
func says(t *testing.T, command *exec.Cmd, wanted ...string) string {
	t.Helper()
	said, err := command.CombinedOutput()
	for _, want := range wanted {
		if err != nil || !strings.Contains(string(said), want) {
			t.Errorf("%v: want %q: %v: %s", command.Args[1:], want, err, said)
		}
	}
	return string(said)
}
