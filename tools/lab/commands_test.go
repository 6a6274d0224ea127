//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
)

func TestBadInputGetsOneLineThatNamesIt(t *testing.T) {
	folder := t.TempDir()
	output(t, lab(folder, "dish run --cultures 1 --minutes 0.1 --save culture.json"))
	output(t, lab(folder, "fly train --circuit synthetic --decisions 1 --validation-courses 1 --out fly.json"))
	circuit, _ := graph.Synthetic().Encode()
	put(t, folder, "circuit.json", string(circuit))
	put(t, folder, "fly.seed=1.json", contents(t, folder, "fly.json"))
	for line, want := range map[string]string{
		"fly evl":                                         `did you mean "eval"`,
		"fly eval":                                        "make circuit",
		"fly eval --coarses 3":                            `did you mean "--courses"`,
		"fly eval --courses 0":                            "courses must be from 1",
		"fly eval --set ghostChas=1":                      `did you mean "ghostChase"`,
		"fly eval --sweep temperature=0,hot":              "temperature must be a number",
		"fly eval --checkpoint culture.json":              "this is a saved culture",
		"fly eval --checkpoint absent.json":               "absent.json",
		"fly eval --checkpoint fly.json --senses classic": "its own looming senses",
		"fly eval --circuit fly.json":                     "this is a fly checkpoint",
		"fly eval --circuit synthetic --csv no/such.csv":  "cannot write no/such.csv",
		"fly train --circuit synthetic":                   "out",
		"fly train --init fly.json --hidden 3 --out x":    "cannot continue",
		"study fly-benchmrk":                              `did you mean "fly-benchmark"`,
		"study dish-feedback --set densty=1":              `did you mean "density"`,

		"fly eval --checkpoint fly.json --csv ./fly.json":                "would be overwritten",
		"fly compare greedy fly.json --csv fly.json":                     "would be overwritten",
		"fly train --init fly.json --out b.json --csv b.json":            "would be overwritten",
		"fly train --init fly.json --out fly.json --csv fly.json":        "would be overwritten",
		"fly train --circuit circuit.json --out circuit.json":            "would be overwritten",
		"fly train --init fly.seed=1.json --out fly.json --sweep seed=1": "would be overwritten",
		"dish run --load culture.json --weights ./culture.json":          "would be overwritten",
		"dish run --metrics m.csv --csv m.csv":                           "would be overwritten",
		"study toy-noise --out r.json --csv r.json":                      "would be overwritten",

		"fly eval --checkpoint=":                             "it is empty",
		"fly eval --csv a.csv --csv b.csv":                   "given twice",
		"fly eval --courses 1 --set courses=2":               "given twice",
		"fly eval --ghost-chase 1,1,1 --ghost-chase 0,0,0":   "given twice",
		"dish run --seed 1 --sweep seed=2,3":                 "given twice",
		"study dish-dose --set a-minus=1 --set aMinus=2":     "given twice",
		"dish run --sweep seed=1..1e9":                       "limited to",
		"dish run --sweep seed=1..200 --sweep minutes=1..99": "limited to",
		"dish run --sweep density=0.1..0.9":                  "needs a step",
		"dish run --sweep density=0..1:0":                    "above 0",
		"dish run --sweep density=0..inf":                    "a range is written",
		"dish run --minutes 9999 --sweep lesions=C,Q":        "Q",
	} {
		var stderr bytes.Buffer
		command := lab(folder, line)
		command.Stderr = &stderr
		stdout, err := command.Output()
		if message := stderr.String(); err == nil || len(stdout) > 0 || strings.Count(message, "\n") != 1 ||
			!strings.Contains(message, want) {
			t.Errorf("%s: %v, %q, want %q", line, err, message, want)
		}
	}
}

