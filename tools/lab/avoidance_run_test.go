//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestAnAvoidanceCultureContinuesFromItsFile(t *testing.T) {
	dir := t.TempDir()
	for _, line := range []string{
		"--seed 7 --delay 15 --minutes 1 --save whole.json",
		"--seed 7 --delay 15 --minutes 0.5 --save halves.json",
		"--load halves.json --minutes 0.5 --save halves.json --weights weights.csv",
	} {
		output(t, lab(dir, "avoidance run "+line))
	}
	if contents(t, dir, "whole.json") != contents(t, dir, "halves.json") {
		t.Error("two halves differ from the whole")
	}
	if rows := strings.Count(contents(t, dir, "weights.csv"), "\n") - 1; rows != 9900 {
		t.Errorf("the table has %d synapses", rows)
	}
}
