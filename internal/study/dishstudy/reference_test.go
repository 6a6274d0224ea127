package dishstudy

import (
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/play/dish/live"
	"github.com/small-brains/small-brains/internal/study"
)

func published(t *testing.T, name string) (result study.Result) {
	t.Helper()
	data, err := os.ReadFile("../../../public/results/" + name + ".json")
	if err == nil {
		err = jsonfile.Read(data, jsonfile.Result, &result)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func summaryOf(t *testing.T, path string) study.Summary {
	t.Helper()
	parts := strings.Split(path, ".")
	finding := published(t, parts[0]).Finding(parts[1])
	if finding == nil || finding.Summary[parts[2]].N < 32 {
		t.Fatalf("%s is missing, or has fewer than 32 replicates", path)
	}
	return finding.Summary[parts[2]]
}

// The bounds come from reruns of the original's model and figures.
func TestPublishedResultsAreWithinTheReferenceBounds(t *testing.T) {
	within := func(centre, margin float64) [2]float64 { return [2]float64{centre - margin, centre + margin} }
	for path, want := range map[string][2]float64{
		"dish-depression.a-120.kills": {19, 34}, "dish-depression.a-150.kills": {4.2, 6.8},
		"dish-density.rho-20.kills": {0, 40}, "dish-density.rho-25.kills": {30, 85},
		"dish-density.rho-28.kills": {73, 104}, "dish-density.rho-30.kills": {84, 110},
		"dish-density.rho-35.kills": {96, 114}, "dish-density.rho-65.kills": {96, 114},
		"dish-density.rho-72.kills": {73, 104}, "dish-density.rho-80.kills": {0, 50},
		"dish-density.rho-2.noise_u": within(0.16, 0.02), "dish-density.rho-5.noise_u": within(0.33, 0.02),
		"dish-density.rho-10.noise_u": within(0.56, 0.02), "dish-density.rho-20.noise_u": within(0.84, 0.02),
		"dish-density.rho-25.noise_u": within(0.94, 0.02), "dish-density.rho-28.noise_u": within(0.97, 0.02),
		"dish-density.rho-30.noise_u": within(0.98, 0.02), "dish-density.rho-72.noise_u": within(0.97, 0.02),
		"dish-density.rho-80.noise_u": within(0.85, 0.02), "dish-density.rho-90.noise_u": within(0.56, 0.02),
		"toy-surprise.rate-5.noise_u": within(1.019, 0.01), "toy-surprise.rate-20.noise_u": within(1.098, 0.01),
		"toy-surprise.rate-50.noise_u": within(1.414, 0.01),
		"toy-synapse.a-50.tag_b":       within(0.69, 0.08), "toy-synapse.a-100.tag_b": within(0.06, 0.08),
		"toy-synapse.a-150.tag_b": within(-0.55, 0.08), "toy-synapse.a-50.tag_a": within(1.92, 0.08),
		"toy-synapse.a-50.weight_b": within(2.71, 0.15), "toy-synapse.a-100.weight_b": within(1.35, 0.15),
		"toy-synapse.a-150.weight_b": within(0.2, 0.15), "toy-synapse.a-150.weight_a": within(3, 0),
		"toy-lock-in.u-20.wrong": within(58, 5), "toy-lock-in.u-40.wrong": within(43, 5),
		"toy-lock-in.u-50.wrong": within(22, 5), "toy-lock-in.u-60.wrong": within(2, 5),
		"toy-lock-in.u-70.wrong": within(0, 5), "toy-lock-in.u-100.wrong": within(0, 5),
		"toy-noise.one.entropy": within(1.43, 0.03), "toy-noise.hundred.entropy": within(1, 0.1),
		"pong-variants.both.returned": {88, 100}, "pong-variants.none.returned": {20, 30},
	} {
		if got := summaryOf(t, path).Mean; got < want[0] || got > want[1] {
			t.Errorf("%s is %v, want %v to %v", path, got, want[0], want[1])
		}
	}
	for _, condition := range []string{"rho-2", "rho-5", "rho-10", "rho-90"} {
		if got := summaryOf(t, "dish-density."+condition+".kills").Median; got >= 5 {
			t.Errorf("the median kills at %s is %v, want under 5", condition, got)
		}
	}
}

// These means come from a separate implementation, on 16 cultures or more. The margin is four standard
// errors of the difference, and the rounding of the reference.
func TestPublishedResultsAgreeWithASeparateImplementation(t *testing.T) {
	for path, want := range map[string]float64{
		"dish-controls.perfect.kills": 112.3, "dish-controls.random.kills": 10.3,
		"dish-controls.constants.kills":      106,
		"dish-ablations.no-miss-noise.kills": 105, "dish-ablations.no-jitter.kills": 109,
		"dish-ablations.no-threshold.kills": 94, "dish-ablations.background.kills": 76,
		"dish-ablations.no-forgetting.kills": 67, "dish-ablations.no-inhibition.kills": 28,
		"dish-ablations.mirrored.kills": 2, "dish-ablations.swapped.kills": 1,
		"dish-depression.a-0.kills": 96, "dish-depression.a-100.kills": 60,
		"pong-variants.both.returned": 96, "pong-variants.pattern.returned": 72,
		"pong-variants.noise.returned": 38, "pong-variants.arena-constants.returned": 62,
		"pong-variants.absolute.returned": 46, "pong-variants.slow.returned": 31,
		"pong-variants.slow-strong.returned": 86, "pong-variants.sparse.returned": 18,
	} {
		got := summaryOf(t, path)
		if margin := 0.5 + 4*got.SD*math.Sqrt(1.0/16+1/float64(got.N)); math.Abs(got.Mean-want) > margin {
			t.Errorf("%s is %v, want %v ± %.2g", path, got.Mean, want, margin)
		}
	}
}

// The article says that its opening culture is among the quickest, and quotes that time.
func TestTheShowcaseIsAmongTheQuickest(t *testing.T) {
	finding := published(t, "dish-learning").Finding("both")
	showcase := finding.Replicates[live.ShowcaseSeed-1].Values
	if showcase[learnedAt.Name] != finding.Summary[learnedAt.Name].Min || showcase[unlearned.Name] != 0 {
		t.Errorf("the showcase has %v", showcase)
	}
}

func TestEveryConditionRunsAtTheLeastEffort(t *testing.T) {
	for _, name := range study.Names() {
		s, _ := study.Find(name)
		run, err := study.NewRun(s, study.Request{Seed: 1, Size: study.Size{Replicates: 1, Effort: 0.01}})
		if err == nil {
			err = job.Drive(t.Context(), run, 1, nil)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, finding := range run.Result().Conditions {
			for measure := range maps.Keys(finding.Replicates[0].Values) {
				if !slices.ContainsFunc(s.Measures, func(m study.Measure) bool { return m.Name == measure }) {
					t.Errorf("%s.%s reports %s, which it does not declare", name, finding.Name, measure)
				}
			}
		}
	}
}
