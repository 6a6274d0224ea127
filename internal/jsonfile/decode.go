package jsonfile

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// A decoder fills Go values from parsed JSON and checks it on the way, because encoding/json takes nulls and missing
// fields for zeros without a word, and refuses a re-saved 1000.0 as a whole number.
type decoder struct {
	refusesUnknown bool
	// fields remembers each struct type's, as a circuit has thousands of objects of one type.
	fields map[reflect.Type][]field
}

// fault gathers its path on the way out, so that a sound file costs no strings.
type fault struct{ path, problem string }

func (f *fault) Error() string { return strings.TrimPrefix(f.path, ".") + " " + f.problem }

func (f *fault) under(step string) *fault {
	f.path = step + f.path
	return f
}

func (d decoder) fill(dst reflect.Value, value any) *fault {
	var custom any
	if dst.Type().PkgPath() != "" && dst.CanInterface() {
		custom = dst.Addr().Interface()
	}
	_, readsJSON := custom.(json.Unmarshaler)
	_, readsText := custom.(encoding.TextUnmarshaler)
	_, isRaw := custom.(*json.RawMessage)
	switch kind := dst.Kind(); {
	case kind == reflect.Pointer && value == nil:
		dst.SetZero()
	case kind == reflect.Pointer:
		if dst.IsNil() {
			dst.Set(reflect.New(dst.Type().Elem()))
		}
		return d.fill(dst.Elem(), value)
	case value == nil && kind != reflect.Interface && !isRaw:
		return &fault{problem: "is null"}
	case kind == reflect.Interface || readsJSON:
		return delegate(dst, value)
	case kind == reflect.String || readsText || kind == reflect.Slice && dst.Type().Elem().Kind() == reflect.Uint8:
		text, ok := value.(string)
		if !ok {
			return &fault{problem: "must be text"}
		} else if kind != reflect.String || readsText {
			return delegate(dst, value)
		}
		dst.SetString(text)
	case kind == reflect.Bool:
		truth, ok := value.(bool)
		if !ok {
			return &fault{problem: "must be true or false"}
		}
		dst.SetBool(truth)
	case kind == reflect.Slice || kind == reflect.Array:
		return d.fillList(dst, value)
	case kind == reflect.Struct || kind == reflect.Map:
		return d.fillObject(dst, value)
	default:
		return fillNumber(dst, value)
	}
	return nil
}

// delegate leaves a value to encoding/json, for types that read themselves.
func delegate(dst reflect.Value, value any) *fault {
	text, err := json.Marshal(plain(value))
	if err == nil {
		err = json.Unmarshal(text, dst.Addr().Interface())
	}
	if err != nil {
		return &fault{problem: "cannot be read: " + err.Error()}
	}
	return nil
}

// maxExact is the largest whole number that a float64 holds with all below it.
const maxExact = 1 << 53

// plain copies a value with its numbers as float64s, which are written with no needless point or exponent. Numbers
// that are too large for that to be exact keep their digits.
func plain(value any) any {
	switch value := value.(type) {
	case json.Number:
		if number, err := value.Float64(); err == nil && math.Abs(number) < maxExact {
			return number
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = plain(item)
		}
		return items
	case map[string]any:
		object := make(map[string]any, len(value))
		for key, item := range value {
			object[key] = plain(item)
		}
		return object
	}
	return value
}

func fillNumber(dst reflect.Value, value any) *fault {
	text, ok := value.(json.Number)
	if !ok {
		return &fault{problem: "must be a number"}
	}
	number, err := text.Float64()
	switch {
	case err != nil:
		return &fault{problem: fmt.Sprintf("is too large to be finite at %.40s", text)}
	case !dst.CanFloat() && number != math.Trunc(number):
		return &fault{problem: fmt.Sprintf("must be a whole number, not %v", number)}
	case dst.CanFloat() && dst.OverflowFloat(number),
		!dst.CanFloat() && math.Abs(number) > maxExact,
		dst.CanInt() && dst.OverflowInt(int64(number)),
		dst.CanUint() && (number < 0 || dst.OverflowUint(uint64(number))):
		return &fault{problem: fmt.Sprintf("is out of range at %v", number)}
	case dst.Kind() == reflect.Float32: // rounded once, from the digits
		number, _ = strconv.ParseFloat(string(text), 32)
		dst.SetFloat(number)
	case dst.CanFloat():
		dst.SetFloat(number)
	case dst.CanInt():
		dst.SetInt(int64(number))
	default:
		dst.SetUint(uint64(number))
	}
	return nil
}

