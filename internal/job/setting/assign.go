package setting

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const maxListLength = 64

// Defaults returns a struct with every setting at its default.
func Defaults[T any]() T {
	var settings T
	Reset(&settings)
	return settings
}

// Reset puts every setting of the struct that settings points to at its default.
func Reset(settings any) {
	for _, s := range Declared(settings) {
		if err := s.assign(settings, s.Default); err != nil {
			panic("setting: bad default: " + err.Error())
		}
	}
}

// Find looks a setting up by its name or flag. The error for an unknown name suggests the nearest.
func Find(settings any, name string) (Setting, error) {
	var names []string
	for _, s := range Declared(settings) {
		if SameName(name, s.Name) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	return Setting{}, Unknown("setting", name, names)
}

// Set parses text into the named setting of the struct that settings points to. On an error the
// struct is unchanged.
func Set(settings any, name, text string) error {
	s, err := Find(settings, name)
	if err != nil {
		return err
	}
	return s.assign(settings, text)
}

// Apply calls [Set] for each name and value.
func Apply(settings any, values map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := Set(settings, name, values[name]); err != nil {
			return err
		}
	}
	return nil
}

// Check reports the first setting that lies outside its declaration.
func Check(settings any) error {
	for _, s := range Declared(settings) {
		if err := s.check(s.field(settings)); err != nil {
			return err
		}
	}
	return nil
}

func (s Setting) field(settings any) reflect.Value {
	field := reflect.Indirect(reflect.ValueOf(settings))
	for _, i := range s.index {
		if field.Kind() == reflect.Interface {
			field = field.Elem()
		}
		field = field.Field(i)
	}
	return field
}

// store sets the field at an index. A struct in an interface cannot be changed, so it is replaced by a changed copy.
func store(into reflect.Value, index []int, value reflect.Value) {
	switch {
	case len(index) == 0:
		into.Set(value)
	case into.Kind() == reflect.Interface:
		changed := reflect.New(into.Elem().Type()).Elem()
		changed.Set(into.Elem())
		store(changed, index, value)
		into.Set(changed)
	default:
		store(into.Field(index[0]), index[1:], value)
	}
}

func (s Setting) assign(settings any, text string) error {
	value := reflect.New(s.field(settings).Type()).Elem()
	if err := s.parse(value, text); err != nil {
		return err
	}
	if err := s.check(value); err != nil {
		return err
	}
	store(reflect.ValueOf(settings).Elem(), s.index, value)
	return nil
}

func (s Setting) parse(value reflect.Value, text string) error {
	text = strings.TrimSpace(text)
	switch value.Kind() {
	case reflect.String:
		value.SetString(text)
	case reflect.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%s must be true or false, not %.40q", s.Name, text)
		}
		value.SetBool(on)
	case reflect.Slice:
		for _, item := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '/' }) {
			element := reflect.New(value.Type().Elem()).Elem()
			if err := s.parse(element, item); err != nil {
				return err
			}
			value.Set(reflect.Append(value, element))
		}
	default:
		return s.parseNumber(value, text)
	}
	return nil
}

func (s Setting) parseNumber(value reflect.Value, text string) error {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return fmt.Errorf("%s must be a number, not %.40q", s.Name, text)
	}
	if err := s.checkRange(number); err != nil {
		return err
	}
	switch {
	case value.CanFloat():
		value.SetFloat(number)
	case number == math.Trunc(number):
		value.SetInt(int64(number))
	default:
		return fmt.Errorf("%s must be a whole number, not %.40s", s.Name, text)
	}
	return nil
}

func (s Setting) check(value reflect.Value) error {
	switch value.Kind() {
	case reflect.Int:
		return s.checkRange(float64(value.Int()))
	case reflect.Float64:
		return s.checkRange(value.Float())
	case reflect.String:
		if s.Kind == Choice && !slices.Contains(s.Options, value.String()) {
			return fmt.Errorf("%s must be one of %s, not %.40q", s.Name, strings.Join(s.Options, ", "), value.String())
		}
	case reflect.Slice:
		if value.Len() == 0 || value.Len() > maxListLength {
			return fmt.Errorf("%s must list 1 to %d values, not %d", s.Name, maxListLength, value.Len())
		}
		for i := range value.Len() {
			if err := s.check(value.Index(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s Setting) checkRange(number float64) error {
	if number >= s.Min && number <= s.Max {
		return nil
	}
	return fmt.Errorf("%s must be from %.12g to %.12g, not %.12g", s.Name, s.Min, s.Max, number)
}
