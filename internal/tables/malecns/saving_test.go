package malecns_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

func TestATableAsPeopleSaveItGivesTheCleanCircuitOrNamesTheCause(t *testing.T) {
	const annotations, transmitters, weights = 0, 1, 2
	tables := must(malecns.Find(plant().tables().Write(t, malecnstest.CSV)))
	clean := must(must(tables.Extract(t.Context(), malecns.DefaultRecipe())).Circuit.Encode())
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	add := func(row string) func(string) string { return func(text string) string { return text + row } }
	for name, c := range map[string]struct {
		table   int
		change  func(string) string
		refusal string
	}{
		"short names":       {transmitters, replace("acetylcholine", "ACH", "glutamate", "Glu", "gaba", "GABA"), ""},
		"neuPrint's header": {weights, replace("body_pre", "bodyId_pre", "body_post", "bodyId_post"), ""},
		"case and spacing": {annotations,
			replace("LC4", "lc 4", "taste peg", "Taste  Peg", "descending_neuron", "Descending neuron"), ""},
		"old somata":   {annotations, replace("[", "{'coordinates': [", "]", "] 'type': 'Point'}"), ""},
		"a slip":       {transmitters, replace("acetylcholine", "acetylcholin"), "not a known transmitter"},
		"a rounded id": {weights, add("1.57186e+09,1,1\n"), "has been rounded"},
		"pasted twice": {weights, func(text string) string { return text + text }, "pasted in twice"},
	} {
		path := tables.Paths[c.table]
		before := string(must(os.ReadFile(path)))
		if c.change(before) == before {
			t.Fatalf("%s changes nothing", name)
		}
		must(0, os.WriteFile(path, []byte(c.change(before)), 0o644))
		got, err := tables.Extract(t.Context(), malecns.DefaultRecipe())
		if c.refusal != "" {
			expectError(t, err, c.refusal)
		} else if err != nil || !bytes.Equal(must(got.Circuit.Encode()), clean) {
			t.Errorf("%s gives another circuit, or %v", name, err)
		}
		must(0, os.WriteFile(path, []byte(before), 0o644))
	}
}
