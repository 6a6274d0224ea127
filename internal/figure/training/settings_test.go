package training

import (
	"maps"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/public"
)

func classicFly(t *testing.T) (*checkpoint.Checkpoint, []byte) {
	t.Helper()
	fly, err := public.Checkpoint(job.Refer(graph.Synthetic()), "classic")
	if err != nil {
		t.Fatal(err)
	}
	file, _ := fly.Encode()
	return fly, file
}

func TestContinuingPinsOnlyWhatTheFlyBrings(t *testing.T) {
	_, file := classicFly(t)
	texts, err := continuing(trainingContinuation{file, map[string]string{"entropy": "0.5"}})
	if want := map[string]string{"senses": "classic", "entropy": "0.5"}; err != nil || !maps.Equal(texts, want) {
		t.Errorf("got %v, %v; want %v", texts, err, want)
	}
}

func TestRefusalsNameTheirControls(t *testing.T) {
	fly, file := classicFly(t)
	for want, values := range map[string]map[string]string{
		"set “Senses” back to classic, or “Start from” to Nothing": {},
		"set “Hidden layer” back to 0, or":                         {"senses": "classic", "hidden": "3"},
		"“Heats” cannot outnumber “Courses a generation”": {"senses": "classic", "method": "cem",
			"heats": "8"},
	} {
		settings, _ := configure(fly.Task.Wiring.Circuit, nil, values)
		if _, err := startTraining(trainingStart{settings, file}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", values, err, want)
		}
	}
}

func TestAnImpossibleRecordIsNotRepeated(t *testing.T) {
	fly, _ := classicFly(t)
	if described, _ := describeTrained(fly); described.Impossible || !described.Validated {
		t.Errorf("a published fly is described as %+v", described.Training)
	}
	fly.Training.Champion.Cleared, fly.Training.Decisions = new(7.0), -5
	described, _ := describeTrained(fly)
	if !described.Impossible || described.Validated || described.Training.Decisions != 0 {
		t.Errorf("700%% after −5 decisions is described as %+v", described.Training)
	}
}
