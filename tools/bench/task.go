//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/small-brains/small-brains/internal/inputs"
)

// A task is a lab command line and the way to run it.
type task struct {
	line    string
	wasm    bool
	threads int
}

// A measurement covers a whole process, with its start-up and, under Node, its compilation.
type measurement struct {
	// work counts decisions or play ticks.
	work, megabytes float64
	cpu, wall       time.Duration
}

var circuit = sync.OnceValue(func() string {
	if _, err := inputs.Circuit(inputs.Measured); err != nil {
		return inputs.Synthetic
	}
	return inputs.Measured
})

func run(program string, args ...string) ([]byte, measurement, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(context.Background(), program, args...)
	command.Stderr = &stderr
	// Go's WebAssembly loader refuses a large environment.
	command.Env = []string{"HOME=" + os.Getenv("HOME"), "PATH=" + os.Getenv("PATH")}
	start := time.Now()
	stdout, err := command.Output()
	if err != nil {
		return nil, measurement{}, fmt.Errorf("%v: %w: %s", command.Args, err, &stderr)
	}
	state := command.ProcessState
	megabytes := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // where the unit is bytes
		megabytes /= 1024
	}
	return stdout, measurement{
		megabytes: megabytes, cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start),
	}, nil
}

func (t task) commandLine() ([]string, error) {
	args := append(strings.Fields(t.line), "--json", "--threads", strconv.Itoa(t.threads))
	if args[0] == "fly" || args[0] == "audit" {
		args = append(args, "--circuit", circuit())
	}
	if args[1] == "train" {
		args = append(args, "--out", os.DevNull)
	}
	if !t.wasm {
		return append([]string{"bin/lab"}, args...), nil
	}
	root, err := exec.CommandContext(context.Background(), "go", "env", "GOROOT").Output()
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	return append([]string{"node", "--stack-size=8192", runner, "bin/lab.wasm"}, args...), err
}

// median runs the task so many times, and returns the run of median CPU time.
func (t task) median(times int) (measurement, error) {
	line, err := t.commandLine()
	if err != nil {
		return measurement{}, err
	}
	var runs []measurement
	for range times {
		stdout, m, err := run(line[0], line[1:]...)
		var counts struct {
			Decisions float64 `json:"decisions"`
			Ticks     float64 `json:"play_ticks"`
		}
		if err == nil {
			err = json.Unmarshal(stdout, &counts)
		}
		if err != nil {
			return m, err
		}
		m.work = counts.Decisions + counts.Ticks
		runs = append(runs, m)
	}
	slices.SortFunc(runs, func(a, b measurement) int { return cmp.Compare(a.cpu, b.cpu) })
	return runs[len(runs)/2], nil
}
