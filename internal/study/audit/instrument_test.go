package audit_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
)

const options = 4

// A quiz shows one of four cues at each tick and asks which. It is so cheap that a test can run forty audits.
type quiz struct{}

func (quiz) Spec() game.Spec {
	names := []string{"a", "b", "c", "d"}
	return game.Spec{
		Name: "quiz", Title: "a quiz", Channels: names, Actions: names, RewardScale: 1, Expert: "It reads the cue.",
		Measures: []game.Measure{{Name: "right", Label: "Right answers", Unit: "%"}},
	}
}

func (quiz) Check() error { return nil }

func (quiz) Open(lanes int) (game.Lanes, error) {
	return game.Each(lanes, func() game.Game { return new(round) }), nil
}

type round struct {
	rand              num.Rand
	cue, asked, right int
}

const questions = 12

func (r *round) Start(course int) {
	*r = round{rand: num.NewRand(course, 100)}
	r.cue = r.rand.IntN(options)
}

func (r *round) Observe(dst []float32) { clear(dst); dst[r.cue] = 1 }
func (r *round) Advise(dst []float32)  { r.Observe(dst) }
func (r *round) Fitness() float64      { return float64(r.right) }
func (r *round) Measure(dst []float64) { dst[0] = 100 * float64(r.right) / questions }

func (r *round) Step(action int) game.Event {
	if r.asked++; action == r.cue {
		r.right++
	}
	r.cue = r.rand.IntN(options)
	return game.Done.When(r.asked == questions)
}

const inputs, outputs = 4, 4

func graphOf(t *testing.T, cells int, signs func(cell int) int, edges []graph.Edge) *graph.Graph {
	t.Helper()
	all := make([]graph.Cell, cells)
	for i := range all {
		all[i] = graph.Cell{ID: graph.IDOf(int64(i)), Sign: signs(i), Role: graph.Bridge}
		if i < inputs {
			all[i].Role = graph.Input
		} else if i < inputs+outputs {
			all[i].Role = graph.Readout
		}
	}
	g, err := graph.New("", nil, all, edges)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// randomGraph has independent edges, counts and signs, so it is itself a draw from every rung's null model.
func randomGraph(t *testing.T, cells, seed int) *graph.Graph {
	r := num.NewRand(seed)
	var edges []graph.Edge
	for pair := range cells * cells {
		if pre, post := pair/cells, pair%cells; pre != post && r.Float64() < 7/float64(cells) {
			edges = append(edges, graph.Edge{pre, post, 1 + r.IntN(9)})
		}
	}
	return graphOf(t, cells, func(int) int { return 2*r.IntN(2) - 1 }, edges)
}

// Noise in the cells keeps every graph off the ceiling.
var cheap = map[string]string{
	"decisions": "380", "courses": "32", "validationCourses": "4", "gains": "1.4", "cellNoise": "0.15", "fitSteps": "6",
	"coursesPerFit": "32",
}

func finished(t *testing.T, g *graph.Graph, values map[string]string, only ...string) study.Result {
	t.Helper()
	run, err := audit.New(g, audit.Spec{Game: quiz{}}, values, only)
	if err == nil {
		err = job.Drive(t.Context(), run, 2, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run.Result()
}

func TestAGraphThatIsItselfANullDrawIsSeldomCalledSpecial(t *testing.T) {
	const audits = 40
	nulls := []string{graph.ShuffledCounts, graph.ShuffledSigns, graph.RewiredWithinRoles, graph.Rewired}
	var alarms, byMean int
	for seed := range audits {
		alarm, meanDiffers := 0, 0
		for _, rung := range finished(t, randomGraph(t, 28, seed), cheap, nulls...).Conditions[1:] {
			if rung.Judgement.Limit != "" {
				t.Fatalf("the quiz is at its %s, where no alarm could be raised", rung.Judgement.Limit)
			}
			if rung.Verdict != study.Undetected {
				alarm = 1
			}
			if rung.Difference["right"].Detectable {
				meanDiffers = 1
			}
		}
		alarms, byMean = alarms+alarm, byMean+meanDiffers
	}
	// The second count shows that these graphs do differ, enough to fool a test of the mean.
	if alarms > 4 || byMean < audits/2 {
		t.Errorf("%d of %d audits raised an alarm, and a test of the mean would have in %d", alarms, audits, byMean)
	}
}

// planted gives each input cell a line of some strength to an output cell of its own.
func planted(t *testing.T, contacts int) *graph.Graph {
	base := randomGraph(t, 300, 1)
	edges := append([]graph.Edge(nil), base.Edges...)
	for i := range inputs {
		edges = append(edges, graph.Edge{i, inputs + i, contacts})
	}
	return graphOf(t, len(base.Cells), func(cell int) int { return base.Cells[cell].Sign }, edges)
}

func TestAPlantedAdvantageOfFiveStandardDeviationsIsFound(t *testing.T) {
	rewired := finished(t, planted(t, 9), cheap).Finding(graph.Rewired)
	gap := rewired.Difference["right"]
	if size := -gap.Mean / gap.SD; size < 4.5 || size > 5.5 || rewired.Verdict != study.Helps {
		t.Errorf("an advantage of %.1f sd is told %s", size, rewired.Verdict)
	}
}
