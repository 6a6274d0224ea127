package escapestudy

import (
	"maps"
	"math"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway/pathwaytest"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var planted = pathwaytest.Planted(600, 1)

func run(t *testing.T, name string, size study.Size) study.Result {
	r := must(study.NewRun(must(study.Find(name)), study.Request{
		Seed: 1, Size: size, Circuit: job.Refer(graph.Synthetic()), Pathway: job.Refer[senses.Response](planted),
	}))
	if err := job.Drive(t.Context(), r, 2, nil); err != nil {
		t.Fatal(err)
	}
	return r.Result()
}

func TestValidationFindsAPlantedPathway(t *testing.T) {
	result := run(t, "escape-validation", study.Size{Replicates: 5, Effort: 1})
	if intact := result.Finding("intact").Summary["response"].Mean; intact < 0.7 {
		t.Errorf("looming moves the fibres by %v", intact)
	}
	for _, control := range []string{"rewired", "wall"} {
		if ratio := result.Finding(control).Summary["ratio"]; ratio.N != 5 || ratio.Min < 2 {
			t.Errorf("the ratio to %s is %+v", control, ratio)
		}
	}
	if undriven := result.Finding("undriven").Summary; undriven["response"].Max != 0 || undriven["ratio"].N != 0 {
		t.Errorf("with no drive: %+v", undriven)
	}
}

func TestDriveReportsEachBundle(t *testing.T) {
	result := run(t, "escape-drive", study.Size{Replicates: 1, Effort: 1})
	for _, bundle := range planted.Bundles() {
		found := result.Finding([]string{"left-", "right-"}[bundle.Fibre] +
			strings.ToLower(bundle.Type)).Replicates[0].Values
		if found["contacts"] != float64(bundle.Contacts) || found["activity"] < 0.25 ||
			math.Abs(found["opposite"]) > 0.02 {
			t.Errorf("%+v gave %v", bundle, found)
		}
	}
}

func TestPlayStudiesChangeWhatTheyClaimTo(t *testing.T) {
	size := study.Size{Replicates: 1, Effort: 0.1}
	replacement, override := run(t, "escape-replacement", size), run(t, "escape-override", size)
	if !maps.Equal(replacement.Finding("intact").Replicates[0].Values,
		override.Finding("inputs").Replicates[0].Values) {
		t.Error("the two studies' baselines are not the same fly")
	}
	for _, result := range []study.Result{replacement, override} {
		named := map[float64]string{}
		for _, finding := range result.Conditions {
			fitness := finding.Summary["fitness"].Mean
			if twin := named[fitness]; twin != "" {
				t.Errorf("%s played just as %s did", finding.Name, twin)
			}
			named[fitness] = finding.Name
		}
	}
}

func TestOverrideKeepsARandomFlyAliveLonger(t *testing.T) {
	task := play.NewTask(mazegame.Defaults(), graph.Ref{})
	played := playArgs{Batch: play.Batch{
		Player:  must(play.NewPlayer(task, readout.Readout{}, play.Playing(play.Random))),
		Courses: play.Courses(game.FirstValidation, 300),
	}}
	steps := func() float64 { // through JSON, as a browser's worker gets it
		j := playJob.Job(played)
		return mazegame.Sum(playJob.Result(must(j.DecodeResult(must(job.Work(must(j.Encode()),
			job.Library{planted.Digest(): planted})))))).MeanSteps
	}
	alone := steps()
	played.Override = job.Refer[senses.Response](planted)
	if guarded := steps(); guarded < 1.1*alone {
		t.Errorf("it lasts %v ticks with the override, and %v without", guarded, alone)
	}
}

func TestAPathwayCheckpointNeedsItsGraph(t *testing.T) {
	circuit, task := pathwaytest.Planted(200, 7), play.NewTask(mazegame.Defaults(), job.Refer(graph.Synthetic()))
	_ = setting.Set(&task, "escapeChannels", senses.EscapePathway)
	task.Game = mazegame.WithPathway(task.Game, job.Refer[senses.Response](circuit))
	file := must(must(checkpoint.Untrained(task)).Encode())
	if _, err := checkpoint.Parse(file, nil, senses.Pathway{}); err == nil ||
		!strings.Contains(err.Error(), "pathway") {
		t.Errorf("without its graph: %v", err)
	}
	if _, err := checkpoint.Parse(file, job.Library{circuit.Digest(): circuit}, senses.Pathway{}); err != nil {
		t.Errorf("with its graph: %v", err)
	}
}
