package all

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway/pathwaytest"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/study"
)

var update = flag.Bool("update", false, "rewrite the golden digests; raise num.Revision if a model changed")

const leastEffort = 0.01

// With less effort than this, these studies' conditions come out alike, and a change to one would pass unseen.
var tellingEffort = map[string]float64{
	"avoidance-bursts": 0.1, "avoidance-fragility": 0.1,
	"escape-override": 0.04, "escape-replacement": 0.04, "fly-cem-variants": 0.02, "fly-recipe": 0.03,
	"fly-shaping": 0.03, "fly-variants": 0.03, "fly-channels": 0.2, "fly-silence": 0.2, "fly-temperature": 0.2,
	"pong-variants": 0.2, "toy-lock-in": 0.2,
}

// digests fingerprints what each condition's trials found, one condition to a line.
func digests(result study.Result) string {
	var lines strings.Builder
	for _, finding := range result.Conditions {
		trials, _ := json.Marshal(finding.Replicates)
		fmt.Fprintf(&lines, "%s %.8x\n", finding.Name, sha256.Sum256(trials))
	}
	return lines.String()
}

// checkConditions runs a study at its least size, against testdata/conditions/GRAPHS/STUDY.txt.
func checkConditions(t *testing.T, graphs, name string, request study.Request) {
	t.Helper()
	if testing.Short() && slowToRerun.MatchString(name) {
		t.Skip("it takes seconds even at its least")
	}
	request.Seed, request.Size = 1, study.Size{Replicates: 1, Effort: max(leastEffort, tellingEffort[name])}
	run := start(t, name, request)
	if err := job.Drive(t.Context(), run, 1, nil); err != nil {
		t.Fatal(err)
	}
	got, path := digests(run.Result()), filepath.Join("testdata", "conditions", graphs, name+".txt")
	golden, _ := os.ReadFile(path) // a new study has none
	switch {
	case got == string(golden):
	case *update:
		if graphs == "measured" {
			checkFirstTrial(t, published(t, name))
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		pinned := slices.Collect(strings.Lines(string(golden)))
		changed := slices.DeleteFunc(slices.Collect(strings.Lines(got)), func(line string) bool {
			return slices.Contains(pinned, line)
		})
		t.Errorf("the conditions are not those of %s, which -update rewrites. New or changed:\n%s",
			path, strings.Join(changed, ""))
	}
}

func TestEveryConditionOnSyntheticGraphs(t *testing.T) {
	shareddata.NeedEqualBits(t)
	planted := pathwaytest.Planted(600, 1)
	request := study.Request{Circuit: job.Refer(graph.Synthetic()), Pathway: job.Refer[senses.Response](planted)}
	for _, name := range study.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkConditions(t, "synthetic", name, request)
		})
	}
}

func TestEveryConditionOnMeasuredGraphs(t *testing.T) {
	shareddata.NeedEqualBits(t)
	for _, name := range study.Names() {
		if declared, _ := study.Find(name); !declared.UsesCircuit && !declared.UsesPathway {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request := published(t, name).Request
			loadGraphs(t, &request)
			checkConditions(t, "measured", name, request)
		})
	}
}
