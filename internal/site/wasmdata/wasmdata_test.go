package wasmdata

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	start = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" // and a memory of one page
	// "a" at 64, "bc" at 67 and "d" at 8192.
	scattered = start + "\x0b\x18\x03" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\xc3\x00\x0b\x02bc" +
		"\x00\x41\x80\xc0\x00\x0b\x01d"
	joined = start + "\x0b\x14\x02" + "\x00\x41\xc0\x00\x0b\x05a\x00\x00bc" + "\x00\x41\x80\xc0\x00\x0b\x01d"
)

func TestNearSegmentsJoinAndFarOnesStay(t *testing.T) {
	if got, err := Shrink([]byte(scattered)); err != nil || string(got) != joined {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Shrink([]byte(scattered[:len(scattered)-1])); err == nil {
		t.Error("a truncated module passed")
	}
}

func TestShrunkProgramStillRuns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "program.wasm")
	run := func(name string, args ...string) string {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	run("go", "build", "-o", path, "./testdata/program")
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = Shrink(module)
	}
	if err := errors.Join(err, os.WriteFile(path, module, 0o600)); err != nil {
		t.Fatal(err)
	}
	launcher := filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	if got, want := run("node", launcher, path), "1000 main.main.func1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzSegments(f *testing.F) {
	f.Add([]byte(scattered[len(start)+2:]))
	f.Fuzz(func(t *testing.T, section []byte) {
		if segments, err := read(section); err == nil {
			written := write(join(segments))
			if again, err := read(written); err != nil || !bytes.Equal(write(again), written) {
				t.Errorf("%q does not read back: %v", written, err)
			}
		}
	})
}
