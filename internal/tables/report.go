package tables

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Report says how the tables were read.
type Report struct {
	Tables []Reading `json:"tables"`
	// Assumed holds sentences, and Dropped phrases such as "12 rows of gap junctions". The graph carries both.
	Assumed []string `json:"assumed"`
	Dropped []string `json:"dropped"`
}

// A Reading is what one table was taken for.
type Reading struct {
	File string `json:"file"`
	// Form is, for example, "an edge list in comma-separated text".
	Form    string   `json:"form"`
	Rows    int      `json:"rows"`
	Columns []Column `json:"columns"`
}

// String says it on a line, naming only the columns that shape the graph.
func (r Reading) String() string {
	text := fmt.Sprintf("%s: %s, %s", r.File, r.Form, counted(r.Rows, "row"))
	for _, column := range r.Columns {
		if slices.Contains([]string{"id", "sender", "receiver", "contacts"}, column.Meaning) {
			text += fmt.Sprintf("; %s %.40q", column.Meaning, column.Name)
		}
	}
	return text
}

// A Column is a header, and what it was taken to mean.
type Column struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// The statements that depend on the final graph begin with these.
const (
	unsignedHeading = "Unsigned cells send nothing: "
	// UnreachableHeading begins the one that other inputs or outputs would outdate.
	UnreachableHeading = "Unreachable outputs stay at rest: "
)

// begin adds a table's reading, which stays valid until the next is begun.
func (r *Report) begin(file, form string) *Reading {
	r.Tables = append(r.Tables, Reading{File: file, Form: form})
	return &r.Tables[len(r.Tables)-1]
}

func (r *Report) assume(format string, values ...any) {
	r.Assumed = append(r.Assumed, fmt.Sprintf(format, values...)+".")
}

func (r *Report) drop(format string, values ...any) {
	r.Dropped = append(r.Dropped, fmt.Sprintf(format, values...))
}

// statements gives all that was assumed and dropped, a sentence each.
func (r *Report) statements() []string {
	all := slices.Clone(r.Assumed)
	for _, dropped := range r.Dropped {
		all = append(all, "Dropped: "+dropped+".")
	}
	return all
}

// noteIdle states which cells cannot take part.
func (r *Report) noteIdle(made *graph.Graph) {
	unsigned, total := map[string]int{}, 0
	for _, cell := range made.Cells {
		if cell.Sign == 0 {
			unsigned[cell.Transmitter]++
			total++
		}
	}
	if total > 0 {
		r.assume("%s%d of %d (%s)", unsignedHeading, total, len(made.Cells), tallied(unsigned))
	}
	inputs, outputs := made.WithRole(graph.Input), made.WithRole(graph.Readout)
	reached := graph.Reached(made.Signs(), made.Edges, inputs)
	unreached := slices.DeleteFunc(slices.Clone(outputs), func(i int) bool { return reached[i] })
	if len(inputs) > 0 && len(unreached) > 0 {
		r.assume("%sno input reaches %d of the %d, such as %s, through cells with a sign",
			UnreachableHeading, len(unreached), len(outputs), made.Cells[unreached[0]].ID)
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// tallied lists the first few counts by name: "3 dopamine, 12 unknown".
func tallied(counts map[string]int) string {
	const most = 8
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if len(parts) == most {
			return strings.Join(parts, ", ") + " and more"
		}
		parts = append(parts, fmt.Sprintf("%d %.40s", counts[name], name))
	}
	return strings.Join(parts, ", ")
}

// baseName keeps the folders of whoever ran the import out of the graph's file.
func baseName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }
