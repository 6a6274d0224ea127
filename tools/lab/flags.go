package main

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// assignmentFlag adds name=value to a list. It is a declared setting's own flag or, without a setting, --set.
type assignmentFlag struct {
	setting.Setting
	list *[]string
}

func (f assignmentFlag) String() string { return f.Default }
func (f assignmentFlag) Type() string   { return cmp.Or(f.Kind, setting.Text) }

func (f assignmentFlag) Set(text string) error {
	if f.Name != "" {
		text = f.Name + "=" + text
	}
	*f.list = append(*f.list, text)
	return nil
}

func addSettingFlags(flags *pflag.FlagSet, settings any, assignments *[]string) {
	for _, s := range setting.Declared(settings) {
		usage := s.Help
		if s.Kind == setting.Choice {
			usage += ": " + strings.Join(s.Options, ", ")
		}
		if s.Unit != "" {
			usage += " (" + s.Unit + ")"
		}
		if earlier := flags.Lookup(s.Flag()); earlier != nil {
			if len(s.Path) > 1 { // two games use the name
				earlier.Usage += fmt.Sprintf("; in the %s, where the default is %s, %s", s.Path[0], s.Default, usage)
			}
			continue
		}
		if flag := flags.VarPF(assignmentFlag{s, assignments}, s.Flag(), "", usage); s.Kind == setting.Switch {
			flag.NoOptDefVal = "true"
		}
	}
}

// strictFlag refuses an empty value, which is what a shell makes of a misspelt variable, and a second value that
// would silently replace the first.
type strictFlag struct {
	pflag.Value
	gathers, given bool
}

func makeStrict(flag *pflag.Flag) {
	_, isList := flag.Value.(pflag.SliceValue)
	_, assigns := flag.Value.(assignmentFlag)
	if isList {
		flag.DefValue = "" // once wrapped, the help would show []
	}
	flag.Value = &strictFlag{Value: flag.Value, gathers: isList || assigns}
}

func (f *strictFlag) Set(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it is empty: give a value, or leave the flag out")
	}
	earlier := f.String()
	if err := f.Value.Set(text); err != nil {
		return err
	}
	if f.given && !f.gathers && f.String() != earlier {
		return fmt.Errorf("it is given twice, the first time as %q", earlier)
	}
	f.given = true
	return nil
}

// openSettings marks settings that leave undeclared names to the command, as a study's do.
type openSettings interface{ acceptsOtherNames() }

// joinedSettings list names joined by +, so a second value adds to the first.
var joinedSettings = []string{"silence", "lesions"}

// assign checks assignments of the form name=value and adds them to values.
func assign(values map[string]string, settings any, assignments ...string) error {
	for _, assignment := range assignments {
		name, text, found := strings.Cut(assignment, "=")
		if !found {
			return fmt.Errorf("--set takes name=value, not %.40q", assignment)
		}
		name, meaning, err := interpret(settings, name, text)
		if err != nil {
			return err
		}
		for given := range values {
			if setting.SameName(given, name) {
				name = given
			}
		}
		earlier, repeated := values[name]
		_, earlierMeaning, _ := interpret(settings, name, earlier)
		switch {
		case !repeated || meaning == earlierMeaning:
			values[name] = text
		case slices.Contains(joinedSettings, strings.ToLower(name)):
			values[name] = strings.Trim(earlier+"+"+text, "+")
		default:
			return fmt.Errorf("%s is given twice, as %.40q and as %.40q: give it once, or sweep it",
				name, earlier, text)
		}
	}
	return nil
}

// interpret checks a value, and gives it and its name in their standard spellings.
func interpret(settings any, name, text string) (standardName, standardText string, _ error) {
	declared, err := setting.Find(settings, name)
	if _, open := settings.(openSettings); err != nil && open {
		return name, text, nil
	} else if err != nil {
		return "", "", err
	}
	if slices.ContainsFunc(setting.Declared(settings), func(s setting.Setting) bool {
		return s.Name == declared.Name && !slices.Equal(s.Path, declared.Path)
	}) {
		return declared.Name, text, nil // two games use the name, and the one that is chosen checks the value
	}
	copied := reflect.New(reflect.Indirect(reflect.ValueOf(settings)).Type())
	copied.Elem().Set(reflect.Indirect(reflect.ValueOf(settings)))
	scratch := copied.Interface()
	err = setting.Set(scratch, name, text)
	// Some settings can say better than their declaration why a value will not do.
	if explainer, can := scratch.(interface{ Refuse(name, text string) error }); can {
		err = cmp.Or(explainer.Refuse(declared.Name, text), err)
	}
	return declared.Name, setting.Texts(scratch)[declared.Name], err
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
