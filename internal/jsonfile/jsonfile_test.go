package jsonfile

import (
	"strings"
	"testing"
)

type inner struct {
	Depth int8 `json:"depth"`
}

type sample struct {
	Format string `json:"format"`
	inner
	Named struct {
		inner `json:"inner"`
	} `json:"named"`
	Note  *string            `json:"note"`
	Sizes map[string]float32 `json:"sizes,omitempty"`
}

const sound = `{"format":"small-brains/recipe","depth":1,"named":{"inner":{"depth":2}},"note":null}`

func TestASoundFileIsRead(t *testing.T) {
	var s sample
	if err := Read([]byte("\ufeff"+sound), Recipe, &s); err != nil || s.Depth != 1 || s.Named.Depth != 2 {
		t.Errorf("read %+v: %v", s, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{sound, " \n", "empty"}, {sound, "[1]", "not an object"}, {`,"note"`, "\n\nnote", "line 3"},
		{sound, strings.Repeat("[", 20000), "depth"}, {sound, strings.Repeat(" ", 2<<20), "limit of 1 MB"},
		{"recipe", "culture", "this is a saved culture, not an extraction recipe"}, {"small-brains/", "", `"format"`},
		{`"depth":2`, `"depth":200`, "named.inner.depth is out of range"}, {`"depth":1,`, ``, "depth is missing"},
		{`"note":null`, `"sizes":{"a":null}`, "sizes.a is null"}, {`"note":null`, `"note":3`,
			"note must be text"}, {`"note"`, `"nope"`, `did you mean "note"`},
	} {
		if err := Read([]byte(strings.Replace(sound, c[0], c[1], 1)), Recipe, new(sample)); err == nil ||
			!strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.30s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestASmallFileOfVeryManyPartsIsRefused(t *testing.T) {
	var graph struct {
		Edges []int `json:"edges"`
	}
	for want, items := range map[string]string{
		"lists and objects": strings.Repeat("{},", maxContainers), "values": strings.Repeat("0,", maxValues+1),
		"edges lists 1000001 items": strings.Repeat("0,", MaxItems),
	} {
		if err := Read([]byte(`{"edges":[`+items+"0]}"), Circuit, &graph); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFieldInAnotherCaseCannotBypassTheChecks(t *testing.T) {
	var s sample
	text := strings.NewReplacer("recipe", "culture", `"note"`, `"Depth":null,"dEpth":5,"note"`).Replace(sound)
	if err := Read([]byte(text), Culture, &s); err != nil || s.Depth != 1 {
		t.Errorf("read %+v: %v", s, err)
	}
}
