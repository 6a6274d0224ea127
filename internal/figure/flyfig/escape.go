package flyfig

import (
	"math"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

// The fly stands at the origin facing +y, and sees looming out to a distance of 1.
type escapeSettings struct {
	X     float64 `json:"x" default:"-0.36" range:"-1,1" step:"0.01" label:"Shape, to the right" help:"where the looming shape is, from the fly's left to its right"`
	Y     float64 `json:"y" default:"0.18" range:"-1,1" step:"0.01" label:"Shape, ahead" help:"where the looming shape is, from behind the fly to ahead of it"`
	LC4   float64 `json:"lc4" default:"1" range:"0,1" step:"0.05" label:"LC4 sensitivity, both eyes" help:"share of each eye's drive that its LC4 cells get"`
	LPLC2 float64 `json:"lplc2" default:"1" range:"0,1" step:"0.05" label:"LPLC2 sensitivity, both eyes" help:"share of each eye's drive that its LPLC2 cells get"`
}

// escapeSource is a loaded pathway's digest or, in a build without one, published contact totals.
type escapeSource struct {
	Pathway senses.Pathway   `json:"pathway"`
	Totals  []pathway.Bundle `json:"totals"`
}

type escapeModel struct{ probe pathway.Probe }

type escapeOpened struct {
	Model api.Handle[escapeModel] `json:"model"`
	Cells int                     `json:"cells"`
	// Bundles are those of LC4 and then LPLC2, onto the left fibre and then onto the right.
	Bundles []pathway.Bundle `json:"bundles"`
}

type escapeQuestion struct {
	Model    api.Handle[escapeModel] `json:"model"`
	Settings escapeSettings          `json:"settings"`
}

type escapeAnswer struct {
	Looming float64 `json:"looming"`
	// Eyes and Fibres are left, then right. Drives is u for each of the opened bundles.
	Eyes   [2]float32 `json:"eyes"`
	Drives []float32  `json:"drives"`
	Fibres [2]float32 `json:"fibres"`
}

func init() {
	api.ExportSettings[escapeSettings]("escape")
	api.Export("escape.open", openEscape)
	api.Export("escape.answer", func(q escapeQuestion) (escapeAnswer, error) {
		return q.Model.Value.answer(q.Settings), nil
	})
}

func openEscape(source escapeSource) (escapeOpened, error) {
	graph, err := pathway.Resolve(source.Pathway)
	if source.Pathway.Digest() == "" {
		graph, err = pathway.Lumped(source.Totals)
	}
	if err != nil {
		return escapeOpened{}, err
	}
	shown := []pathway.Bundle{
		{Type: pathway.LC4, Fibre: pathway.Left}, {Type: pathway.LPLC2, Fibre: pathway.Left},
		{Type: pathway.LC4, Fibre: pathway.Right}, {Type: pathway.LPLC2, Fibre: pathway.Right},
	}
	for _, bundle := range graph.Bundles() {
		for i := range shown {
			if shown[i].Type == bundle.Type && shown[i].Fibre == bundle.Fibre {
				shown[i] = bundle
			}
		}
	}
	return escapeOpened{api.Hold(&escapeModel{graph.Probe(pathway.ByTypeAndSide)}), len(graph.Cells), shown}, nil
}

// answer follows the maze's rule on the four compass points: an eye gets what looms on its side, or
// half of what looms ahead. Between them, looming is shared out by the cosine of the bearing.
func (m *escapeModel) answer(s escapeSettings) escapeAnswer {
	distance := math.Sqrt(s.X*s.X + s.Y*s.Y)
	answer := escapeAnswer{Looming: max(0, 1-distance)}
	right, ahead := 0.0, 1.0
	if distance > 0 {
		right, ahead = s.X/distance, s.Y/distance
	}
	for side, toward := range [2]float64{pathway.Left: -right, pathway.Right: right} {
		answer.Eyes[side] = float32(answer.Looming * max(0, toward, ahead/2))
	}
	answer.Drives = pathway.TypedStimulus(answer.Eyes, float32(s.LC4), float32(s.LPLC2))
	answer.Fibres = m.probe.Answers(answer.Drives)[0]
	return answer
}
