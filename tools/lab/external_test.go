//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/small-brains/small-brains/internal/shareddata"
)

// playing is lab with --game exec:COMMAND, where $ROOT is the repository.
func playing(folder, line, command string) *exec.Cmd {
	root, _ := filepath.Abs("../..")
	run := lab(folder, line, "PATH="+os.Getenv("PATH"), "ROOT="+root)
	run.Args = append(run.Args, "--game", "exec:"+command)
	return run
}

const signalGame = `node "$ROOT/internal/game/external/testdata/signal.mjs"`

func meanReturn(t *testing.T, evaluation *exec.Cmd) float64 {
	t.Helper()
	var played gameReport
	if err := json.Unmarshal([]byte(output(t, evaluation)), &played); err != nil {
		t.Fatal(err)
	}
	return played.Summary["return"].Mean
}

func TestACircuitLearnsAnExternalGameWhichOnlyTheCommandLineCanStart(t *testing.T) {
	folder := t.TempDir()
	const train = "fly train --circuit synthetic --decisions 6000 "
	output(t, playing(folder, train+"--threads 1 --out one.json", signalGame))
	output(t, playing(folder, train+"--threads 3 --out three.json", signalGame+" {} log"))
	if saved := contents(t, folder, "one.json"); saved != contents(t, folder, "three.json") {
		t.Error("the checkpoint depends on the threads or the command")
	}
	if started := strings.Count(contents(t, folder, "log"), "start"); started > 3 {
		t.Errorf("three threads started %d processes", started)
	}
	const eval = "fly eval --checkpoint one.json --courses 20"
	// Chance scores 5.
	if score := meanReturn(t, playing(folder, eval+" --json --trace trace.csv", signalGame)); score < 9 {
		t.Errorf("it scores %v of 10", score)
	}
	if trace := contents(t, folder, "trace.csv"); strings.Count(trace, "\n") != 201 {
		t.Errorf("the trace is %.200s", trace)
	}
	says(t, playing(folder, "fly compare random one.json --courses 20", signalGame), "Both play Signal", "Return: -")
	says(t, playing(folder, "fly train --init one.json --method imitate --decisions 500 --out more.json", signalGame),
		"imitate, Signal", "return 10.0")
	const audit = "audit --circuit synthetic --replicates 2 --only none --decisions 500 --courses 10 --gain 1"
	says(t, playing(folder, audit+" --report audit.html", signalGame+` '{"expert":""}'`),
		"policy gradient", "the best possible 10.0")
	if page := contents(t, folder, "audit.html"); !strings.Contains(page, "synthetic circuit in Signal</h1>") {
		t.Errorf("the report is %s", page)
	}
	for want, refused := range map[string]*exec.Cmd{
		"Signal runs in a program of its own": lab(folder, eval),
		"as --game exec:COMMAND":              lab(folder, train+"--game external --out none.json"),
		"differs in its actions":              playing(folder, eval, signalGame+` '{"actions":["right","left"]}'`),
		"must be followed by a command":       playing(folder, eval, ""),
		"takes a native lab":                  underNode(t, folder, "fly eval --controller random --game exec:true"),
	} {
		if said, err := refused.CombinedOutput(); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("want %q, got %s", want, said)
		}
	}
}

func TestNoProcessOutlivesLab(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		folder := t.TempDir()
		path := filepath.Join(folder, "alive")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		run := playing(folder, "fly eval --controller random", "exec 9>alive; sleep 100 & echo >&9; wait")
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		// The pipe ends only when the program and its child are both gone.
		alive, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		_ = alive.SetDeadline(time.Now().Add(20 * time.Second))
		_, _ = alive.Read(make([]byte, 1))
		_ = run.Process.Signal(signal)
		if _, err := io.ReadAll(alive); err != nil {
			t.Errorf("after %v a process is left: %v", signal, err)
		}
		_, _ = alive.Close(), run.Wait()
		if status := run.ProcessState.ExitCode(); signal == syscall.SIGINT && status != interruptedStatus {
			t.Errorf("Ctrl-C gave the status %d", status)
		}
	}
}

func TestTheWormLearnsGymnasiumsCartPole(t *testing.T) {
	python := cmp.Or(os.Getenv("GYMNASIUM_PYTHON"), "python3")
	if exec.CommandContext(t.Context(), python, "-c", "import gymnasium").Run() != nil {
		t.Skip("gymnasium is not installed: set GYMNASIUM_PYTHON to a Python that has it")
	}
	folder, cartPole := t.TempDir(), "'"+python+`' "$ROOT/tools/gymnasium/adapter.py" CartPole-v1`
	worm, err := shareddata.Ready(t, "worm").Encode()
	if err != nil {
		t.Fatal(err)
	}
	put(t, folder, "worm.json", string(worm))
	output(t, playing(folder, "fly train --circuit worm.json --decisions 40000 --out pole.json", cartPole))
	// Random play lasts about 22 ticks.
	const eval = "fly eval --circuit worm.json --checkpoint pole.json --courses 32 --json"
	if score := meanReturn(t, playing(folder, eval, cartPole)); score < 100 {
		t.Errorf("the pole stays up for %v ticks", score)
	}
}
