package tables

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

// Headers of an edge table's columns, compared by [columns.Named].
var (
	PreNames = []string{
		"body_pre", "bodyId_pre", "pre_root_id", "pre_pt_root_id", "pre", "source", "from", "presynaptic", "pre_id",
		"id_pre", "source_id", "src",
	}
	PostNames = []string{
		"body_post", "bodyId_post", "post_root_id", "post_pt_root_id", "post", "target", "to", "postsynaptic",
		"post_id", "id_post", "target_id", "dst",
	}
	WeightNames = []string{
		"weight", "syn_count", "synapses", "contacts", "count", "n_syn", "n_synapses", "num_synapses", "synapse_count",
		"weights",
	}
)

// MaxWeight bounds a row. The strongest connection in MaleCNS has 2,591 contacts.
const MaxWeight = 1_000_000

// A Row is a row of an edge table.
type Row struct {
	Pre, Post int64
	Contacts  int32
	// Rest is a hash of the other columns, which tells a row for another region from a copy.
	Rest uint32
}

// HashRest gives [Row.Rest] from the columns of a batch numbered from first up to end. It is FNV-1a.
func HashRest(batch columns.Batch, row, first, end int) uint32 {
	hash := uint32(2166136261)
	for column := first; column < end; column++ {
		text := batch.Text(column, row)
		for i := range len(text) {
			hash = (hash ^ uint32(text[i])) * 16777619
		}
		hash *= 16777619
	}
	return hash
}

// SortRows orders rows by sender and then receiver, with copies side by side.
func SortRows(rows []Row) {
	slices.SortFunc(rows, func(a, b Row) int {
		switch {
		case a.Pre != b.Pre:
			return cmp.Compare(a.Pre, b.Pre)
		case a.Post != b.Post:
			return cmp.Compare(a.Post, b.Post)
		case a.Rest != b.Rest:
			return cmp.Compare(a.Rest, b.Rest)
		}
		return cmp.Compare(a.Contacts, b.Contacts)
	})
}

// ErrCopies marks rows that seem to have been pasted in more than once.
var ErrCopies = errors.New("was the table, or part of it, pasted in twice?")

// CheckCopies counts the sorted rows that repeat another in every column, and refuses them unless the table explains
// them. It does if it has a row for each synapse and no weights, or if it has lost its column of regions, which
// shows in rows of one pair that differ only in weight. Neither explains every row coming twice.
func CheckCopies(rows []Row, weighted bool, name func(id int64) string) (copies int, err error) {
	var example Row
	split, times, commonFactor := !weighted, 1, 0
	for i, row := range rows {
		if i+1 < len(rows) && rows[i+1] == row {
			example, copies, times = row, copies+1, times+1
			continue
		}
		for times > 0 { // Euclid's algorithm
			commonFactor, times = times, commonFactor%times
		}
		times = 1
		split = split || i+1 < len(rows) && rows[i+1].samePair(row) && rows[i+1].Rest == row.Rest
	}
	if copies > 0 && (commonFactor > 1 || !split) {
		return copies, fmt.Errorf("some rows are exact copies of others, such as %.40s to %.40s with weight %d: %w",
			name(example.Pre), name(example.Post), example.Contacts, ErrCopies)
	}
	return copies, nil
}

func (r Row) samePair(other Row) bool { return r.Pre == other.Pre && r.Post == other.Post }

// SumRows adds up the sorted rows of each pair in place, as for a table with a row for each region. A sum stops at
// the largest int32, which no graph accepts.
func SumRows(rows []Row) []Row {
	summed := rows[:0]
	for _, row := range rows {
		if last := len(summed) - 1; last >= 0 && summed[last].samePair(row) {
			summed[last].Contacts = int32(min(int64(summed[last].Contacts)+int64(row.Contacts), 1<<31-1))
		} else {
			summed = append(summed, row)
		}
	}
	return summed
}
