package columns

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// The header must be among so many lines.
const headLines = 60

var delimiterNames = map[rune]string{',': "comma", ';': "semicolon", '\t': "tab", '|': "bar", ' ': "space"}

// A header is the first row of a table in text.
type header struct {
	names     []string
	delimiter rune
	// It is on this line, counting from 1, and spans these bytes.
	line, start, end int
	// title is the last line above it that has several values and is no comment, or 0.
	title int
}

// findHeader passes over titles, comments, Excel's "sep=;" and PowerShell's "#TYPE". It takes the line with most of
// the expected names, or failing that the first line that is as wide as most.
func findHeader(head []byte, expected []string) (header, error) {
	isExpected := map[string]bool{}
	for _, name := range expected {
		isExpected[graph.FoldName(name)] = true
	}
	var best header
	var bestRows []header
	mostNames, mostAlike := 0, 0
	for _, delimiter := range "\t;|, " {
		rows := splitLines(head, delimiter)
		first, alike := firstOfUsualWidth(rows)
		if mostNames == 0 && alike > mostAlike {
			best, bestRows, mostAlike = rows[first], rows[first+1:], alike
		}
		for i, row := range rows {
			if delimiter == ' ' && mostNames > 0 {
				break // a title's words must not outvote a header
			}
			names := count(row.names, func(name string) bool { return isExpected[graph.FoldName(name)] })
			if names > mostNames && (delimiter != ' ' || names > 1 && i <= first) {
				best, bestRows, mostNames = row, rows[i+1:], names
			}
		}
	}
	if best.names == nil {
		return best, errors.New("there is no table here: no line has two columns")
	}
	if haveRowNames(bestRows, len(best.names)) && (head[best.start] == '"' || isMatrixHeader(best, bestRows[0])) {
		best.names = slices.Insert(best.names, 0, "")
	}
	return best, nil
}

// splitLines gives the first lines that have at least two values.
func splitLines(head []byte, delimiter rune) []header {
	var rows []header
	row := header{delimiter: delimiter}
	for line := range bytes.Lines(head) {
		if row.line++; row.line > headLines {
			break
		}
		row.start, row.end = row.end, row.end+len(line)
		if delimiter == ' ' {
			line = bytes.TrimSpace(line)
		}
		row.names, _ = newReader(bytes.NewReader(line), delimiter).Read()
		for i, name := range row.names {
			row.names[i] = strings.TrimSpace(name)
		}
		if count(row.names, filled) > 1 && !bytes.HasPrefix(line, []byte("# ")) {
			if rows = append(rows, row); line[0] != '#' && !bytes.HasPrefix(line, []byte("sep=")) {
				row.title = row.line
			}
		}
	}
	return rows
}

// firstOfUsualWidth finds the first row with the commonest number of fields, and how many rows have that number.
func firstOfUsualWidth(rows []header) (first, alike int) {
	for i, row := range rows {
		if n := count(rows, func(other header) bool { return len(other.names) == len(row.names) }); n > alike {
			first, alike = i, n
		}
	}
	if first > 0 && haveRowNames(rows[first:], len(rows[first-1].names)) && isMatrixHeader(rows[first-1], rows[first]) {
		return first - 1, alike
	}
	return first, alike
}

func isMatrixHeader(above, first header) bool {
	return above.names[0] == first.names[0] && len(above.names) > 2
}

// haveRowNames is whether each row starts with a name of its own that has no column, as R's write.table leaves it.
func haveRowNames(rows []header, width int) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		if len(row.names) != width+1 || seen[row.names[0]] || !filled(row.names[width]) {
			return false
		}
		seen[row.names[0]] = true
	}
	return len(rows) > 0
}

func filled(field string) bool { return strings.TrimSpace(field) != "" }

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
