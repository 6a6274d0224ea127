package graph

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Roles of a cell.
const (
	Input   = "input"
	Bridge  = "bridge"
	Readout = "readout"
)

// Roles lists the roles in the order in which a signal meets them.
var Roles = []string{Input, Bridge, Readout}

// Modalities and Channels name the senses and their directions. Sense 4·m + c is modality m, channel c.
var (
	Modalities = []string{"food", "threat", "wall", "prey", "self"}
	Channels   = []string{"up", "right", "down", "left"}
)

// SenseNames name the maze's senses in order, from "food/up" to "self/left".
var SenseNames = InEachDirection(Modalities...)

// InEachDirection names each of some modalities' four channels.
func InEachDirection(modalities ...string) (names []string) {
	for _, modality := range modalities {
		for _, channel := range Channels {
			names = append(names, modality+"/"+channel)
		}
	}
	return names
}

// An ID names a cell. It is text, since a worm's cells have names and FlyWire's 18 digits do not fit a float64.
type ID string

// IDOf is the ID that a whole number spells.
func IDOf(number int64) ID { return ID(strconv.FormatInt(number, 10)) }

// Number is the whole number that the ID spells, if it spells one with no plus sign or leading zero.
func (id ID) Number() (number int64, ok bool) {
	number, err := strconv.ParseInt(string(id), 10, 64)
	return number, err == nil && IDOf(number) == id
}

// Compare orders shorter IDs first and then by spelling, which puts whole numbers in ascending order.
func (id ID) Compare(other ID) int {
	if len(id) != len(other) {
		return len(id) - len(other)
	}
	return strings.Compare(string(id), string(other))
}

// MarshalJSON writes a number if every JSON reader would keep it exact, and otherwise a string.
func (id ID) MarshalJSON() ([]byte, error) {
	const largestExact = 1 << 53
	if number, ok := id.Number(); ok && -largestExact <= number && number <= largestExact {
		return []byte(id), nil
	}
	return json.Marshal(string(id))
}

// UnmarshalJSON reads a string, or a whole number digit for digit.
func (id *ID) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(id))
	}
	if strings.Trim(string(data), "-0123456789") != "" {
		return errors.New("an id is text, or a whole number in plain digits")
	}
	*id = ID(data)
	return nil
}

// A Cell is one neuron. Only Sign, Role, Modality and Channel affect the dynamics.
type Cell struct {
	ID         ID      `json:"bodyId"`
	Type       *string `json:"type"`
	Class      *string `json:"class"`
	Superclass *string `json:"superclass"`
	Side       *string `json:"side"`
	// Soma is x, y, z; in the fly, in 8 nm voxels.
	Soma        *[3]float64 `json:"soma"`
	Transmitter string      `json:"nt"`
	Sign        int         `json:"sign"`
	Role        string      `json:"role"`
	// Modality and Channel tie an input to one of the maze's senses. Without them, it is dealt a game's.
	Modality *string `json:"modality"`
	Channel  *string `json:"channel"`
	// Labels hold the other columns of the table that the cell came from.
	Labels map[string]string `json:"labels,omitempty"`
}

// Sense is the index of the observation that the cell is tied to, or −1.
func (c Cell) Sense() int {
	if c.Role != Input || c.Modality == nil || c.Channel == nil {
		return -1
	}
	modality, channel := slices.Index(Modalities, *c.Modality), slices.Index(Channels, *c.Channel)
	if modality < 0 || channel < 0 {
		return -1
	}
	return len(Channels)*modality + channel
}

// SenseName is the name of the sense that the cell is tied to, or "".
func (c Cell) SenseName() string {
	if sense := c.Sense(); sense >= 0 {
		return SenseNames[sense]
	}
	return ""
}

// Group is the modality of an input that has one, and otherwise the cell's role.
func (c Cell) Group() string {
	if c.Role == Input && c.Modality != nil {
		return *c.Modality
	}
	return c.Role
}

// FieldColumns are the columns that every cell has, starting with its id.
var FieldColumns = []string{"id", "type", "class", "superclass", "side", "nt", "sign", "role", "modality", "channel"}

// Column is the cell's value under a name that [Columns] lists, or "" if it has none. A label hides a field of the
// same name, so a table's own "role" column keeps its meaning.
func (c Cell) Column(name string) string {
	if label, ok := c.Labels[name]; ok {
		return label
	}
	return c.Field(name)
}

// Field is the cell's value under one of [FieldColumns], or "".
func (c Cell) Field(name string) string {
	var text *string
	switch name {
	case "id":
		return string(c.ID)
	case "nt":
		return c.Transmitter
	case "sign":
		return strconv.Itoa(c.Sign)
	case "role":
		return c.Role
	case "type":
		text = c.Type
	case "class":
		text = c.Class
	case "superclass":
		text = c.Superclass
	case "side":
		text = c.Side
	case "modality":
		text = c.Modality
	case "channel":
		text = c.Channel
	}
	if text == nil {
		return ""
	}
	return *text
}

// Columns names the columns in which some cell has a value: the fields, and then the labels in alphabetical order.
func Columns(cells []Cell) []string {
	labels := LabelNames(cells)
	fields := slices.DeleteFunc(slices.Clone(FieldColumns), func(name string) bool {
		return slices.Contains(labels, name) ||
			!slices.ContainsFunc(cells, func(cell Cell) bool { return cell.Column(name) != "" })
	})
	return append(fields, labels...)
}

// LabelNames names the labels that some cell has, in alphabetical order.
func LabelNames(cells []Cell) []string {
	names := map[string]bool{}
	for _, cell := range cells {
		for name := range cell.Labels {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// CheckCells reports the first cell that no graph may hold, or that there are over so many.
func CheckCells(cells []Cell, limit int) error {
	if len(cells) > limit {
		return fmt.Errorf("the graph has %d cells, over the limit of %d", len(cells), limit)
	}
	for i, cell := range cells {
		switch {
		case !slices.Contains(Roles, cell.Role):
			return fmt.Errorf("cells[%d].role must be input, bridge or readout, not %.40q", i, cell.Role)
		case cell.Sign < -1 || cell.Sign > 1:
			return fmt.Errorf("cells[%d].sign must be -1, 0 or 1, not %d", i, cell.Sign)
		case cell.Role == Input && cell.Modality != nil && !slices.Contains(Modalities, *cell.Modality):
			return fmt.Errorf("cells[%d].modality must be one of %v, not %.40q", i, Modalities, *cell.Modality)
		}
	}
	return nil
}
