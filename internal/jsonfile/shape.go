package jsonfile

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// shape compares parsed JSON with a Go type, because encoding/json takes nulls and missing fields
// for zeros without a word.
type shape struct {
	refusesUnknown bool
	// fields remembers each struct type's, as a circuit has thousands of objects of one type.
	fields map[reflect.Type][]reflect.StructField
}

// fault gathers its path on the way out, so that a sound file costs no strings.
type fault struct{ path, problem string }

func (f *fault) Error() string { return strings.TrimPrefix(f.path, ".") + " " + f.problem }

func (f *fault) under(step string) *fault {
	f.path = step + f.path
	return f
}

var (
	textUnmarshaler = reflect.TypeFor[encoding.TextUnmarshaler]()
	rawMessage      = reflect.TypeFor[json.RawMessage]()
)

func (s shape) check(value any, want reflect.Type) *fault {
	switch kind := want.Kind(); {
	case kind == reflect.Interface || want == rawMessage || kind == reflect.Pointer && value == nil:
		return nil
	case kind == reflect.Pointer:
		return s.check(value, want.Elem())
	case value == nil:
		return &fault{problem: "is null"}
	case kind == reflect.String && reflect.PointerTo(want).Implements(reflect.TypeFor[json.Unmarshaler]()) &&
		reflect.TypeOf(value).Kind() == reflect.Float64:
		return checkNumber(value, reflect.TypeFor[int64]())
	case kind == reflect.String || kind == reflect.Slice && want.Elem().Kind() == reflect.Uint8 ||
		want.PkgPath() != "" && reflect.PointerTo(want).Implements(textUnmarshaler):
		return expect[string](value, "text")
	case kind == reflect.Bool:
		return expect[bool](value, "true or false")
	case kind == reflect.Slice || kind == reflect.Array:
		return s.checkList(value, want)
	case kind == reflect.Struct || kind == reflect.Map:
		return s.checkObject(value, want)
	}
	return checkNumber(value, want)
}

func expect[T any](value any, name string) *fault {
	if _, ok := value.(T); !ok {
		return &fault{problem: "must be " + name}
	}
	return nil
}

func checkNumber(value any, want reflect.Type) *fault {
	number, ok := value.(float64)
	zero := reflect.Zero(want)
	switch {
	case !ok:
		return &fault{problem: "must be a number"}
	case !zero.CanFloat() && number != math.Trunc(number):
		return &fault{problem: fmt.Sprintf("must be a whole number, not %v", number)}
	case zero.CanFloat() && want.OverflowFloat(number),
		!zero.CanFloat() && math.Abs(number) > 1<<53,
		zero.CanInt() && want.OverflowInt(int64(number)),
		zero.CanUint() && (number < 0 || want.OverflowUint(uint64(number))):
		return &fault{problem: fmt.Sprintf("is out of range at %v", number)}
	}
	return nil
}

func (s shape) checkList(value any, want reflect.Type) *fault {
	items, ok := value.([]any)
	if !ok {
		return &fault{problem: "must be a list"}
	}
	if want.Kind() == reflect.Array && len(items) != want.Len() {
		return &fault{problem: fmt.Sprintf("must list %d values, not %d", want.Len(), len(items))}
	}
	if len(items) > MaxItems {
		return &fault{problem: fmt.Sprintf("lists %d items, over the limit of %d", len(items), MaxItems)}
	}
	for i, item := range items {
		if f := s.check(item, want.Elem()); f != nil {
			return f.under(fmt.Sprintf("[%d]", i))
		}
	}
	return nil
}

func (s shape) checkObject(value any, want reflect.Type) *fault {
	object, ok := value.(map[string]any)
	if !ok {
		return &fault{problem: "must be an object"}
	}
	if want.Kind() == reflect.Struct {
		return s.checkFields(object, want)
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if f := s.check(object[key], want.Elem()); f != nil {
			return f.under(fmt.Sprintf(".%.40s", key))
		}
	}
	return nil
}

func (s shape) checkFields(object map[string]any, want reflect.Type) *fault {
	if s.fields[want] == nil {
		s.fields[want] = jsonFields(want)
	}
	var known []string
	for _, field := range s.fields[want] {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		known = append(known, name)
		if value, present := object[name]; present {
			if f := s.check(value, field.Type); f != nil {
				return f.under("." + name)
			}
		} else if !strings.Contains(options, "omit") && field.Type.Kind() != reflect.Pointer {
			return &fault{"." + name, "is missing"}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if slices.Contains(known, key) {
			continue
		}
		if s.refusesUnknown {
			return &fault{problem: "has an " + setting.Unknown("field", key, known).Error()}
		}
		// encoding/json ignores case, and would let an unchecked "Params" stand in for "params".
		delete(object, key)
	}
	return nil
}

// jsonFields lists a struct's tagged fields, with those that it takes from untagged embedded structs
// unless it has one of the same name.
func jsonFields(structType reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(structType), func(field reflect.StructField) bool {
		for depth := 1; depth < len(field.Index); depth++ {
			if structType.FieldByIndex(field.Index[:depth]).Tag.Get("json") != "" {
				return true
			}
		}
		tag := field.Tag.Get("json")
		return tag == "" || tag == "-"
	})
}
