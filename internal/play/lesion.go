package play

import (
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Lesion silences parts of a fly, which is not retrained.
type Lesion struct {
	// Cells are indices of cells held at 0.
	Cells []int `json:"cells,omitempty"`
	// Senses are indices of modalities that read 0 in every direction.
	Senses []int `json:"senses,omitempty"`
	// Circuit zeroes the readout's inputs from the cells, and Gate its escape inputs.
	Circuit bool `json:"circuit,omitempty"`
	Gate    bool `json:"gate,omitempty"`
}

// ParseLesion reads names joined by + or commas: circuit, gate, a modality, a cell type or a bodyId.
func ParseLesion(names string, wiring graph.Wiring) (Lesion, error) {
	var lesion Lesion
	if strings.TrimSpace(names) == "" {
		return lesion, nil
	}
	wired, err := compile(wiring, nil)
	if err != nil {
		return lesion, err
	}
	known := append([]string{"circuit", "gate"}, graph.Modalities...)
	cells := map[string][]int{}
	for i, cell := range wired.cells() {
		id := string(cell.ID)
		cells[id] = append(cells[id], i)
		known = append(known, id)
		if cell.Type != nil {
			cells[*cell.Type] = append(cells[*cell.Type], i)
			known = append(known, *cell.Type)
		}
	}
	for _, name := range strings.FieldsFunc(names, func(r rune) bool { return r == '+' || r == ',' }) {
		name = strings.TrimSpace(name)
		switch modality := slices.Index(graph.Modalities, name); {
		case name == "circuit":
			lesion.Circuit = true
		case name == "gate":
			lesion.Gate = true
		case modality >= 0:
			lesion.Senses = append(lesion.Senses, modality)
		case cells[name] != nil:
			lesion.Cells = append(lesion.Cells, cells[name]...)
		default:
			return Lesion{}, setting.Unknown("part to silence", name, known)
		}
	}
	slices.Sort(lesion.Cells)
	slices.Sort(lesion.Senses)
	lesion.Cells, lesion.Senses = slices.Compact(lesion.Cells), slices.Compact(lesion.Senses)
	return lesion, nil
}
