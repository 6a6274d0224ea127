package studyfig

import (
	"os"
	"testing"
)

func TestRerunMinutes(t *testing.T) {
	// Two replicates of 18 s take 108 s in WebAssembly.
	for work, want := range map[studyWork]int{
		{"fly-wiring-looming", 2, 1, 1}: 2, {"fly-wiring-looming", 2, 1, 8}: 0, {"fly-wiring-looming", 10, 0.5, 2}: 2,
		{"toy-noise", 32, 1, 1}: 0,
	} {
		if got, _ := rerunMinutes(work); got != want {
			t.Errorf("%+v takes %d minutes, not %d", work, got, want)
		}
	}
}

func TestTimedStudiesArePublished(t *testing.T) {
	for name := range replicateSeconds {
		if _, err := os.Stat("../../../public/results/" + name + ".json"); err != nil {
			t.Error(err)
		}
	}
}
