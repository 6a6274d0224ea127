package malecns_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
	"github.com/small-brains/small-brains/internal/teacher"
)

func TestTenTimesTheCellsExtractAndTrain(t *testing.T) {
	extraction := must(extract(t, malecnstest.Shaped(0.005), malecnstest.Feather,
		must(malecns.DefaultRecipe().Scaled(10))))
	large := must(graph.Parse(must(extraction.Circuit.Encode())))
	if counts := large.Counts(); counts.Inputs != 800 || counts.Bridges != 480 || counts.Readouts != 320 {
		t.Fatalf("extracted %+v", counts)
	}
	run := must(teacher.NewTrainer(must(teacher.Configure(play.NewTask(mazegame.Defaults(), job.Refer(large)), nil,
		map[string]string{"decisions": "100000", "validationCourses": "64"})), nil))
	if err := job.Drive(t.Context(), run, 2, nil); err != nil {
		t.Fatal(err)
	}
	if training := run.Champion().Training; *training.Champion.Pellets < 2**training.Curve[0].Pellets {
		t.Errorf("training went from %+v to %+v", training.Curve[0], training.Champion)
	}
}
