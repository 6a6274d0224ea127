package setting

import (
	"maps"
	"slices"
	"strings"
)

var withoutSeparators = strings.NewReplacer("-", "", "_", "")

// SameName is whether two spellings name one setting, as ghostChase and ghost-chase do.
func SameName(a, b string) bool {
	return strings.EqualFold(withoutSeparators.Replace(a), withoutSeparators.Replace(b))
}

// Assignments writes values as name=value, in order of name and with spaces between.
func Assignments(values map[string]string) string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = append(words, name+"="+values[name])
	}
	return strings.Join(words, " ")
}
