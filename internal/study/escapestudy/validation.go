package escapestudy

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/study"
)

const validationDecisions = 12

type validationArgs struct {
	Pathway senses.Pathway `json:"pathway"`
	// Modality names the cells that are driven, if any are.
	Modality string `json:"modality"`
	// Rewiring is the seed by which the graph is scrambled, or 0 to leave it intact.
	Rewiring int `json:"rewiring"`
}

var validationJob = job.Define("escape.validation", func(args validationArgs) (study.Outcome, error) {
	graph, err := pathway.Resolve(args.Pathway)
	if err != nil {
		return study.Outcome{}, err
	}
	intact, err := graph.Sustained(pathway.Threat, validationDecisions)
	if err != nil {
		return study.Outcome{}, err
	}
	if args.Rewiring != 0 {
		graph = graph.Scrambled(args.Rewiring)
	}
	response, err := graph.Sustained(args.Modality, validationDecisions)
	values := map[string]float64{"response": response}
	if response > 0 {
		values["ratio"] = intact / response
	}
	return study.Outcome{Values: values}, err
})

func init() {
	study.Register(study.Study{
		Name:  "escape-validation",
		Title: "Is the giant fibres' answer specific?",
		Question: "Does looming move the giant fibres more than it would through a rewired graph, or than another " +
			"sense does?",
		Method: "Every threat cell gets u = 1 for 12 decisions without reset, and the response is the mean |h| " +
			"over both giant fibres and all 12. The controls permute the senders of all edges, drive the wall " +
			"cells instead (if the graph has any), or drive nothing; a control that gives 0 has no ratio." +
			aboutTheSample + " Every edge in it runs from a looming cell to a fibre, so rewiring cannot change the " +
			"response: only the full graph can pass or fail this test.",
		Replicate: "rewiring",
		Measures: []study.Measure{
			{Name: "response", Label: "Giant fibres' mean activity"},
			{Name: "ratio", Label: "Intact response over this one"},
		},
		Published:   study.Size{Replicates: 5, Effort: 1},
		Quick:       study.Size{Replicates: 5, Effort: 1},
		UsesPathway: true,
		Conditions:  validationConditions,
	})
}

func validationConditions(request study.Request) ([]study.Condition, error) {
	graph, err := graphFor(request)
	if err != nil {
		return nil, err
	}
	condition := func(name, label, modality string) study.Condition {
		return study.Condition{Name: name, Label: label, Start: func(seed int) (study.Trial, error) {
			args := validationArgs{Pathway: request.Pathway, Modality: modality}
			if name == "rewired" {
				args.Rewiring = seed
			}
			return study.Single(validationJob, args, asFound), nil
		}}
	}
	conditions := []study.Condition{
		condition("intact", "Looming cells driven", pathway.Threat),
		condition("rewired", "The same, rewired", pathway.Threat),
	}
	if len(graph.Where(func(cell pathway.Cell) bool { return cell.Senses(pathway.Wall) })) > 0 {
		conditions = append(conditions, condition("wall", "Wall cells driven", pathway.Wall))
	}
	return append(conditions, condition("undriven", "No drive", "")), nil
}
