package facts

import (
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/dish/arena"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// settingGroups holds the defaults that the prose may quote, as "group.name".
var settingGroups = map[string]any{
	"arena": setting.Defaults[arena.Rules](),
}

func settingDefault(name string) (Number, error) {
	group, name, _ := strings.Cut(name, ".")
	settings, err := lookUp("group of settings", group, settingGroups)
	if err != nil {
		return Number{}, err
	}
	declared, err := setting.Find(settings, name)
	if err != nil {
		return Number{}, err
	}
	text := declared.Default
	if value, notNumeric := strconv.ParseFloat(text, 64); notNumeric == nil {
		return verbatim(value, text, ""), nil
	}
	return Number{text: text}, nil
}
