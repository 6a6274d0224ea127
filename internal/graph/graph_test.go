package graph_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/shareddata"
)

const tiny = `{"channels":["up","right","down","left"],"cells":[
	{"bodyId":1,"nt":"acetylcholine","sign":1,"role":"input","modality":"food","channel":"up"},
	{"bodyId":2,"nt":"gaba","sign":-1,"role":"bridge"},
	{"bodyId":3,"nt":"dopamine","sign":0,"role":"bridge"},
	{"bodyId":4,"nt":"gaba","sign":-1,"role":"readout"}],
	"edges":[[0,1,5],[0,3,3],[1,3,1],[2,3,7],[2,0,2]]}`

func parse(t *testing.T, text string) *graph.Graph {
	t.Helper()
	c, err := graph.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestWeightsAreSignedShares(t *testing.T) {
	c := parse(t, tiny)
	if got := graph.Weights(c.Signs(), c.Edges); !slices.Equal(got, []float64{1, 0.75, -0.25, 0, 0}) {
		t.Errorf("weights are %v", got)
	}
}

func TestTheDigestIsOfContent(t *testing.T) {
	digest := parse(t, tiny).Digest()
	same := strings.NewReplacer(`[0,1,5],[0,3,3]`, `[0,3,1],[0,1,5.0],[0,3,2]`, `"bodyId":2`,
		`"bodyId":9,"type":"x"`).Replace(tiny)
	encoded, _ := parse(t, tiny).Encode()
	if parse(t, same).Digest() != digest || parse(t, string(encoded)).Digest() != digest {
		t.Error("the same graph has another digest")
	}
	for _, change := range [][2]string{{"[0,1,5]", "[0,1,6]"}, {`"sign":0`, `"sign":1`},
		{`"channel":"up"`, `"channel":"left"`}} {
		if parse(t, strings.Replace(tiny, change[0], change[1], 1)).Digest() == digest {
			t.Errorf("%s did not change the digest", change[1])
		}
	}
}

func TestBadCircuitsNameTheirFault(t *testing.T) {
	for _, c := range [][3]string{
		{"[0,1,5]", "[0,4,5]", "edges[0] joins"}, {"[0,1,5]", "[0,1,0]", "contacts"},
		{"[0,1,5]", "[0,1]", "edges[0] must list 3"},
		{"[0,1,5]", "[0,null,5]", "edges[0][1] is null"}, {`"sign":0`, `"sign":2`, "cells[2].sign"},
		{`"channel":"up"`, `"channel":null`, "or neither"},
		{`"food"`, `"smell"`, "modality"}, {`"up","right"`, `"right","up"`, "channels"},
		{`{"channels"`, `{"kind":"pathway","channels"`, "an escape pathway"},
	} {
		if _, err := graph.Parse([]byte(strings.Replace(tiny, c[0], c[1], 1))); err == nil ||
			!strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(tiny))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := graph.Parse(data)
		if err != nil {
			return
		}
		encoded, _ := c.Encode()
		if again, err := graph.Parse(encoded); err != nil || again.Digest() != c.Digest() {
			t.Errorf("an accepted circuit does not survive saving: %v", err)
		}
	})
}

func tally[K comparable](c *graph.Graph, key func(graph.Edge) K) map[K]int {
	counts := map[K]int{}
	for _, edge := range c.Edges {
		counts[key(edge)]++
	}
	return counts
}

func TestNullModelsKeepWhatTheyShould(t *testing.T) {
	base := graph.Synthetic()
	null := func(kind string, seed int) *graph.Graph {
		circuit, err := graph.Wiring{Circuit: job.Refer(base), Kind: kind, Seed: seed}.Graph()
		if err != nil || circuit.Digest() == base.Digest() {
			t.Fatalf("%s changed nothing: %v", kind, err)
		}
		return circuit
	}
	keeps := func(kind, what string, key func(graph.Edge) any) {
		if !maps.Equal(tally(base, key), tally(null(kind, 1), key)) {
			t.Errorf("%s does not keep %s", kind, what)
		}
	}
	for _, kind := range []string{graph.Rewired, graph.RewiredWithinRoles} {
		keeps(kind, "out-degrees", func(e graph.Edge) any { return e.Pre() })
		keeps(kind, "each cell's incoming counts", func(e graph.Edge) any { return [2]int{e.Post(), e.Contacts()} })
		keeps(kind, "self-edges out", func(e graph.Edge) any { return e.Pre() == e.Post() })
		if null(kind, 1).Digest() == null(kind, 2).Digest() {
			t.Errorf("%s ignores its seed", kind)
		}
	}
	keeps(graph.RewiredWithinRoles, "each cell's targets by role", func(e graph.Edge) any {
		return [2]any{e.Pre(), base.Cells[e.Post()].Role}
	})
	keeps(graph.ShuffledCounts, "the pairs", func(e graph.Edge) any { return [2]int{e.Pre(), e.Post()} })
	keeps(graph.ShuffledCounts, "the counts", func(e graph.Edge) any { return e.Contacts() })
	keeps(graph.ShuffledSigns, "the edges", func(e graph.Edge) any { return e })
	if null(graph.FlatCounts, 1).Counts().Contacts != len(base.Edges) ||
		null(graph.Scrambled, 1).Counts().Contacts != base.Counts().Contacts {
		t.Error("contacts are wrong")
	}
}

func TestTheSyntheticCircuitMatchesTheMeasuredInSizeAndSigns(t *testing.T) {
	measured, synthetic := shareddata.Circuit(t), graph.Synthetic()
	if measured.Kind() != "measured" || synthetic.Kind() != "synthetic" || len(measured.Edges) != len(synthetic.Edges) {
		t.Errorf("kinds are %s and %s", measured.Kind(), synthetic.Kind())
	}
	census := func(c *graph.Graph) map[[3]any]int {
		counts := map[[3]any]int{}
		for _, cell := range c.Cells {
			counts[[3]any{cell.Role, cell.Sense(), cell.Sign}]++
		}
		return counts
	}
	encoded, _ := measured.Encode()
	if !maps.Equal(census(measured), census(synthetic)) || !bytes.Contains(encoded, []byte(`"contacts":42965`)) {
		t.Error("the cells differ in roles, senses or signs")
	}
}
