package play_test

import (
	"bytes"
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

func playAll(t *testing.T, batch play.Batch) []game.Outcome {
	t.Helper()
	outcomes, err := play.Play(batch, nil)
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

func TestLanesPlayAsOneLiveFlyDoes(t *testing.T) {
	for _, set := range senses.Sets {
		player := published(t, graph.Synthetic(), set)
		r := num.NewRand(1)
		candidates := []job.Packed{player.Readout.Params, readout.Random(player.Readout.Shape, 1, &r).Params}
		outcomes := playAll(t, play.Batch{Player: player, Courses: play.Courses(1, 40), Candidates: candidates})
		for _, episode := range []int{0, 1, 77, 78} { // the last two are in lanes that were refilled
			player.Readout.Params = candidates[episode%2]
			live, _ := play.NewLive(player, 1+episode/2)
			for !live.Done {
				live.Step(live.Action)
			}
			if !reflect.DeepEqual(live.Outcome(), outcomes[episode]) {
				t.Errorf("%s: live %+v, in lanes %+v", set, live.Outcome(), outcomes[episode])
			}
		}
	}
}

func TestAllocationsDoNotGrowWithCourses(t *testing.T) {
	player := published(t, graph.Synthetic(), senses.Lookahead)
	allocations := func(courses int) float64 {
		batch := play.Batch{Player: player, Courses: play.Courses(1, courses)}
		return testing.AllocsPerRun(2, func() { playAll(t, batch) })
	}
	allocations(300)
	if few, many := allocations(70), allocations(300); many > few+5 {
		t.Errorf("%v allocations for 70 courses, and %v for 300", few, many)
	}
}

func TestAnEvaluationResumesAndIgnoresThreads(t *testing.T) {
	player := play.Player{Task: play.NewTask(mazegame.Defaults(), graph.Ref{}), Controller: mazegame.Idle}
	first, _ := play.NewEvaluation(player, play.HeldOut(700))
	jobs, _ := first.Next(1)
	result, _ := jobs[0].Do()
	_ = first.Merge([]any{result})
	snapshot, _ := first.Snapshot()
	second, _ := play.NewEvaluation(player, play.HeldOut(700))
	if err := second.Restore(snapshot); err != nil || second.Progress().Done != 350 ||
		job.Drive(t.Context(), second, 3, nil) != nil {
		t.Fatalf("could not resume: %v", err)
	}
	if !reflect.DeepEqual(second.Outcomes,
		playAll(t, play.Batch{Player: player, Courses: play.Courses(game.FirstHeldOut, 700)})) {
		t.Error("the outcomes differ")
	}
}

func TestLesions(t *testing.T) {
	player := published(t, graph.Synthetic(), senses.Classic)
	lesioned := func(names string) *play.Live {
		own := player
		var err error
		if own.Lesion, err = play.ParseLesion(names, &player.Task); err != nil {
			t.Fatal(err)
		}
		live, _ := play.NewLive(own, 1)
		return live
	}
	activity := make([]float32, 160)
	lesioned("synthetic food + 90").Activity(activity)
	if slices.Max(activity[:16]) != 0 || slices.Min(activity[:16]) != 0 || activity[89] != 0 || activity[90] == 0 {
		t.Errorf("activity is %v", activity)
	}
	if seen := lesioned("wall").Seen; [4]float32(seen[senses.Wall:]) != [4]float32{} ||
		[4]float32(seen[senses.Food:]) == [4]float32{} {
		t.Errorf("the senses are %v", seen)
	}
	inputs := make([]float32, player.Readout.Inputs)
	if lesioned("circuit+gate").Inputs(inputs); slices.Max(inputs) != 0 || slices.Min(inputs) != 0 {
		t.Errorf("the inputs are %v", inputs)
	}
	if _, err := play.ParseLesion("thraet", &player.Task); err == nil || !strings.Contains(err.Error(), `"threat"`) {
		t.Errorf("got %v", err)
	}
}

func TestFollowingFoodIsGreedy(t *testing.T) {
	batch := play.Batch{
		Player:  play.Player{Task: play.NewTask(mazegame.Defaults(), graph.Ref{}), Controller: mazegame.Greedy},
		Courses: play.Courses(1, 50),
	}
	greedy := playAll(t, batch)
	if batch.Player.Controller = "follow-food"; !reflect.DeepEqual(greedy, playAll(t, batch)) {
		t.Error("the two differ")
	}
}

func TestATraceHasARowForEachDecision(t *testing.T) {
	player := published(t, graph.Synthetic(), senses.Looming)
	var out bytes.Buffer
	if err := play.WriteTrace(t.Context(), &out, player, play.Range{From: 5, Courses: 2}); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	if want := mazegame.Sum(playAll(t, play.Batch{Player: player, Courses: []int{5, 6}})).Decisions; err != nil ||
		len(rows) != 1+want || len(rows[0]) != 5+24+4+160 {
		t.Errorf("%d rows for %d decisions: %v", len(rows), want, err)
	}
}

func TestAReadoutOfZerosPlaysTheSameWithoutItsCircuit(t *testing.T) {
	player := published(t, graph.Synthetic(), senses.Classic)
	player.Readout.Params = make([]float32, len(player.Readout.Params))
	for i, outcome := range playAll(t, play.Batch{Player: player, Courses: play.Courses(1, 5)}) {
		live, _ := play.NewLive(player, 1+i)
		for !live.Done {
			live.Step(live.Action)
		}
		if !reflect.DeepEqual(live.Outcome(), outcome) {
			t.Errorf("with its circuit %+v, and without %+v", live.Outcome(), outcome)
		}
	}
}
