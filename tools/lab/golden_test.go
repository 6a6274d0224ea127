//go:build unix

package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/shareddata"
)

var update = flag.Bool("update", false, "rewrite the golden data; raise num.Revision if a model changed")

const shortTraining = "fly train --circuit synthetic --out fly.json --validation-courses 40 --decisions 60000 "

const imitation = "fly train --circuit synthetic --out fly.json --validation-courses 8 --method imitate "

var goldenLines = map[string]string{
	"eval":         "fly eval --circuit synthetic --senses classic --courses 150",
	"eval-warm":    "fly eval --circuit synthetic --senses lookahead --courses 70 --temperature 1 --silence prey",
	"arena":        "dish run --cultures 3 --minutes 3",
	"pong":         "dish run --game pong --cultures 2 --minutes 2",
	"avoidance":    "avoidance run --cultures 2 --minutes 0.5 --return-burst --miss-burst random --delay 15",
	"train-cem":    shortTraining + "--method cem",
	"train-pg":     shortTraining + "--method pg",
	"imitate":      imitation + "--decisions 12000",
	"imitate-deep": imitation + "--decisions 6000 --game arena --hidden 5",
	"train-hidden": shortTraining + "--senses classic --wiring rewired --hidden 5 --shaping 10 --avoidance 1",
	"study":        "study fly-probes --circuit synthetic --replicates 2 --effort 0.1",
}

func TestTheSameBitsEverywhere(t *testing.T) {
	shareddata.NeedEqualBits(t)
	for name, line := range goldenLines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			line, golden := line+" --json", filepath.Join("testdata", name+".json")
			one := output(t, lab(t.TempDir(), line+" --threads 1"))
			if *update {
				_ = os.WriteFile(golden, []byte(one), 0o644)
			}
			if one != contents(t, golden) || name != "study" && !strings.Contains(one, `digest"`) {
				t.Errorf("the result is not the golden one:\n%s", one)
			}
			for way, command := range map[string]*exec.Cmd{
				"two threads":     lab(t.TempDir(), line+" --threads 2"),
				"128-bit vectors": lab(t.TempDir(), line+" --threads 5", "GODEBUG=simd=128"),
				"WebAssembly":     underNode(t, t.TempDir(), line),
			} {
				if got := output(t, command); got != one {
					t.Errorf("with %s the result is:\n%s", way, got)
				}
			}
		})
	}
}

func TestTheSameBitsOnOtherProcessors(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds lab again and emulates it")
	}
	shareddata.NeedEqualBits(t)
	for processor, p := range processors {
		// Between them, these run every kernel.
		for _, name := range []string{"eval-warm", "arena", "avoidance", "train-hidden", "imitate"} {
			t.Run(processor+"/"+name, func(t *testing.T) {
				t.Parallel()
				emulator := strings.Fields(p.emulator)
				if _, err := exec.LookPath(emulator[0]); err != nil || p.arch != "" && p.arch != runtime.GOARCH {
					t.Skipf("needs %s, from qemu-user, and a program for it", emulator[0])
				}
				args := append(append(emulator[1:], p.program()), strings.Fields(goldenLines[name]+" --json")...)
				command := exec.CommandContext(t.Context(), emulator[0], args...)
				command.Dir = t.TempDir()
				command.Env = []string{"HOME=" + command.Dir}
				if got := output(t, command); got != contents(t, "testdata", name+".json") {
					t.Errorf("the result is:\n%s", got)
				}
			})
		}
	}
}
