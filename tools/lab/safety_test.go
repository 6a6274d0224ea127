//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These tests try to lose work.

const (
	quickTraining = "fly train --circuit synthetic --validation-courses 8 --decisions 1 "
	slowTraining  = "fly train --circuit synthetic --validation-courses 8 --validate-every 1 --threads 1 "
)

func TestAnUnfinishedRunIsWrittenBesideAFinishedFile(t *testing.T) {
	for name, c := range map[string]struct{ first, long, opens string }{
		"fly": {quickTraining + "--out a.json", slowTraining + "--decisions 1e9 --out a.json",
			"fly eval --checkpoint "},
		"fly in place": {quickTraining + "--out a.json", slowTraining + "--decisions 1e9 --init a.json --out ./a.json",
			"fly eval --checkpoint "},
		"culture": {"dish run --minutes 1 --save a.json", "dish run --minutes 99999 --load a.json --save a.json",
			"dish run --minutes 1 --load "},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			output(t, lab(folder, c.first))
			finished, long := contents(t, folder, "a.json"), lab(folder, c.long)
			var said strings.Builder
			long.Stderr = &said
			stopOnceSaved(t, long, os.Interrupt)
			beside, _ := filepath.Glob(filepath.Join(folder, "a.unfinished-*.json"))
			if contents(t, folder, "a.json") != finished || len(beside) != 1 ||
				!strings.Contains(said.String(), filepath.Base(beside[0])) {
				t.Fatalf("it wrote %v, and said %s", beside, &said)
			}
			output(t, lab(folder, c.opens+filepath.Base(beside[0])))
		})
	}
}

func TestASnapshotIsNotResumedFromAnotherStart(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	const more = slowTraining + "--decisions 1500000 --init a.json --out a.json"
	output(t, lab(folder, quickTraining+"--initial-champion-sigma 1 --out a.json"))
	stopOnceSaved(t, lab(folder, more), os.Kill)
	output(t, lab(folder, quickTraining+"--initial-champion-sigma 1 --seed 2 --out a.json"))
	if said := says(t, lab(folder, more), "champion"); strings.Contains(said, "Resuming") {
		t.Error(said)
	}
}

func TestARepeatedSweepSkipsItsFinishedRuns(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	const sweep = slowTraining + "--sweep decisions=1,1500000 --out link.json"
	_ = os.Symlink("elsewhere.json", filepath.Join(folder, "link.json"))
	stopOnceThere(t, lab(folder, sweep), "link.decisions=1500000.json.*.resume", os.Kill)
	says(t, lab(folder, sweep), "Resuming at 100% from link.decisions=1.json", "decisions = 1500000")
	if left, _ := os.ReadDir(folder); len(left) != 3 {
		t.Errorf("the folder holds %v, and not the link and a file for each run", left)
	}
}

func TestAClosedPipeLosesNoFile(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	reader, writer, _ := os.Pipe()
	_ = reader.Close()
	defer writer.Close()
	command := lab(folder, "dish run --cultures 2 --minutes 1 --json --csv rows.csv")
	command.Stdout, command.Stderr = writer, writer
	if err := command.Run(); err != nil || strings.Count(contents(t, folder, "rows.csv"), "\n") != 3 {
		t.Errorf("it ended with %v", err)
	}
}

// A file in the cache folder's place stops even root from writing there.
func TestAStudyNeedsNoCache(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	put(t, folder, ".cache", "")
	put(t, folder, "Library", "")
	says(t, lab(folder, "study toy-noise --quick --sweep seed=1,2"), "cannot resume from here", "seed = 2")
}
