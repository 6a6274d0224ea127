package setting

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown is the error for a name that is not among the known ones; it suggests the nearest.
func Unknown(what, name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %.40q", what, name)
	}
	typed := strings.ToLower(fmt.Sprintf("%.40s", name))
	distance := func(candidate string) int { return levenshtein.ComputeDistance(typed, strings.ToLower(candidate)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	return fmt.Errorf("unknown %s %.40q: did you mean %q?", what, name, nearest)
}
