//go:build unix

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/study"
)

// The first release wrote the files in testdata/version1, and gave the answers below. Never rewrite either.
const version1 = "testdata/version1"

func TestVersionOneFilesGiveTheirOldAnswers(t *testing.T) {
	shareddata.NeedEqualBits(t)
	const training = "fly train --circuit synthetic --validation-courses 40 "
	const studying = "study dish-fixed-u --circuit synthetic --replicates 24 --effort 0.1 "
	for name, c := range map[string]struct{ line, want string }{
		"checkpoint": {"fly eval --checkpoint checkpoint.json --circuit synthetic --courses 50",
			"648f52f4ccdfcfd5"},
		"culture":        {"dish run --load culture.json --minutes 1", "f154538694793b3e"},
		"pg snapshot":    {training + "--decisions 400000 --out pg.json", "9504d839e8768fb0"},
		"cem snapshot":   {training + "--method cem --decisions 900000 --out cem.json", "186f6212314b8a89"},
		"study snapshot": {studying + "--out study.json", `"mean": 0.356459`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			if err := os.CopyFS(folder, os.DirFS(version1)); err != nil {
				t.Fatal(err)
			}
			said, err := lab(folder, c.line+" --json").CombinedOutput()
			if err != nil || !strings.Contains(string(said), c.want) {
				t.Errorf("want %s: %v: %s", c.want, err, said)
			}
			if strings.HasSuffix(name, "snapshot") && !strings.Contains(string(said), "Resuming at") {
				t.Error("it started afresh: a run's identity, which names its snapshot, must keep its JSON")
			}
		})
	}
}

func TestAVersionOneResultOpensWhole(t *testing.T) {
	path := filepath.Join(version1, "result.json")
	result, err := inputs.Read(path, func(data []byte) (result study.Result, err error) {
		err = jsonfile.Read(data, jsonfile.Result, &result)
		return result, err
	})
	if again, _ := json.Marshal(result); err != nil || string(again)+"\n" != contents(t, path) {
		t.Errorf("%v: it became %s", err, again)
	}
}
