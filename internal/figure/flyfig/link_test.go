package flyfig

import (
	"errors"
	"maps"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/public"
)

func TestALinkCarriesALinearFlyExactly(t *testing.T) {
	sent, err := public.Checkpoint(job.Refer(graph.Synthetic()), "classic")
	if err != nil {
		t.Fatal(err)
	}
	_ = setting.Apply(&sent.Task, map[string]string{"ghostRelease": "5,6,7", "gain": "0.9"})
	sent.Task.Silenced = "wall"
	file, _ := sent.Encode()
	packed, _ := packFly(file)
	if file, err = unpackFly(packed); err != nil {
		t.Fatal(err)
	}
	received, err := Open(file)
	if err != nil || !maps.Equal(setting.Texts(received.Task), setting.Texts(sent.Task)) ||
		received.Task.Silenced != "wall" || received.Digest() != sent.Digest() {
		t.Fatalf("sent %+v, received %+v, %v", sent.Task, received, err)
	}
	for length := range len(packed) {
		if _, err := unpackFly(packed[:length]); !errors.Is(err, errDamagedLink) {
			t.Fatalf("cut to %d letters: %v", length, err)
		}
	}

	sent.Readout = readout.Zero(sent.Task.Shape(12))
	file, _ = sent.Encode()
	if packed, err = packFly(file); packed != "" || err != nil {
		t.Errorf("a hidden layer of 12 packs to %d letters, %v", len(packed), err)
	}
}
