// Package api carries the page's calls to Go. The packages under internal/figure say what may be called:
// from init, they offer a function with [Export] or [ExportAsync], long work with [ExportRun], and a
// figure's settings with [ExportSettings]. [Hold] lets the page keep an object; [Bytes], [Floats] and
// [Pixels] cross as typed arrays. [Answer] serves a call in one crossing, and the page's TypeScript types
// are generated from what is [Declared]. docs/figures.md shows both sides.
//
// The engine has one thread, and nothing here is safe to call concurrently.
package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"runtime"
	"slices"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// None stands for no arguments or no result.
type None struct{}

// A Signature describes an export, a kind of run or a group of settings.
type Signature struct {
	// Args and Result are the Go types of what the page sends and what it gets back.
	Args, Result reflect.Type
	// Async is whether it is called off the main thread.
	Async bool
	// Package is the name of the package that registered it, which decides its module.
	Package string
}

type exported struct {
	Signature
	// call returns a pointer to the result.
	call func(args []byte) (any, error)
}

var exports = map[string]exported{}

// Export offers a quick function to the page, which calls it on the main thread. Settings that the
// arguments declare are checked first.
func Export[A, R any](name string, do func(A) (R, error)) { export(name, false, do) }

// ExportAsync offers a function that may take longer than a frame. The page calls it in a worker, so it
// shares handles only with the other asynchronous exports and the runs of its module.
func ExportAsync[A, R any](name string, do func(A) (R, error)) { export(name, true, do) }

// export is compiled anew for each pair of types, so it leaves all that it can to plain functions.
func export[A, R any](name string, async bool, do func(A) (R, error)) {
	addExport(name, async, (*A)(nil), (*R)(nil), func(encoded []byte) (any, error) {
		var args A
		if err := decodeArgs(encoded, &args); err != nil {
			return nil, err
		}
		result, err := do(args)
		return &result, err
	})
}

func addExport(name string, async bool, args, result any, call func([]byte) (any, error)) {
	signature := Signature{reflect.TypeOf(args).Elem(), reflect.TypeOf(result).Elem(), async, registeringPackage()}
	register(exports, name, exported{signature, call})
}

// registeringPackage names the package whose init function is running.
func registeringPackage() string {
	name := ""
	for depth := 1; ; depth++ {
		_, file, _, found := runtime.Caller(depth)
		folder := path.Base(path.Dir(file))
		if !found || folder == "runtime" {
			return name
		}
		name = folder
	}
}

func register[T any](registry map[string]T, name string, entry T) {
	if _, taken := registry[name]; taken {
		panic("api: exported twice: " + name)
	}
	registry[name] = entry
}

func lookUp[T any](registry map[string]T, what, name string) (T, error) {
	entry, known := registry[name]
	if !known {
		return entry, setting.Unknown(what, name, slices.Sorted(maps.Keys(registry)))
	}
	return entry, nil
}

func decodeArgs(encoded []byte, dst any) error {
	isStruct := reflect.TypeOf(dst).Elem().Kind() == reflect.Struct
	if isStruct { // settings that the page stored may be older than some of these
		setting.Reset(dst)
	}
	if err := json.Unmarshal(encoded, dst); err != nil {
		return err
	}
	if Library.Bind(dst); isStruct {
		return setting.Check(dst)
	}
	return nil
}

// readyToSend returns the result that a pointer points to, with its empty lists filled.
func readyToSend(pointer any) any {
	result := reflect.ValueOf(pointer).Elem()
	fillEmptyLists(result)
	return result.Interface()
}

// fillEmptyLists makes nil slices in a result's own fields cross as [] rather than null. It follows
// no pointer, since what lies behind one belongs to a model.
func fillEmptyLists(value reflect.Value) {
	switch {
	case !value.CanSet():
	case value.Kind() == reflect.Slice && value.IsNil():
		value.Set(reflect.MakeSlice(value.Type(), 0, 0))
	case value.Kind() == reflect.Struct:
		for i := range value.NumField() {
			fillEmptyLists(value.Field(i))
		}
	}
}

// A reply is the JSON part of an answer. Crashed says that Go panicked, so live objects are suspect.
type reply struct {
	Result  any    `json:"result"`
	Error   string `json:"error,omitempty"`
	Crashed bool   `json:"crashed,omitempty"`
}

// Answer serves one framed request, {"name": …, "args": …}. The answer is valid until the next call.
func Answer(request []byte) (answer []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			answer, _ = frame(reply{Error: fmt.Sprint("the engine failed: ", cause), Crashed: true})
		}
	}()
	result, err := serve(request)
	if err == nil {
		answer, err = frame(reply{Result: result})
	}
	if err != nil {
		answer, _ = frame(reply{Error: pageAdvice.AddTo(err).Error()})
	}
	return answer
}

func serve(request []byte) (any, error) {
	var call struct {
		Name string          `json:"name"`
		Args json.RawMessage `json:"args"`
	}
	if err := serveDeferred(request); err != nil {
		return nil, err
	}
	if err := unframe(request, &call); err != nil {
		return nil, err
	}
	entry, err := lookUp(exports, "export", call.Name)
	if err != nil {
		return nil, err
	}
	result, err := entry.call(call.Args)
	if err != nil {
		return nil, err
	}
	return readyToSend(result), nil
}

// Call makes a call through the wire, as the page does. It is for tests.
func Call[R any](name string, args any) (R, error) {
	var answer struct {
		Result R
		Error  string
	}
	request, err := frame(map[string]any{"name": name, "args": args})
	if err == nil {
		err = unframe(Answer(slices.Clone(request)), &answer)
	}
	if answer.Error != "" {
		err = errors.New(answer.Error)
	}
	return answer.Result, err
}

// Declarations are the types behind the names that the page uses.
type Declarations struct{ Exports, Runs, Settings map[string]Signature }

// Declared lists what has been exported, for the generator of the page's types.
func Declared() Declarations {
	declared := Declarations{map[string]Signature{}, map[string]Signature{}, map[string]Signature{}}
	for name, entry := range exports {
		declared.Exports[name] = entry.Signature
	}
	for name, kind := range runKinds {
		declared.Runs[name] = kind.Signature
	}
	for name, group := range settingGroups {
		declared.Settings[name] = group.Signature
	}
	return declared
}
