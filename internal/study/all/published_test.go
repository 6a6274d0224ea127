package all

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/tables/ready"
	"github.com/small-brains/small-brains/public"
)

func read(t *testing.T, path string) (result study.Result) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = jsonfile.Read(data, jsonfile.Result, &result)
	}
	if err != nil {
		t.Fatalf("%v: run make results", err)
	}
	return result
}

func published(t *testing.T, name string) study.Result {
	t.Helper()
	return read(t, filepath.Join(shareddata.Checkout(), "public", "results", name+".json"))
}

func start(t *testing.T, name string, request study.Request) *study.Run {
	t.Helper()
	declared, _ := study.Find(name)
	run, err := study.NewRun(declared, request)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func loadGraphs(t *testing.T, request *study.Request) {
	t.Helper()
	library := job.Library{}
	defer library.Bind(request)
	for _, circuit := range ready.Circuits {
		if request.Circuit.Digest() == circuit.Digest {
			shareddata.Ready(t, circuit.Name).AddTo(library)
		}
	}
	if request.Pathway.Digest() != "" {
		shareddata.Path(t, "malecns/tables")
		circuit, err := inputs.Read(filepath.Join(shareddata.Checkout(), ".cache", "pathway.json"), pathway.Parse)
		if err != nil {
			t.Skip("needs the pathway that make builds from the real sample")
		}
		library[circuit.Digest()] = circuit
	}
}

// One published trial of each of these takes seconds, and all of them minutes. Their digests notice a change to a
// model, so their trials are rerun only before those digests are rewritten.
var slowToRerun = regexp.MustCompile(`^(audit-larva-|compass-|escape-(override|replacement)|` +
	`fly-(cem-variants|chain|recipe|rules|seeds|shaping|trainers|variants|winners-curse|` +
	`wiring-(classic|looming|lookahead|settled)))`)

func checkDeclaration(t *testing.T, result study.Result) {
	t.Helper()
	loadGraphs(t, &result.Request)
	if err := result.CheckFresh(t.Context(), 1); err != nil {
		t.Fatalf("%v: run make results", err)
	}
}

func checkFirstTrial(t *testing.T, result study.Result) {
	t.Helper()
	shareddata.NeedEqualBits(t)
	loadGraphs(t, &result.Request)
	if err := result.CheckFresh(t.Context(), 1, result.Conditions[0].Name); err != nil {
		t.Fatalf("%v: run make results", err)
	}
}

func TestPublishedResultsAreFresh(t *testing.T) {
	for _, name := range study.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := published(t, name)
			measured, _ := ready.Find(cmp.Or(result.Study.Circuit, ready.Fly.Name))
			if result.Request.Size != result.Study.Published || result.Request.Seed != 1 ||
				result.Study.UsesCircuit && result.Request.Circuit.Digest() != measured.Digest {
				t.Fatalf("it is not the published size on the measured circuit: %+v", result.Request)
			}
			checkDeclaration(t, result)
			if !slowToRerun.MatchString(name) && !testing.Short() {
				checkFirstTrial(t, result)
			}
		})
	}
}

func TestTheSyntheticResultIsFresh(t *testing.T) {
	checkFirstTrial(t, read(t, "testdata/synthetic-benchmark.json"))
}

func TestPublishedFliesClearTheirFloors(t *testing.T) {
	floors := map[string]float64{senses.Classic: 30, senses.Looming: 55, senses.Lookahead: 65}
	for _, set := range slices.Sorted(maps.Keys(floors)) {
		t.Run(set, func(t *testing.T) {
			checkpoint, err := public.Checkpoint(job.Refer(shareddata.Circuit(t)), set)
			if err != nil {
				t.Fatal(err)
			}
			player, _ := checkpoint.Player(play.Playing(play.Trained))
			evaluation, _ := play.NewEvaluation(player, play.HeldOut(3000))
			if err := job.Drive(t.Context(), evaluation, 2, nil); err != nil {
				t.Fatal(err)
			}
			cleared := num.Round(100 * mazegame.Sum(evaluation.Outcomes).ClearRate())
			if cleared < floors[set] {
				t.Errorf("it clears %v%%", cleared)
			}
			shareddata.NeedEqualBits(t)
			if first := published(t, "fly-seeds").Finding(set +
				"-circuit").Replicates[0]; first.Values["cleared"] != cleared {
				t.Errorf("it clears %v%%, and its own training in the study of seeds %v%%", cleared,
					first.Values["cleared"])
			}
		})
	}
}
