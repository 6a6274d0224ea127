package play

import (
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Lesion silences parts of a player.
type Lesion struct {
	// Cells are indices of cells held at 0.
	Cells []int `json:"cells,omitempty"`
	// Channels are indices of senses that read 0.
	Channels []int `json:"channels,omitempty"`
	// Circuit zeroes the readout's inputs from the cells, and Gate those that bypass them.
	Circuit bool `json:"circuit,omitempty"`
	Gate    bool `json:"gate,omitempty"`
}

// ParseLesion reads names joined by + or commas: circuit, gate, a modality such as food, one sense such as food/up, a
// cell type or a cell's id.
func ParseLesion(names string, task *Task) (lesion Lesion, _ error) {
	if strings.TrimSpace(names) == "" {
		return lesion, nil
	}
	wired, err := task.Wiring.Graph()
	if err != nil {
		return lesion, err
	}
	channels, cells := map[string][]int{}, map[string][]int{}
	for i, name := range task.Game.Spec().Channels {
		modality, _, _ := strings.Cut(name, "/")
		channels[name], channels[modality] = append(channels[name], i), append(channels[modality], i)
	}
	if wired != nil {
		for i, cell := range wired.Cells {
			id, cellType := cell.Column("id"), cell.Column("type")
			cells[id], cells[cellType] = append(cells[id], i), append(cells[cellType], i)
		}
		delete(cells, "")
	}
	for _, name := range strings.FieldsFunc(names, func(r rune) bool { return r == '+' || r == ',' }) {
		switch name = strings.TrimSpace(name); {
		case name == "circuit":
			lesion.Circuit = true
		case name == "gate":
			lesion.Gate = true
		case channels[name] != nil:
			lesion.Channels = append(lesion.Channels, channels[name]...)
		case cells[name] != nil:
			lesion.Cells = append(lesion.Cells, cells[name]...)
		default:
			known := slices.Concat(
				[]string{"circuit", "gate"}, slices.Sorted(maps.Keys(channels)), slices.Sorted(maps.Keys(cells)))
			return Lesion{}, setting.Unknown("part to silence", name, known)
		}
	}
	slices.Sort(lesion.Cells)
	slices.Sort(lesion.Channels)
	lesion.Cells, lesion.Channels = slices.Compact(lesion.Cells), slices.Compact(lesion.Channels)
	return lesion, nil
}
