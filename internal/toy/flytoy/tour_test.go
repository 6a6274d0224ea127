package flytoy

import (
	"reflect"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/public"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func publishedPlayer(t *testing.T, silence string) play.Player {
	t.Helper()
	checkpoint, err := public.Checkpoint(job.Refer(graph.Synthetic()), senses.Looming)
	check(t, err)
	options := play.Playing(play.Trained)
	options.Silence = silence
	player, err := checkpoint.Player(options)
	check(t, err)
	return player
}

func TestATourPlaysTheCoursesOfAnEvaluationAndRestsBetweenThem(t *testing.T) {
	player, tour := publishedPlayer(t, ""), new(Tour)
	outcomes, err := play.Play(play.Batch{Player: player, Courses: play.Courses(game.FirstDemo, 5)}, nil)
	check(t, err)
	check(t, tour.Begin(player, game.FirstDemo, false))
	for i, want := range outcomes {
		clock := 10 * float64(i)
		if i > 0 {
			check(t, tour.Advance(1, clock, 1.5))
		}
		check(t, tour.Advance(2000, clock, 1.5))
		check(t, tour.Advance(1, clock+1.4, 1.5))
		if got := tour.Outcome(); !reflect.DeepEqual(got, want) {
			t.Fatalf("the tour played %+v, want %+v", got, want)
		}
	}
	if want := (Record{mazegame.Sum(outcomes).Cleared, len(outcomes)}); tour.Record() != want {
		t.Errorf("the record is %+v, want %+v", tour.Record(), want)
	}
}

func TestAPersonKeepsTheirOwnRecordAndTheirCourse(t *testing.T) {
	player, tour := publishedPlayer(t, ""), new(Tour)
	check(t, tour.Begin(player, game.FirstDemo, false))
	check(t, tour.Advance(5, 0, 0))
	check(t, tour.Steer(maze.Up))
	if tour.Board().Tick != 5 || tour.Choice() != maze.Up {
		t.Fatalf("taking over left tick %d and the choice %s", tour.Board().Tick, tour.Choice())
	}
	check(t, tour.Advance(5000, 0, 0))
	if tour.Board().Course != game.FirstDemo || tour.Record().Finished != 1 {
		t.Errorf("a person's play ended on course %d with the record %+v", tour.Board().Course, tour.Record())
	}
	check(t, tour.Steer(maze.Left))
	if tour.Board().Tick != 0 {
		t.Error("a direction did not restart the finished course")
	}
	check(t, tour.Begin(player, game.FirstDemo, false))
	if tour.Record().Finished != 0 {
		t.Errorf("the fly was given the person's record, %+v", tour.Record())
	}
}

func TestAnotherFlyCarriesOnTheCourseUnlessItsRulesDiffer(t *testing.T) {
	tour, blind := new(Tour), publishedPlayer(t, "wall")
	check(t, tour.Begin(publishedPlayer(t, ""), game.FirstDemo, false))
	check(t, tour.Advance(5, 0, 0))
	check(t, tour.Hand(blind))
	if walls := [4]float32(tour.Seen[senses.Wall:]); tour.Board().Tick != 5 || walls != [4]float32{} {
		t.Errorf("the new fly is at tick %d and senses walls as %v", tour.Board().Tick, walls)
	}
	check(t, setting.Set(&blind.Task, "randomMaze", "false"))
	check(t, tour.Hand(blind))
	if tour.Board().Tick != 0 || tour.Board().Layout != maze.Fixed() {
		t.Error("a fly with other rules did not start again under them")
	}
}
