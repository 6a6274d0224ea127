package typescript

import (
	"reflect"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job"
)

type knobs struct {
	Mode string `json:"mode" default:"a" options:"a,b"`
}

type node struct {
	knobs
	Next    *node            `json:"next"`
	Live    api.Handle[node] `json:"live"`
	Samples api.Floats       `json:"samples,omitempty"`
	Packed  job.Packed
	Corners map[string][2]int `json:"corners"`
	Skipped bool              `json:"-"`
}

func TestTypesFollowJSON(t *testing.T) {
	module := Generate(api.Declarations{
		Exports: map[string]api.Signature{
			"walk": {Args: reflect.TypeFor[api.None](), Result: reflect.TypeFor[[]node]()},
			"read": {Args: reflect.TypeFor[string](), Result: reflect.TypeFor[int](), Async: true},
		},
		Settings: map[string]api.Signature{"knobs": {Result: reflect.TypeFor[knobs]()}},
	})
	for _, want := range []string{
		`"walk": { args: null; result: TypescriptNode[] }`,
		"AsyncExports {\n\t" + `"read": { args: string; result: number }`,
		`"knobs": { value: TypescriptKnobs; flat: { "mode": "a" | "b" } }`,
		`interface TypescriptNode { "mode": "a" | "b"; "next": (TypescriptNode | null); ` +
			`"live": Handle<"TypescriptNode">; ` +
			`"samples"?: Float32Array<ArrayBuffer>; "Packed": string; "corners": Record<string, [number, number]> }`,
	} {
		if !strings.Contains(module, want) {
			t.Errorf("no %s in\n%s", want, module)
		}
	}
}
