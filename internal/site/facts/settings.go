package facts

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/teacher"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

// settingGroups holds the defaults that the prose may quote, as "group.name".
var settingGroups = map[string]any{
	"arena":     setting.Defaults[arena.Rules](),
	"avoidance": untaught.Defaults(),
	"dish":      dish.Defaults(dish.Arena),
	"pong":      dish.Defaults(dish.Pong),
	"surprise":  setting.Defaults[dishtoy.SurpriseSettings](),
	"synapse":   setting.Defaults[dishtoy.SynapseSettings](),
	"one-state": setting.Defaults[dishtoy.OneStateSettings](),
	"dirichlet": setting.Defaults[dishtoy.DirichletSettings](),
	"fly":       play.NewTask(mazegame.Defaults(), graph.Ref{}),
	"train":     setting.Defaults[teacher.Learning](),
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
	// The group's own value may differ from the declared one, as Pong's do.
	encoded, err := json.Marshal(settings)
	if err != nil {
		return Number{}, err
	}
	var value any
	if err := json.Unmarshal(encoded, &value); err != nil {
		return Number{}, err
	}
	for _, key := range declared.Path {
		fields, _ := value.(map[string]any)
		value = fields[key]
	}
	switch value := value.(type) {
	case float64:
		return verbatim(value, strconv.FormatFloat(value, 'f', -1, 64), ""), nil
	case string, bool:
		return Number{text: fmt.Sprint(value)}, nil
	}
	return Number{text: declared.Default}, nil
}
