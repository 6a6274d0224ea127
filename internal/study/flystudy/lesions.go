package flystudy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

var whole = arm{"whole", "Nothing silenced", nil}

func silence(name, label, parts string) arm { return arm{name, label, values{"silence": parts}} }

func init() {
	arms := []arm{
		whole, silence("circuit", "Circuit", "circuit"), silence("gate", "Gate", "gate"),
		silence("both", "Circuit and gate", "circuit+gate"),
	}
	for _, modality := range graph.Modalities {
		arms = append(arms, silence(modality, "The "+modality+" sense", modality))
	}
	study.Register(study.Study{
		Name: "fly-silence", Title: "Silencing the circuit, the gate and each sense",
		Question: "Which of its inputs does a trained fly need?",
		Method: "Frozen flies play 2,000 held-out courses. Silencing the circuit or the gate zeroes those inputs " +
			"of the readout; a silenced sense reads 0 in every direction. Only the classic fly has a gate. Nothing " +
			"is retrained, so a loss shows dependence, and may only mean that the readout's inputs have left the " +
			"range it knows.",
		Replicate: block, Measures: headlines, Published: study.Size{Replicates: 20, Effort: 1}, Quick: twoBlocks,
		UsesCircuit: true,
		Conditions: func(request study.Request) ([]study.Condition, error) {
			conditions, err := frozen(bothFlies, blockSize, arms...)(request)
			return slices.DeleteFunc(conditions, func(c study.Condition) bool {
				return c.Name == "looming-gate" || c.Name == "looming-both"
			}), err
		},
	})

	for _, set := range bothFlies {
		study.Register(study.Study{
			Name: "fly-cell-types-" + set, Title: fmt.Sprintf("Silencing each cell type: %s senses", set),
			Question: "Which cell types can a trained fly spare?",
			Method: "Every cell of one type is held at zero, with no renormalising and no retraining, and the " +
				"frozen fly plays 500 held-out courses. The intervals are not corrected for the number of types.",
			Replicate: block, Measures: headlines, Published: study.Size{Replicates: 5, Effort: 1},
			Quick: study.Size{Replicates: 2, Effort: 0.3}, UsesCircuit: true,
			Conditions: func(request study.Request) ([]study.Condition, error) { return cellTypes(request, set) },
		})
	}
}

func conditionName(cellType string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(cellType), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
}

func cellTypes(request study.Request, set string) ([]study.Condition, error) {
	circuit, err := graph.Resolve(request.Circuit)
	if err != nil {
		return nil, err
	}
	conditions := []study.Condition{
		{Name: whole.name, Label: whole.label, Start: flytrial.Frozen(request, set, nil, blockSize)},
	}
	groups := values{graph.Input: "Input cells", graph.Bridge: "Bridge cells", graph.Readout: "Readout cells"}
	for _, role := range []string{graph.Input, graph.Bridge, graph.Readout} {
		members := map[string][]string{}
		for _, i := range circuit.WithRole(role) {
			if cell := circuit.Cells[i]; cell.Type != nil {
				members[*cell.Type] = append(members[*cell.Type], string(cell.ID))
			}
		}
		for _, name := range slices.Sorted(maps.Keys(members)) {
			conditions = append(conditions, study.Condition{
				Name: conditionName(name), Label: fmt.Sprintf("%s (%d)", name, len(members[name])),
				Group: groups[role], Against: whole.name,
				Start: flytrial.Frozen(request, set, values{"silence": strings.Join(members[name], "+")}, blockSize),
			})
		}
	}
	return conditions, nil
}
