// Package escapestudy holds the studies of the escape pathway. Each runs on whichever pathway is
// loaded; the published results come from the real sample, as their methods say.
package escapestudy

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/study"
)

const aboutTheSample = " The published result is from a sample of MaleCNS v1.0: the LC4 and LPLC2 connections of " +
	"10 contacts or more onto the two giant fibres, and no other cell or edge."

// graphFor finds the pathway for a study that runs no game, and so has no setting to override.
func graphFor(request study.Request) (*pathway.Graph, error) {
	if err := request.Override(new(struct{})); err != nil {
		return nil, err
	}
	return pathway.Resolve(request.Pathway)
}

type driveArgs struct {
	Pathway senses.Pathway `json:"pathway"`
	Side    int            `json:"side"`
	// Gains is the drive of each type that is driven.
	Gains map[string]float32 `json:"gains"`
}

var driveJob = job.Define("escape.drive", func(args driveArgs) (study.Outcome, error) {
	graph, err := pathway.Resolve(args.Pathway)
	if err != nil {
		return study.Outcome{}, err
	}
	var eyes [2]float32
	eyes[args.Side] = 1
	stimulus := pathway.TypedStimulus(eyes, args.Gains[pathway.LC4], args.Gains[pathway.LPLC2])
	fibres := graph.Probe(pathway.ByTypeAndSide).Answers(stimulus)[0]
	values := map[string]float64{"activity": float64(fibres[args.Side]), "opposite": float64(fibres[1-args.Side])}
	for _, bundle := range graph.Bundles() {
		if bundle.Fibre == args.Side && args.Gains[bundle.Type] > 0 {
			values["edges"] += float64(bundle.Edges)
			values["contacts"] += float64(bundle.Contacts)
			values["crossing"] += float64(bundle.Crossing)
			values["weight"] += 100 * bundle.Weight
		}
	}
	return study.Outcome{Values: values}, nil
})

func asFound(outcome study.Outcome) study.Outcome { return outcome }

func init() {
	study.Register(study.Study{
		Name:     "escape-drive",
		Title:    "What each type of looming cell gives the giant fibres",
		Question: "Do the contact counts show in the giant fibres' answer?",
		Method: "The LC4 cells of one side, its LPLC2 cells, or both get u = 1 for one decision from rest. Edges, " +
			"contacts and weight are those from the driven types onto that side's fibre. Nothing is random, so one " +
			"run is exact." + aboutTheSample,
		Replicate: "run",
		Measures: []study.Measure{
			{Name: "activity", Label: "Activity of the fibre on that side"},
			{Name: "opposite", Label: "Activity of the other fibre"},
			{Name: "edges", Label: "Edges"},
			{Name: "crossing", Label: "Edges from the other side"},
			{Name: "contacts", Label: "Contacts"},
			{Name: "weight", Label: "Share of the fibre's input", Unit: "%"},
		},
		Published:   study.Size{Replicates: 1, Effort: 1},
		Quick:       study.Size{Replicates: 1, Effort: 1},
		UsesPathway: true,
		Conditions:  driveConditions,
	})
}

func driveConditions(request study.Request) ([]study.Condition, error) {
	var conditions []study.Condition
	for side, eye := range []struct{ name, label string }{{"left", "Left"}, {"right", "Right"}} {
		for _, driven := range []struct {
			name, label string
			gains       map[string]float32
		}{
			{"lc4", "LC4", map[string]float32{pathway.LC4: 1}},
			{"lplc2", "LPLC2", map[string]float32{pathway.LPLC2: 1}},
			{"both", "LC4 and LPLC2", map[string]float32{pathway.LC4: 1, pathway.LPLC2: 1}},
		} {
			conditions = append(conditions, study.Condition{
				Name: eye.name + "-" + driven.name, Label: eye.label + " " + driven.label,
				Start: func(int) (study.Trial, error) {
					return study.Single(driveJob, driveArgs{request.Pathway, side, driven.gains}, asFound), nil
				},
			})
		}
	}
	_, err := graphFor(request)
	return conditions, err
}
