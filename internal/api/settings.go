package api

import (
	"reflect"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

type settingGroup struct {
	Signature
	resolve func(texts map[string]string) (any, error)
}

var settingGroups = map[string]settingGroup{}

// ExportSettings offers a struct of declared settings to figures, for their controls and links.
func ExportSettings[T any](name string) {
	ExportResolvedSettings(name, func(texts map[string]string) (T, error) {
		settings := setting.Defaults[T]()
		err := setting.Apply(&settings, texts)
		return settings, err
	})
}

// ExportResolvedSettings is [ExportSettings] for settings whose defaults follow one another. Resolve
// gets only those that have been given a value.
func ExportResolvedSettings[T any](name string, resolve func(texts map[string]string) (T, error)) {
	register(settingGroups, name, settingGroup{
		Signature{Result: reflect.TypeFor[T](), Package: registeringPackage()},
		func(texts map[string]string) (any, error) { return resolve(texts) },
	})
}

type settingTexts struct {
	Group  string            `json:"group"`
	Values map[string]string `json:"values"`
}

func init() {
	ExportSettings[None]("none")

	Export("revision", func(None) (int, error) { return num.Revision, nil })

	Export("settings.declared", func(name string) ([]setting.Setting, error) {
		group, err := lookUp(settingGroups, "group of settings", name)
		if err != nil {
			return nil, err
		}
		return setting.Declared(reflect.New(group.Result).Interface()), nil
	})

	Export("settings.parse", func(args settingTexts) (any, error) {
		group, err := lookUp(settingGroups, "group of settings", args.Group)
		if err != nil {
			return nil, err
		}
		return group.resolve(args.Values)
	})
}
