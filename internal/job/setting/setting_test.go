package setting

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type rule struct {
	AMinus float64 `json:"aMinus" default:"0.5" range:"0,2"`
}

type example struct {
	rule
	Game struct {
		Imps    int    `json:"imps" default:"2" range:"1,3"`
		Release []int  `json:"release" default:"0,50" range:"0,100"`
		Mode    string `json:"mode" default:"both" options:"both,none"`
		Sound   bool   `json:"sound" default:"true"`
	} `json:"game"`
}

func TestADeclarationGivesDefaultsFlagsAndPaths(t *testing.T) {
	e, declared := Defaults[example](), Declared(example{})
	if e.AMinus != 0.5 || e.Game.Imps != 2 || !slices.Equal(e.Game.Release, []int{0, 50}) || !e.Game.Sound ||
		Check(e) != nil {
		t.Errorf("defaults are %+v", e)
	}
	if len(declared) != 5 || declared[0].Flag() != "a-minus" ||
		!slices.Equal(declared[1].Path, []string{"game", "imps"}) {
		t.Errorf("declared as %+v", declared)
	}
	if err := Apply(&e, map[string]string{"a-minus": " 1.2", "release": "1/2/3", "IMPS": "3.0"}); err != nil ||
		e.AMinus != 1.2 || e.Game.Imps != 3 || len(e.Game.Release) != 3 {
		t.Errorf("set to %+v: %v", e, err)
	}
	if copied := (example{}); Apply(&copied, Texts(e)) != nil || !reflect.DeepEqual(copied, e) {
		t.Errorf("the texts %v do not read back", Texts(e))
	}
	if e.AMinus = math.NaN(); Check(e) == nil {
		t.Error("NaN passed")
	}
}

func TestBadValuesAreNamedAndChangeNothing(t *testing.T) {
	for _, c := range [][3]string{
		{"aMinsu", "1", `did you mean "aMinus"`}, {"aMinus", "3", "from 0 to 2"}, {"aMinus", "NaN", "from 0 to 2"},
		{"aMinus", "1,2", "must be a number"},
		{"imps", "1.5", "whole number"}, {"release", "", "must list"}, {"release", "1,101", "from 0 to 100"},
		{"mode", "all", "both, none"}, {"sound", "loud", "true or false"},
	} {
		e := Defaults[example]()
		if err := Set(&e, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) ||
			!reflect.DeepEqual(e, Defaults[example]()) {
			t.Errorf("%s=%s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

// Links and flags both reach Set.
func FuzzSet(f *testing.F) {
	f.Add("release", "1,2")
	f.Add("a-minus", "1e-3")
	f.Fuzz(func(t *testing.T, name, text string) {
		e := Defaults[example]()
		_ = Set(&e, name, text)
		if err := Check(e); err != nil {
			t.Error(err)
		}
	})
}
