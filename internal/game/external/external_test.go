//go:build unix

package external

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
)

const (
	declared = `{"protocol":1,"name":"G","observations":[{"name":"x","low":0,"high":1}],"actions":["a","b"]}`
	// Pieces of shell scripts.
	declares = "echo '" + declared + "'; "
	resets   = declares + `read _; echo '{"id":1,"lanes":[{"observation":[0]}]}'; read _; `
)

var usual = setting.Defaults[Limits]()

func playCourses(settings game.Settings, controller string, count int) ([]game.Outcome, error) {
	player, err := play.NewPlayer(play.NewTask(settings, graph.Ref{}), readout.Readout{}, play.Playing(controller))
	if err != nil {
		return nil, err
	}
	return play.Play(play.Batch{Player: player, Courses: play.Courses(1, count)}, nil)
}

func TestOneProcessPlaysJobAfterJobWithOneExchangeATick(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	program, err := Start(t.Context(), "node testdata/signal.mjs {} "+log, usual)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	for range 2 {
		outcomes, err := playCourses(program.Settings(usual), play.Expert, 2*lanes.Count)
		if err != nil {
			t.Fatal(err)
		}
		if all := game.Sum(outcomes); all.Means[0] != 10 || all.MeanFitness != 10 || all.Decisions != 10*all.Courses {
			t.Errorf("the expert played %+v", all)
		}
	}
	got, _ := os.ReadFile(log)
	if want := "start\n" + strings.Repeat("reset\n"+strings.Repeat("step\n", 10), 4); string(got) != want {
		t.Errorf("the program saw %q", got)
	}
	if low, high, known := program.Settings(usual).ScoreRange(); low != 0 || high != 10 || !known {
		t.Errorf("scores run from %v to %v", low, high)
	}
	saved, _ := json.Marshal(play.NewTask(program.Settings(usual), graph.Ref{}))
	var task play.Task
	if err := json.Unmarshal(saved, &task); err != nil || strings.Contains(string(saved), "node") {
		t.Fatalf("%v: %s", err, saved)
	}
	if _, err := playCourses(task.Game, play.Random, 1); err == nil || !strings.Contains(err.Error(), "--game exec:") {
		t.Errorf("a saved task played, with %v", err)
	}
}

func TestObservationsBecomeChannelsFromZeroToOne(t *testing.T) {
	bounded, scaled := Observation{Bounds: Bounds{new(-2.0), new(6.0)}}, Observation{Scale: 2}
	for x, want := range map[float64][2]float32{-6: {0, 0.125}, -2: {0, 0.25}, 0: {0.25, 0.5}, 14: {1, 0.9375}} {
		if got := [2]float32{bounded.channel(x), scaled.channel(x)}; got != want {
			t.Errorf("%v gives %v, not %v", x, got, want)
		}
	}
}

func TestAFaultyDeclarationIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"protocol":1`, `"protocol":2,"new":1`, `"protocol" must be 1`},
		{`"G"`, `"\u001b[2J"`, `"name" must be a line`},
		{`,"high":1`, ``, `if it is unbounded, a "scale"`},
		{`"high":1`, `"high":0`, `observation "x" needs`},
		{`"high":1`, `"high":1,"scale":1`, `observation "x" needs`},
		{`"high":1`, `"high":Infinity`, `must declare the game in JSON`},
		{`"a","b"`, `"a"`, `"actions" must list 2 to 64, not 1`},
		{`"a","b"`, `"a","a"`, `a name of its own`},
		{`"G"`, `"G","score":{"low":1}`, `"score" needs`},
		{`"G"`, `"G","rewardScale":1`, `unknown field "rewardScale"`},
	} {
		_, err := parseDeclaration([]byte(strings.Replace(declared, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s gave %v", c[1], err)
		}
	}
}

// withChild has a script start a child first. Its second result fails the test unless both have ended: they hold a
// named pipe open, whose reader sees the end only once the last of them is gone.
func withChild(t *testing.T, script string) (command string, checkGone func()) {
	path := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	gone := make(chan error, 1)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			defer pipe.Close()
			_, err = io.ReadAll(pipe)
		}
		gone <- err
	}()
	return "exec 9>'" + path + "'; sleep 100 & " + script, func() {
		select {
		case err := <-gone:
			if err != nil {
				t.Error(err)
			}
		case <-time.After(20 * time.Second):
			t.Error("a process is left")
		}
	}
}

func TestAFaultyProgramGetsAClearErrorAndLeavesNoProcess(t *testing.T) {
	steps := func(lane string) string { return resets + `echo '{"id":2,"lanes":[{` + lane + `}]}'; wait` }
	const running = `"observation":[0],"terminated":false,"truncated":false`
	const endless = declares + `n=0; while read _; do n=$((n+1)); echo '{"id":'$n',"lanes":[{"reward":0,` + running +
		`}]}'; done`
	for name, c := range map[string][2]string{
		"missing":    {"no-such-game", "exit status 127"},
		"mute":       {"wait", "declared no game within"},
		"chatty":     {"echo Welcome; wait", "but is `Welcome`"},
		"hanging":    {resets + "echo thinking >&2; wait", "did not answer request 2 within"},
		"exiting":    {resets + `printf 'out\tof\033 cheese' >&2; exit 3`, "status 3)\nits stderr ends: out of cheese"},
		"flooding":   {resets + "cat /dev/zero", "over 8 MB"},
		"ranting":    {resets + "yes | head -n 100000 >&2", "stderr ends: y\ny\ny\ny\ny\ny"},
		"repeating":  {declares + `yes '{"id":1,"lanes":[{"observation":[0]}]}'`, `"id" must be 2`},
		"endless":    {endless, "course 1 has not ended after 50 ticks"},
		"laneless":   {resets + `echo '{"id":2}'; wait`, `"lanes" must list 1, not 0`},
		"blind":      {steps(`"reward":0`), `"observation" must list 1 numbers, not 0`},
		"null":       {steps(`"observation":[null]`), "`null` is not a number"},
		"rewardless": {steps(running), `a step needs "reward"`},
		"lavish":     {steps(running + `,"reward":1e6`), `over 100 times the "reward_scale"`},
		"no advice":  {strings.Replace(resets, `"G"`, `"G","expert":"Me."`, 1), `"advice" must list`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			limits := Limits{Timeout: usual.Timeout, LongestCourse: 50}
			if strings.Contains(c[1], "within") {
				limits.Timeout = 2
			}
			command, checkGone := withChild(t, c[0])
			program, err := Start(t.Context(), command, limits)
			if err == nil {
				defer program.Close()
				_, err = playCourses(program.Settings(limits), play.Random, 1)
			}
			if err == nil || !strings.Contains(err.Error(), c[1]) {
				t.Errorf("want %q, got %v", c[1], err)
			}
			checkGone()
		})
	}
}

func TestAnInterruptionEndsAWaitAndEveryProcess(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	command, checkGone := withChild(t, resets+"wait")
	program, err := Start(ctx, command, Limits{})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	time.AfterFunc(50*time.Millisecond, interrupt)
	if _, err := playCourses(program.Settings(Limits{}), play.Random, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
	checkGone()
}

func FuzzWhatIsAcceptedGivesChannelsFromZeroToOne(f *testing.F) {
	f.Add(declared, `{"id":1,"lanes":[{"observation":[7]}]}`)
	scaled := strings.Replace(declared, `"low":0,"high":1`, `"scale":1e-320`, 1)
	f.Add(scaled, `{"id":1,"lanes":[{"observation":[-1e30]}]}`)
	f.Fuzz(func(t *testing.T, first, second string) {
		d, err := parseDeclaration([]byte(first))
		if err != nil {
			return
		}
		states, _ := d.parseReply([]byte(second), request{ID: 1, Reset: make([]reset, 1)})
		for _, s := range states {
			for i, x := range s.Observation {
				if channel := d.Observations[i].channel(float64(x)); !(channel >= 0 && channel <= 1) {
					t.Errorf("%v gives %v", x, channel)
				}
			}
		}
	})
}
