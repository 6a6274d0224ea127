// Package setting turns a tagged struct into the one declaration of its settings, from which come
// defaults, validation, flags, links, controls and TypeScript types:
//
//	type Feedback struct {
//		Density float64 `json:"density" default:"0.5" range:"0,1" step:"0.02" label:"Noise density" help:"…"`
//		Mode    string  `json:"feedback" default:"both" options:"both,none" label:"Feedback" help:"…"`
//		Bins    int     `json:"bins" default:"80" range:"1,800" unit:"bins" label:"Burst length" help:"…"`
//	}
//
// A field is a setting if it has a default tag. It may be a bool, int, float64, string, or a slice of
// ints or float64s (written with commas or slashes; the range bounds each item). Numbers need a range.
// Nested structs, and structs held by value in interface fields, are searched too and share one flat set of names.
// Where a choice's options come from a registry, give the field a string type that implements [Chooser].
//
//   - To start from the defaults, use [Defaults]; to change them by name, [Set] or [Apply]; to validate, [Check].
//   - To list the declarations, use [Declared] or [Find]; to write values out, [Texts] or [Changed].
package setting

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Kinds of setting.
const (
	Switch  = "switch"
	Integer = "integer"
	Number  = "number"
	Choice  = "choice"
	Text    = "text"
	List    = "list"
)

// A Chooser is a string type whose options are known only once its package has been initialised.
type Chooser interface{ Options() []string }

// held marks an interface field, which stands for the settings of the struct that it holds.
const held = "held"

// Setting describes one declared field.
type Setting struct {
	Name    string   `json:"name"`
	Kind    string   `json:"kind"`
	Label   string   `json:"label"`
	Help    string   `json:"help"`
	Unit    string   `json:"unit,omitempty"`
	Default string   `json:"default"`
	Min     float64  `json:"min"`
	Max     float64  `json:"max"`
	Step    float64  `json:"step,omitempty"`
	Options []string `json:"options,omitempty"`
	// Path holds the JSON keys that lead to the field.
	Path []string `json:"path"`

	index []int
}

// Flag is the setting's name on a command line: aMinus becomes a-minus.
func (s Setting) Flag() string {
	var flag strings.Builder
	for _, letter := range s.Name {
		if unicode.IsUpper(letter) {
			flag.WriteByte('-')
		}
		flag.WriteRune(unicode.ToLower(letter))
	}
	return flag.String()
}

var declarations sync.Map // reflect.Type → []Setting

// Declared lists the settings of a struct or of a pointer to one. It panics on a malformed tag.
func Declared(settings any) []Setting {
	value := reflect.Indirect(reflect.ValueOf(settings))
	byType, known := declarations.Load(value.Type())
	if !known {
		byType, _ = declarations.LoadOrStore(value.Type(), declare(value.Type(), nil, nil))
	}
	declared := byType.([]Setting)
	for i, outer := range slices.Backward(declared) {
		if outer.Kind == held {
			declared = slices.Concat(declared[:i], outer.expand(value.FieldByIndex(outer.index)), declared[i+1:])
		}
	}
	return declared
}

// expand lists the settings in an interface field.
func (s Setting) expand(field reflect.Value) []Setting {
	if field.Elem().Kind() != reflect.Struct {
		return nil
	}
	inner := slices.Clone(Declared(field.Interface()))
	for i := range inner {
		inner[i].Path, inner[i].index = slices.Concat(s.Path, inner[i].Path), slices.Concat(s.index, inner[i].index)
	}
	return inner
}

func declare(structType reflect.Type, index []int, path []string) []Setting {
	var declared []Setting
	for field := range structType.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		fieldIndex, fieldPath := slices.Concat(index, field.Index), path
		if name != "" && name != "-" {
			fieldPath = slices.Concat(path, []string{name})
		}
		if _, isSetting := field.Tag.Lookup("default"); isSetting {
			s := describe(field)
			s.Name, s.Path, s.index = name, fieldPath, fieldIndex
			declared = append(declared, s)
		} else if (field.IsExported() || field.Anonymous) && field.Type.Kind() == reflect.Struct {
			declared = append(declared, declare(field.Type, fieldIndex, fieldPath)...)
		} else if field.IsExported() && field.Type.Kind() == reflect.Interface {
			declared = append(declared, Setting{Kind: held, Path: fieldPath, index: fieldIndex})
		}
	}
	return declared
}

func describe(field reflect.StructField) Setting {
	tag := field.Tag
	s := Setting{Label: tag.Get("label"), Help: tag.Get("help"), Unit: tag.Get("unit"), Default: tag.Get("default")}
	number := func(text string) float64 {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			panic(fmt.Sprintf("setting: %s has a missing or malformed range or step", field.Name))
		}
		return value
	}
	switch field.Type.Kind() {
	case reflect.Bool:
		s.Kind = Switch
		return s
	case reflect.String:
		s.Kind = Text
		if options := tag.Get("options"); options != "" {
			s.Kind, s.Options = Choice, strings.Split(options, ",")
		} else if chooser, chooses := reflect.Zero(field.Type).Interface().(Chooser); chooses {
			s.Kind, s.Options = Choice, chooser.Options()
		}
		return s
	case reflect.Int:
		s.Kind, s.Step = Integer, 1
	case reflect.Float64:
		s.Kind = Number
	case reflect.Slice:
		s.Kind = List
	default:
		panic(fmt.Sprintf("setting: %s has an unsupported type", field.Name))
	}
	low, high, _ := strings.Cut(tag.Get("range"), ",")
	s.Min, s.Max = number(low), number(high)
	if step := tag.Get("step"); step != "" {
		s.Step = number(step)
	}
	return s
}
