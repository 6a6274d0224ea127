package ready_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// The totals were counted from the published files by another program.
func TestEachCircuitHasItsPublishedTotals(t *testing.T) {
	type totals struct{ cells, edges, contacts, inputs, outputs, inhibitory int }
	for name, want := range map[string]totals{
		"fly": {160, 2319, 42965, 80, 32, 35}, "worm": {297, 3638, 20589, 109, 119, 26},
		"larva": {2952, 110677, 352611, 430, 182, 0}, "compass": {106, 1932, 46842, 42, 46, 0},
	} {
		t.Run(name, func(t *testing.T) {
			recipe, _ := ready.Find(name)
			built, err := recipe.Build(t.Context(), func(source ready.Source) ([]byte, error) {
				data := shareddata.Read(t, source.Path)
				if digest := fmt.Sprintf("%x", sha256.Sum256(data)); digest != source.SHA256 {
					t.Errorf("%s has the SHA-256 %s", source.Path, digest)
				}
				return data, nil
			})
			if err != nil {
				t.Fatal(err)
			}
			counts := built.Counts()
			got := totals{counts.Cells, counts.Edges, counts.Contacts, counts.Inputs, counts.Readouts, 0}
			for _, sign := range built.Signs() {
				got.inhibitory += (1 - sign) / 2
			}
			if got != want || built.Playable() != nil || built.Name != name || built.Credit == "" {
				t.Errorf("got %+v, called %q; want %+v", got, built.Name, want)
			}
			stated := strings.Join(built.Assumptions, "\n")
			_, ports, _ := strings.Cut(stated, graph.Fed)
			if !strings.Contains(ports, fmt.Sprint(got.inputs)) || !strings.Contains(ports, fmt.Sprint(got.outputs)) {
				t.Errorf("the assumptions do not count the ports: %s", stated)
			}
		})
	}
}

func TestTheCompassKnowsEachCellsPlaceInTheRing(t *testing.T) {
	for _, cell := range shareddata.Ready(t, "compass").Cells {
		place := "_" + cell.Column("hemisphere") + cell.Column("glomerulus")
		if len(place) != 3 || !strings.Contains(cell.Column("instance"), place) {
			t.Errorf("%s is at %s", cell.Column("instance"), place)
		}
	}
}
