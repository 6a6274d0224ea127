package malecns_test

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/small-brains/small-brains/internal/tables/malecns"
)

var recipeV1 = string(must(os.ReadFile("testdata/recipe-v1.json")))

func TestVersionOneRecipeOpensHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"as it is":        recipeV1,
		"compact":         string(must(json.Marshal(malecns.DefaultRecipe()))),
		"Notepad":         "\ufeff" + strings.ReplaceAll(recipeV1, "\n", "\r\n"),
		"PowerShell":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(recipeV1)),
		"decimal numbers": strings.ReplaceAll(recipeV1, ": 16", ": 16.0"),
	} {
		if recipe, err := malecns.ParseRecipe([]byte(text)); err != nil ||
			!reflect.DeepEqual(recipe, malecns.DefaultRecipe()) || recipe.Cells() != 160 {
			t.Errorf("%s: got %+v and %v", name, recipe, err)
		}
	}
}

func TestBadRecipesAreRefusedByName(t *testing.T) {
	for want, change := range map[string][2]string{
		"this release reads version 1":                     {`"version": 1`, `"version": 2, "new": 1`},
		"version must be 1, not 0":                         {`"version": 1`, `"version": 0`},
		"pools.food.count is null":                         {`"count": 16`, `"count": null`},
		"pools.food.count must be from 4 to":               {`"count": 16`, `"count": 3`},
		"pools.food.count is out of range":                 {`"count": 16`, `"count": 1e30`},
		"asks for 8244 cells, over the limit of 8192":      {`"count": 16`, `"count": 8100`},
		"pools.food.rank must be direct":                   {`"two-hop"`, `"best"`},
		`unknown field "types": did you mean "type"`:       {`"type"`, `"types"`},
		"pools.threat.match must name a type":              {`"type": ["LPLC2", "LC4", "LC16"]`, ``},
		"pools.threat.match must list 1 to":                {`"LPLC2", "LC4", "LC16"`, ``},
		"readouts.visual must be from 0 to 32, not 33":     {`"visual": 16`, `"visual": 33`},
		"bridges.general must be from 0":                   {`"general": 32`, `"general": -1`},
		"selfChannel is missing":                           {`"selfChannel": true,`, ``},
		"this is a circuit, not an extraction recipe":      {recipeV1, `{"cells": [], "edges": []}`},
		"over the limit of 1 MB for an extraction recipe":  {`{`, "{" + strings.Repeat(" ", 1<<20)},
		"not an extraction recipe: it is not valid JSON (": {`{`, strings.Repeat("[", 100_000)},
	} {
		_, err := malecns.ParseRecipe([]byte(strings.Replace(recipeV1, change[0], change[1], 1)))
		expectError(t, err, want)
	}
}

func TestScaledMultipliesEveryCount(t *testing.T) {
	if recipe := must(malecns.DefaultRecipe().Scaled(10)); recipe.Cells() != 1600 ||
		recipe.Readouts != (malecns.Readouts{Visual: 160, Food: 160, Total: 320}) {
		t.Errorf("got %+v", recipe)
	}
	_, err := malecns.DefaultRecipe().Scaled(33)
	expectError(t, err, "readouts.total must be from 1 to 1024")
}

func FuzzParseRecipe(f *testing.F) {
	f.Add([]byte(recipeV1))
	f.Add([]byte(`{"format": "small-brains/recipe", "version": 1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if recipe, err := malecns.ParseRecipe(data); err == nil {
			if again, err := malecns.ParseRecipe(must(json.Marshal(recipe))); err != nil ||
				again.Cells() != recipe.Cells() {
				t.Errorf("%+v comes back as %+v and %v", recipe, again, err)
			}
		}
	})
}