func (d decoder) fillList(dst reflect.Value, value any) *fault {
	items, ok := value.([]any)
	switch {
	case !ok:
		return &fault{problem: "must be a list"}
	case dst.Kind() == reflect.Array && len(items) != dst.Len():
		return &fault{problem: fmt.Sprintf("must list %d values, not %d", dst.Len(), len(items))}
	case len(items) > MaxItems:
		return &fault{problem: fmt.Sprintf("lists %d items, over the limit of %d", len(items), MaxItems)}
	case dst.Kind() == reflect.Slice:
		dst.Set(reflect.MakeSlice(dst.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if f := d.fill(dst.Index(i), item); f != nil {
			return f.under(fmt.Sprintf("[%d]", i))
		}
	}
	return nil
}

func (d decoder) fillObject(dst reflect.Value, value any) *fault {
	object, ok := value.(map[string]any)
	if !ok {
		return &fault{problem: "must be an object"}
	}
	if dst.Kind() == reflect.Struct {
		return d.fillFields(dst, object)
	}
	if dst.Type().Key().Kind() != reflect.String {
		return delegate(dst, object)
	}
	if dst.IsNil() {
		dst.Set(reflect.MakeMapWithSize(dst.Type(), len(object)))
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		item := reflect.New(dst.Type().Elem()).Elem()
		if f := d.fill(item, object[key]); f != nil {
			return f.under(fmt.Sprintf(".%.40s", key))
		}
		dst.SetMapIndex(reflect.ValueOf(key).Convert(dst.Type().Key()), item)
	}
	return nil
}

func (d decoder) fillFields(dst reflect.Value, object map[string]any) *fault {
	if d.fields[dst.Type()] == nil {
		d.fields[dst.Type()] = jsonFields(dst.Type())
	}
	fields := d.fields[dst.Type()]
	for _, field := range fields {
		if value, present := object[field.name]; present {
			if f := d.fill(field.in(dst), value); f != nil {
				return f.under("." + field.name)
			}
		} else if !field.optional {
			return &fault{"." + field.name, "is missing"}
		}
	}
	if !d.refusesUnknown {
		return nil
	}
	var known []string
	for _, field := range fields {
		known = append(known, field.name)
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(known, key) {
			return &fault{problem: "has an " + setting.Unknown("field", key, known).Error()}
		}
	}
	return nil
}

// A field is a struct's field under its JSON name.
type field struct {
	name     string
	index    []int
	optional bool
}

// in finds the field in a struct, making any embedded structs that are nil on the way.
func (f field) in(value reflect.Value) reflect.Value {
	for _, i := range f.index {
		if value.Kind() == reflect.Pointer && value.IsNil() {
			value.Set(reflect.New(value.Type().Elem()))
		}
		value = reflect.Indirect(value).Field(i)
	}
	return value
}

// jsonFields lists a struct's tagged fields, with those that it takes from untagged embedded structs
// unless it has one of the same name.
func jsonFields(structType reflect.Type) []field {
	var fields []field
	for _, visible := range reflect.VisibleFields(structType) {
		name, options, _ := strings.Cut(visible.Tag.Get("json"), ",")
		nested := false
		for depth := 1; depth < len(visible.Index); depth++ {
			nested = nested || structType.FieldByIndex(visible.Index[:depth]).Tag.Get("json") != ""
		}
		if name != "" && name != "-" && !nested {
			optional := strings.Contains(options, "omit") || visible.Type.Kind() == reflect.Pointer
			fields = append(fields, field{name, visible.Index, optional})
		}
	}
	return fields
}
