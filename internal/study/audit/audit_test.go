package audit_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	"github.com/small-brains/small-brains/internal/teacher"
)

func with(values ...string) map[string]string {
	all := maps.Clone(cheap)
	for pair := range slices.Chunk(values, 2) {
		all[pair[0]] = pair[1]
	}
	return all
}

func TestEveryConditionOfAReplicateIsTrainedAlike(t *testing.T) {
	spec := audit.Spec{Game: quiz{}}
	request := study.Request{Size: study.Size{Effort: 1}, Circuit: job.Refer(randomGraph(t, 28, 1))}
	_, first, _ := spec.Training(request, graph.Intact, 1)
	if first.Method != teacher.Imitate || first.Decisions != 25_000 {
		t.Errorf("the default is %s for %d decisions", first.Method, first.Decisions)
	}
	for _, rung := range audit.Ladder[1:] {
		_, training, err := spec.Training(request, rung.Name, 1)
		if changed := setting.Changed(training, first); err != nil ||
			!maps.Equal(changed, map[string]string{"wiring": rung.Name}) {
			t.Errorf("%s differs in %v: %v", rung.Name, changed, err)
		}
	}
	_, second, _ := spec.Training(request, graph.Intact, 2)
	want := map[string]string{"seed": "2", "wiringSeed": "2", "senseSeed": "2", "readoutSeed": "2"}
	if changed := setting.Changed(second, first); !maps.Equal(changed, want) {
		t.Errorf("the next replicate differs in %v", changed)
	}
}

func TestTheGainThatValidatesBestIsTested(t *testing.T) {
	result := finished(t, planted(t, 24), with("gains", "0,1.4,0.01", "validationCourses", "32", "replicates", "3"),
		graph.None)
	if gain := result.Conditions[0].Summary["gain"]; gain.Min != 1.4 || gain.Max != 1.4 {
		t.Errorf("the gains chosen are %+v", gain)
	}
	if chance := result.Conditions[0].Summary[study.Chance].Mean; math.Abs(chance-25) > 5 ||
		len(result.Conditions) != 2 {
		t.Errorf("random play scores %v, among %d conditions", chance, len(result.Conditions))
	}
}

func TestRungsThatWouldBeTheMeasuredGraphAreSkippedByName(t *testing.T) {
	var edges []graph.Edge
	for pair := range inputs * outputs {
		edges = append(edges, graph.Edge{pair / outputs, inputs + pair%outputs, 3})
	}
	result := finished(t, graphOf(t, inputs+outputs, func(int) int { return 1 }, edges), with("replicates", "2"))
	var skipped []string
	for _, condition := range result.Skipped {
		skipped = append(skipped, condition.Name)
	}
	want := []string{graph.ShuffledCounts, graph.ShuffledSigns, graph.RewiredWithinRoles, graph.Rewired}
	if !slices.Equal(skipped, want) || len(result.Conditions) != 2 {
		t.Errorf("it skipped %v, and ran %d conditions", skipped, len(result.Conditions))
	}
}

func TestTheCommandKeepsTextAsOneWord(t *testing.T) {
	spec := audit.Spec{Game: quiz{}, GameName: "exec:./it's a game"}
	run, err := audit.New(randomGraph(t, 28, 1), spec, map[string]string{"seed": "4", "cellNoise": "0.1"},
		[]string{"none"})
	const want = `lab audit --circuit FILE --game 'exec:./it'\''s a game' --cell-noise=0.1 --seed=4 --only intact,none`
	if err != nil || run.Result().Command != want {
		t.Errorf("got %s, %v", run.Result().Command, err)
	}
}

func BenchmarkOneGraph(b *testing.B) {
	for _, c := range [][2]string{{"fly", "maze"}, {"worm", "maze"}, {"larva", "pong"}} {
		b.Run(c[0]+"/"+c[1], func(b *testing.B) {
			played, _ := game.Find(c[1])
			circuit := shareddata.Ready(b, c[0])
			for b.Loop() {
				run, _ := audit.New(circuit, audit.Spec{Game: played}, map[string]string{"replicates": "1"},
					[]string{graph.Intact})
				_ = job.Drive(b.Context(), run, 1, nil)
			}
		})
	}
}
