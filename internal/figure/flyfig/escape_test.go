package flyfig

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/brain/pathway/pathwaytest"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
)

func TestEscapeEyesFollowTheMazesRuleAtTheCompassPoints(t *testing.T) {
	graph := pathwaytest.Planted(300, 1)
	opened, err := openEscape(escapeSource{Pathway: job.Refer[senses.Response](graph)})
	if err != nil || opened.Cells != 300 || opened.Bundles[3].Type != pathway.LPLC2 || opened.Bundles[3].Contacts == 0 {
		t.Fatalf("opened %+v and %v", opened, err)
	}
	table := graph.Table()
	for place, eyes := range map[[2]float64][2]float32{
		{-0.25, 0}: {0.75, 0}, {0.5, 0}: {0, 0.5}, {0, 0.5}: {0.25, 0.25}, {0, -0.5}: {}, {0, 0}: {0.5, 0.5},
		{1, 1}: {},
	} {
		answer := opened.Model.Value.answer(escapeSettings{X: place[0], Y: place[1], LC4: 1, LPLC2: 1})
		a, b := table.GiantFibres(eyes[0], eyes[1])
		if answer.Eyes != eyes || math.Abs(float64(answer.Fibres[0]-a))+math.Abs(float64(answer.Fibres[1]-b)) > 1e-6 {
			t.Errorf("at %v: got %+v, want eyes %v and fibres %v, %v", place, answer, eyes, a, b)
		}
	}
}
