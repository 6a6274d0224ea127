package flyfig

import (
	"errors"
	"reflect"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/public"
)

func TestALinkCarriesALinearFlyExactly(t *testing.T) {
	sent, err := public.Checkpoint(graph.Synthetic().Digest(), "classic")
	if err != nil {
		t.Fatal(err)
	}
	sent.Task.Rules.GhostRelease = []int{5, 6, 7}
	file, _ := sent.Encode()
	packed, _ := packFly(file)
	if file, err = unpackFly(packed); err != nil {
		t.Fatal(err)
	}
	received, err := readout.Parse(file, "")
	if err != nil || !reflect.DeepEqual(received.Task, sent.Task) || received.Digest() != sent.Digest() {
		t.Fatalf("sent %+v, received %+v, %v", sent.Task, received, err)
	}
	for length := range len(packed) {
		if _, err := unpackFly(packed[:length]); !errors.Is(err, errDamagedLink) {
			t.Fatalf("cut to %d letters: %v", length, err)
		}
	}

	sent.Readout = readout.Zero(sent.Readout.Inputs, 12)
	file, _ = sent.Encode()
	if packed, err = packFly(file); packed != "" || err != nil {
		t.Errorf("a hidden layer of 12 packs to %d letters, %v", len(packed), err)
	}
}
