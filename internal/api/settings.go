package api

import (
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// settingGroups make a pointer to each named struct of settings, at its defaults.
var settingGroups = map[string]func() any{}

// exportSettings offers a struct of declared settings to figures, for their controls and links.
func exportSettings[T any](name string) {
	register(settingGroups, name, func() any { return new(setting.Defaults[T]()) })
}

type settingTexts struct {
	Group  string            `json:"group"`
	Values map[string]string `json:"values"`
}

func init() {
	exportSettings[None]("none")

	export("revision", func(None) (int, error) { return num.Revision, nil })

	export("settings.declared", func(group string) ([]setting.Setting, error) {
		defaults, err := lookUp(settingGroups, "group of settings", group)
		if err != nil {
			return nil, err
		}
		return setting.Declared(defaults()), nil
	})

	export("settings.parse", func(args settingTexts) (any, error) {
		defaults, err := lookUp(settingGroups, "group of settings", args.Group)
		if err != nil {
			return nil, err
		}
		settings := defaults()
		return settings, setting.Apply(settings, args.Values)
	})
}
