//go:build unix

package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
)

const smallAudit = "audit --circuit synthetic --game pong --replicates 2 --decisions 2000 --courses 10 " +
	"--validation-courses 4 --gains 0.7,1.4 --only rewired,none"

func TestAnAuditsCommandReproducesItOnAnyThreads(t *testing.T) {
	folder := t.TempDir()
	text := output(t, lab(folder, smallAudit+" --threads 1 --out audit.json --nulls nulls"))
	var result study.Result
	if err := json.Unmarshal([]byte(contents(t, folder, "audit.json")), &result); err != nil {
		t.Fatal(err)
	}
	if result.Study.Measures[0].Name != "returned" || result.Finding("rewired").Verdict == "" ||
		!strings.Contains(text, "Verdict: ") {
		t.Errorf("it printed %s", text)
	}
	output(t, lab(folder, strings.TrimPrefix(result.Command, "lab ")+" --threads 3 --out again.json"))
	if contents(t, folder, "again.json") != contents(t, folder, "audit.json") {
		t.Errorf("%s gave another result", result.Command)
	}
	exported, err := graph.Parse([]byte(contents(t, folder, "nulls", "rewired.seed=2.json")))
	if err != nil || exported.Digest() != graph.Synthetic().Null(graph.Rewired, 2).Digest() {
		t.Errorf("the exported null graph is not the audit's: %v", err)
	}
}

func TestAnAuditSweepsAndNamesWhatItCannotUse(t *testing.T) {
	folder := t.TempDir()
	output(t, lab(folder, smallAudit+" --sweep cellNoise=0..0.1:0.1 --sweep leak=0.3,0.5 --out a.json"))
	if files, _ := filepath.Glob(filepath.Join(folder, "a.*.json")); len(files) != 4 {
		t.Errorf("the sweep wrote %v", files)
	}
	for flags, want := range map[string]string{
		"--sense-seed 3": "--sense-seed has no effect: each replicate draws its own", "--gain 1": "gain or gains",
		"--only rewird": `"rewired"`, "--out x.json --csv x.json": "x.json",
	} {
		if said, _ := lab(folder, smallAudit+" "+flags).CombinedOutput(); !strings.Contains(string(said), want) {
			t.Errorf("with %s it said %s", flags, said)
		}
	}
}
