package job

import "reflect"

// A Ref hands a job something large that never changes, such as a graph. In memory it holds the value itself. In JSON
// it is only the value's digest, and the process that decodes it supplies the value again with [Library.Bind].
type Ref[T any] struct {
	digest string
	value  T
	bound  bool
}

// Refer makes the reference to a value.
func Refer[T interface{ Digest() string }](value T) Ref[T] {
	return Ref[T]{value.Digest(), value, true}
}

// Unbound is the reference to a value that is known only by its digest.
func Unbound[T any](digest string) Ref[T] { return Ref[T]{digest: digest} }

// Digest names the value. It is empty in the zero Ref.
func (r Ref[T]) Digest() string { return r.digest }

// Value returns what is referred to, if it has been supplied.
func (r Ref[T]) Value() (value T, bound bool) { return r.value, r.bound }

// MarshalText implements encoding.TextMarshaler.
func (r Ref[T]) MarshalText() ([]byte, error) { return []byte(r.digest), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Ref[T]) UnmarshalText(digest []byte) error {
	*r = Unbound[T](string(digest))
	return nil
}

func (r *Ref[T]) bind(library Library) {
	if value, held := library[r.digest].(T); held {
		r.value, r.bound = value, true
	}
}

// A Library holds, by digest, the values that a program has read and that decoded references may name. A nil Library
// holds none.
type Library map[string]any

// Bind supplies the value of every [Ref] in the struct that dst points to, where the library holds it. It looks
// through exported and embedded structs, and structs held in interfaces, but follows no pointer, slice or map.
func (l Library) Bind(dst any) { l.bind(reflect.ValueOf(dst).Elem()) }

func (l Library) bind(value reflect.Value) {
	switch value.Kind() {
	case reflect.Interface:
		if !value.IsNil() && value.CanSet() {
			held := reflect.New(value.Elem().Type()).Elem()
			held.Set(value.Elem())
			l.bind(held)
			value.Set(held)
		}
	case reflect.Struct:
		if value.CanInterface() {
			if ref, isRef := value.Addr().Interface().(interface{ bind(Library) }); isRef {
				ref.bind(l)
				return
			}
		}
		for i := range value.NumField() {
			l.bind(value.Field(i))
		}
	}
}
