package heading

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/shareddata"
)

// A good tuning for the designed ring, and one that a separate implementation found for the measured.
var (
	designedTuning = ring.Tuning{
		GainEE: 2.69, GainEO: 2.33, GainOE: 2.82, InhibitionE: 3.19, InhibitionO: 2.68,
		BiasE: -1, BiasO: 1.37, Turn: -0.38,
	}
	measuredTuning = ring.Tuning{
		GainEE: 1.12, GainEO: 2.05, GainOE: 1.55, GainOO: 0.31, InhibitionE: 2.9, InhibitionO: 2.7,
		BiasE: -2.83, BiasO: 1.82, Turn: 1.25,
	}
)

func subjectOf(t testing.TB, circuit *graph.Graph, kind string) Subject {
	t.Helper()
	r, err := Wire(circuit, kind, 1)
	if err != nil {
		t.Fatal(err)
	}
	return NewSubject(r)
}

func TestAReferenceTuningKeepsTheMeasuredRingsHeading(t *testing.T) {
	found := subjectOf(t, shareddata.Ready(t, "compass"), graph.Intact).recorder(measuredTuning).assess(1)
	if early := found.ByTick[0][1]; found.Error < 22 || found.Error > 33 || early > 11 {
		t.Errorf("it errs by %.1f° at first and %.1f° at the end, not about 9° and 27°", early, found.Error)
	}
}

func TestWithoutACircuitTheReadoutGuesses(t *testing.T) {
	result, _ := WithoutCircuit.Job(1).Do()
	if found := WithoutCircuit.Result(result); math.Abs(found.Error-90) > 5 || math.Abs(found.Near-0.25) > 0.04 {
		t.Errorf("got %+v", found)
	}
}

func TestRewiringWithinRolesKeepsEachCellsPartnersOfEachKind(t *testing.T) {
	partners := func(r ring.Ring) map[[3]int]int {
		counts := map[[3]int]int{}
		for _, edge := range r.Edges {
			counts[[3]int{0, edge.Pre(), int(r.Kinds[edge.Post()])}]++
			counts[[3]int{1, edge.Post(), int(r.Kinds[edge.Pre()])}]++
		}
		return counts
	}
	intact := subjectOf(t, ring.Designed(), graph.Intact).Ring
	rewired := subjectOf(t, ring.Designed(), graph.RewiredWithinRoles).Ring
	if slices.Equal(intact.Edges, rewired.Edges) || !reflect.DeepEqual(partners(intact), partners(rewired)) {
		t.Error("the edges must change, and the counts must not")
	}
}

func TestTuningDoesNotDependOnThreads(t *testing.T) {
	subject := subjectOf(t, nil, Designed)
	var found []ring.Tuning
	for _, threads := range []int{1, 5} {
		tuner := NewTuner(subject, Plan{{2, 1, 8}, {1, 1, 8}}, 1)
		if err := job.Drive(t.Context(), tuner, threads, nil); err != nil {
			t.Fatal(err)
		}
		if tuner.Progress().Share() != 1 || tuner.Assessment == nil {
			t.Fatalf("it ends at %+v", tuner.Progress())
		}
		found = append(found, tuner.Best())
	}
	if found[0] != found[1] {
		t.Errorf("got %+v", found)
	}
}

func TestALiveFlyFollowsATurnInTheDark(t *testing.T) {
	fly := NewLive(subjectOf(t, nil, Designed), designedTuning, 1)
	fly.Turn = 120 * compass.Degree
	for range 35 {
		fly.Tick()
	}
	if compass.Miss(fly.Heading, 120*compass.Degree) > 1 || compass.Miss(fly.Belief, fly.Heading) > 10 {
		t.Errorf("it faces %.0f°, and believes %.0f°", fly.Heading/compass.Degree, fly.Belief/compass.Degree)
	}
}

func TestSilencingEachSideSendsTheBumpOppositeWays(t *testing.T) {
	drift := func(silenced ...ring.Kind) (degrees float64) {
		fly := NewLive(subjectOf(t, nil, Designed), designedTuning, 1)
		fly.Silence(silenced...)
		for range 20 {
			before := fly.Belief
			fly.Tick()
			degrees += compass.Wrap(fly.Belief-before) / compass.Degree
		}
		return degrees
	}
	whole, left, right := drift(), drift(ring.LeftPEN), drift(ring.RightPEN)
	if math.Abs(whole) > 5 || left*right > 0 || min(math.Abs(left), math.Abs(right)) < 30 {
		t.Errorf("it drifts by %.0f° whole, %.0f° without the left and %.0f° without the right", whole, left, right)
	}
}

func BenchmarkGeneration(b *testing.B) {
	tuner := NewTuner(subjectOf(b, shareddata.Ready(b, "compass"), graph.Intact), Plan{{1, 1, 64}}, 1)
	jobs, _ := tuner.Next(1)
	for b.Loop() {
		_, _ = jobs[0].Do()
	}
}