func TestSweepsCompareAndRows(t *testing.T) {
	folder := t.TempDir()
	var swept struct {
		Runs []struct{ Result struct{ Temperature float64 } }
	}
	_ = json.Unmarshal([]byte(output(t, lab(folder, "fly eval --circuit synthetic --courses 5 --sweep "+
		"temperature=0,2 --csv rows.csv --trace trace.csv --json"))), &swept)
	if rows := contents(t, folder, "rows.csv"); len(swept.Runs) != 2 || swept.Runs[1].Result.Temperature != 2 ||
		strings.Count(rows, "\n") != 11 ||
		!strings.HasPrefix(rows, "swept_temperature,course,status") ||
		!strings.Contains(contents(t, folder, "trace.temperature=2.csv"), "h_160") {
		t.Errorf("the sweep gave %+v and %s", swept, rows)
	}
	var compared mazeComparison
	_ = json.Unmarshal([]byte(output(t,
		lab(folder, "fly compare looming greedy --circuit synthetic --courses 200 --json"))), &compared)
	d := compared.Difference
	if !d.ClearedPoints.Detectable || d.OnlyA-d.OnlyB != compared.A.Cleared-compared.B.Cleared ||
		d.ClearedPoints.Mean != float64(d.OnlyA-d.OnlyB)/2 {
		t.Errorf("the comparison is %+v", d)
	}
	if listed := strings.Fields(output(t, lab(folder, "study --list"))); !slices.Equal(listed, study.Names()) {
		t.Errorf("the studies are %v", listed)
	}
}

// stopOnceSaved starts a command and sends it a signal as soon as it has a snapshot on disk.
func stopOnceSaved(t *testing.T, command *exec.Cmd, signal os.Signal) {
	t.Helper()
	stopOnceThere(t, command, "*.resume", signal)
}

func stopOnceThere(t *testing.T, command *exec.Cmd, pattern string, signal os.Signal) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case err := <-done:
			t.Fatalf("it ended before saving a snapshot: %v", err)
		case <-time.After(5 * time.Millisecond):
		}
		if saved, _ := filepath.Glob(filepath.Join(command.Dir, pattern)); len(saved) > 0 {
			_ = command.Process.Signal(signal)
			if <-done == nil {
				t.Fatal("it ended before the signal")
			}
			return
		}
	}
}

func TestStoppedRunsResumeToTheSameResult(t *testing.T) {
	const training = "fly train --circuit synthetic --decisions 1500000 --validate-every 1 --validation-courses 8 " +
		"--threads 1 --out out.json"
	for name, c := range map[string]struct {
		line   string
		signal os.Signal
	}{
		"Ctrl-C": {training, os.Interrupt}, "killed": {training, os.Kill},
		"study": {"study fly-temperature --circuit synthetic --threads 1 --out out.json", os.Kill},
		"dish":  {"dish run --minutes 1500 --save out.json", os.Kill},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			whole, broken := t.TempDir(), t.TempDir()
			output(t, lab(whole, c.line))
			stopOnceSaved(t, lab(broken, c.line), c.signal)
			if c.signal == os.Interrupt {
				output(t, lab(broken, "fly eval --checkpoint out.json --courses 1")) // the champion was kept
			}
			resumed, err := lab(broken, c.line).CombinedOutput()
			left, _ := filepath.Glob(filepath.Join(broken, "*out.json?*"))
			if err != nil || !bytes.Contains(resumed, []byte("Resuming at")) || len(left) > 0 ||
				contents(t, broken, "out.json") != contents(t, whole, "out.json") {
				t.Errorf("it did not resume to the same file: %v, %v, %s", err, left, resumed)
			}
		})
	}
}

// A limit on file size fails a write part-way, as a full disk does.
func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	folder := t.TempDir()
	_ = os.WriteFile(filepath.Join(folder, "fly.json"), []byte("precious"), 0o644)
	command := exec.CommandContext(t.Context(), "sh", "-c",
		`trap '' XFSZ; ulimit -f 1; exec "$0" fly train --circuit synthetic `+
			`--decisions 1 --validation-courses 1 --out fly.json`, nativeLab())
	command.Dir = folder
	message, err := command.CombinedOutput()
	if files, _ := os.ReadDir(folder); err == nil || !bytes.Contains(message, []byte("cannot write fly.json")) ||
		contents(t, folder, "fly.json") != "precious" || len(files) != 1 {
		t.Errorf("%v: %s left %v", err, message, files)
	}
}
