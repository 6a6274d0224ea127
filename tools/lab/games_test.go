//go:build unix

package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/study/flystudy"
)

// mazeComparison reads what fly compare prints for the maze.
type mazeComparison struct {
	Rules      map[string]string
	A, B       mazeReport
	Difference flystudy.Comparison
}

func TestACircuitLearnsPongAndItsCheckpointKeepsToPong(t *testing.T) {
	folder := t.TempDir()
	output(t, lab(folder, "fly train --circuit synthetic --game pong --method imitate --decisions 20000 --gain 1 "+
		"--out pong.json"))
	var played gameReport
	_ = json.Unmarshal([]byte(output(t, lab(folder, "fly eval --checkpoint pong.json --json"))), &played)
	if played.Game != "pong" || played.Summary["returned"].Mean < 90 || played.Changed["gain"] != "1" {
		t.Errorf("it played %+v", played)
	}
	if text := output(t, lab(folder, "fly compare random pong.json --courses 50")); !strings.Contains(text,
		"Both play Pong") ||
		!strings.Contains(text, "Balls returned: -") {
		t.Errorf("the comparison is %s", text)
	}
	for command, want := range map[string]string{
		"fly eval --checkpoint pong.json --game maze":       "plays Pong",
		"fly compare pong.json greedy":                      "no greedy player for Pong",
		"fly compare pong.json looming --circuit synthetic": "one plays Pong and the other the maze",
		"fly eval --game arena --circuit synthetic":         "no readout is published for the arena",
		"fly eval --game pong --controller expert --ghost-rest-every 3": "--ghost-rest-every has no effect: it " +
			"belongs to the maze",
	} {
		if said, _ := lab(folder, command).CombinedOutput(); !strings.Contains(string(said), want) {
			t.Errorf("%s said %s", command, said)
		}
	}
}

func TestACheckpointFindsItsReadyCircuit(t *testing.T) {
	shareddata.Ready(t, "worm")
	checkout, file := shareddata.Checkout(), filepath.Join(t.TempDir(), "worm.json")
	output(t, lab(checkout, "fly train --circuit worm --method imitate --decisions 1 --out "+file))
	if text := output(t, lab(checkout, "fly eval --courses 2 --checkpoint "+file)); !strings.Contains(text, "worm") {
		t.Errorf("it said %s", text)
	}
}
