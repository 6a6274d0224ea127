package play_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

func untrained(t *testing.T, name string, values map[string]string) play.Player {
	t.Helper()
	settings, _ := game.Find(name)
	task := play.NewTask(settings, job.Refer(graph.Synthetic()))
	if err := setting.Apply(&task, values); err != nil {
		t.Fatal(err)
	}
	player, err := play.NewPlayer(task, readout.Readout{}, play.Options{Controller: play.Untrained, Temperature: 0.05})
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func TestEachAssumptionChangesPlayAlikeInLanesLiveAndWorkers(t *testing.T) {
	for _, name := range game.Names() {
		usual := map[string]string{"readoutCells": "8"}
		before := playAll(t, play.Batch{Player: untrained(t, name, usual), Courses: play.Courses(1, 70)})
		for assumption, value := range map[string]string{
			"gain": "3", "leak": "0.6", "updatesPerDecision": "1", "cellNoise": "0.2", "senseNoise": "0.2",
			"senseDropout": "0.2", "senseSeed": "1", "readoutSeed": "1",
		} {
			player := untrained(t, name, map[string]string{"readoutCells": "8", assumption: value})
			sent := play.Playout.Job(play.Batch{Player: player, Courses: play.Courses(1, 70)})
			encoded, _ := sent.Encode()
			answer, err := job.Work(encoded, nil)
			if err != nil {
				t.Fatal(err)
			}
			result, _ := sent.DecodeResult(answer)
			outcomes := play.Playout.Result(result)
			live, _ := play.NewLive(player, 70)
			for !live.Done {
				live.Step(live.Action)
			}
			if reflect.DeepEqual(outcomes, before) || !reflect.DeepEqual(live.Outcome(), outcomes[69]) {
				t.Errorf("%s, %s: live %v, in lanes %v, and as usual %v", name, assumption, live.Outcome(),
					outcomes[69], before[69])
			}
		}
	}
}

func TestDropoutsSilenceSensesAtTheirChance(t *testing.T) {
	var driven, ticks float64
	for course := range 20 {
		live, _ := play.NewLive(untrained(t, "pong", map[string]string{"senseDropout": "0.3"}), course)
		for ; !live.Done; live.Step(live.Action) {
			if ticks++; slices.Max(live.Seen) > 0 { // in Pong one electrode is always driven
				driven++
			}
		}
	}
	if math.Abs(driven/ticks-0.7) > 0.03 {
		t.Errorf("%v of %v ticks had their sense", driven, ticks)
	}
}

func TestAPlayerThatAGameLacksIsRefusedByName(t *testing.T) {
	_, err := play.NewPlayer(untrained(t, "pong", nil).Task, readout.Readout{}, play.Playing(mazegame.Greedy))
	if err == nil || err.Error() != "there is no greedy player for Pong" {
		t.Errorf("got %v", err)
	}
}

func TestExpertsPlayWell(t *testing.T) {
	for name, floor := range map[string]float64{"maze": 72, "pong": 99, "arena": 100} {
		expert, _ := play.NewPlayer(untrained(t, name, nil).Task, readout.Readout{}, play.Playing(play.Expert))
		if score := game.Sum(playAll(t,
			play.Batch{Player: expert, Courses: play.Courses(1, 300)})).Means[0]; score < floor {
			t.Errorf("the expert at %s scores %v", name, score)
		}
	}
}
