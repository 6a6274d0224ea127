package main

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// settingFlag records a declared setting that was given on the command line.
type settingFlag struct {
	setting.Setting
	given map[string]string
}

func (f settingFlag) String() string        { return f.Default }
func (f settingFlag) Set(text string) error { f.given[f.Name] = text; return nil }
func (f settingFlag) Type() string          { return f.Kind }

// settingFlags adds a flag for each declared setting, and returns the map that the given ones will fill.
func settingFlags(flags *pflag.FlagSet, settings any) map[string]string {
	given := map[string]string{}
	for _, s := range setting.Declared(settings) {
		usage := s.Help
		if s.Kind == setting.Choice {
			usage += ": " + strings.Join(s.Options, ", ")
		}
		if s.Unit != "" {
			usage += " (" + s.Unit + ")"
		}
		if flag := flags.VarPF(settingFlag{s, given}, s.Flag(), "", usage); s.Kind == setting.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	return given
}

// openSettings marks settings that leave undeclared names to the command, as a study's do.
type openSettings interface{ acceptsOtherNames() }

// assignAll checks assignments of the form name=value and adds them to values.
func assignAll(values map[string]string, settings any, assignments []string) error {
	scratch := reflect.New(reflect.Indirect(reflect.ValueOf(settings)).Type()).Interface()
	_, open := settings.(openSettings)
	for _, assignment := range assignments {
		name, text, found := strings.Cut(assignment, "=")
		if !found {
			return fmt.Errorf("--set takes name=value, not %.40q", assignment)
		}
		declared, err := setting.Find(settings, name)
		switch {
		case err == nil:
			if err := setting.Set(scratch, name, text); err != nil {
				return err
			}
			values[declared.Name] = text
		case open:
			values[name] = text
		default:
			return err
		}
	}
	return nil
}

// take moves the values that a struct declares out of values and into it.
func take(values map[string]string, settings any) error {
	for _, s := range setting.Declared(settings) {
		if text, given := values[s.Name]; given {
			delete(values, s.Name)
			if err := setting.Set(settings, s.Name, text); err != nil {
				return err
			}
		}
	}
	return nil
}

func explainFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return setting.Unknown("flag", "--"+unknown.GetSpecifiedName(), names)
}
