package malecns_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

func TestPathwayOfTheRealSample(t *testing.T) {
	sample := shareddata.Path(t, "malecns/tables")
	feather := must(malecns.Find(sample))
	var csv malecns.Tables
	for i, release := range malecns.Releases {
		csv.Paths[i] = filepath.Join(sample, release.Table+".csv.gz")
		if filepath.Base(feather.Paths[i]) != release.FileName() {
			t.Errorf("found %s, though Feather is there too", feather.Paths[i])
		}
	}
	for minContacts, want := range map[int][4]int{10: {71, 84, 55, 74}, 1: {71, 94, 55, 91}} {
		graph := must(feather.Pathway(t.Context(), minContacts))
		if !bytes.Equal(must(graph.Encode()), must(must(csv.Pathway(t.Context(), minContacts)).Encode())) {
			t.Error("Feather and CSV give different files")
		}
		var edges []int // LC4 then LPLC2, left then right
		for _, bundle := range graph.Bundles() {
			if edges = append(edges, bundle.Edges); bundle.Crossing > 0 {
				t.Errorf("%+v crosses", bundle)
			}
		}
		if !slices.Equal(edges, want[:]) || len(graph.Edges) != want[0]+want[1]+want[2]+want[3] {
			t.Errorf("at %d contacts: bundles of %v among %d edges, want %v", minContacts, edges, len(graph.Edges),
				want)
		}
	}
	_, err := feather.Extract(t.Context(), malecns.DefaultRecipe())
	expectError(t, err, "the food pool is empty")
	_, err = csv.Extract(t.Context(), malecns.DefaultRecipe())
	expectError(t, err, "there is no column class")
}

func TestPathwayAgreesWithThePlainReference(t *testing.T) {
	for seed := range 60 {
		r := num.NewRand(seed)
		tables, minContacts := randomTables(&r), 1+r.IntN(5)
		plain := newReference(tables)
		ids := plain.pathway(minContacts)
		graph, err := must(malecns.Find(tables.Write(t, malecnstest.Feather))).Pathway(t.Context(), minContacts)
		if !slices.Contains(ids, 12) || !slices.Contains(ids, 13) {
			expectError(t, err, "needs one giant fibre")
		} else if err != nil || !slices.Equal(idsOf(graph.Plain()), ids) || !sameEdges(graph.Edges, plain.edges(ids)) {
			t.Fatalf("seed %d: got %+v and %v, want the cells %v", seed, graph, err, ids)
		}
	}
}

const (
	smallAnnotations = "bodyId,type,somaSide,superclass\n1,DNp01,L,descending_neuron\n" +
		"2,DNp01,R,descending_neuron\n3,LC4,L,\n4,LPLC1,R,\n"
	smallTransmitter = "body,consensus_nt\n3,acetylcholine\n4,GABA\n"
	smallWeights     = "body_pre,body_post,weight\n3,1,10\n4,2,12\n3,2,9\n"
)

func pathwayOf(t *testing.T, texts ...string) (*pathway.Graph, error) {
	folder := t.TempDir()
	for i, text := range texts {
		if err := os.WriteFile(filepath.Join(folder, malecns.Releases[i].Table+".csv"), []byte(text),
			0o644); err != nil {
			t.Fatal(err)
		}
	}
	tables, err := malecns.Find(folder)
	if err != nil {
		return nil, err
	}
	return tables.Pathway(t.Context(), malecns.DefaultMinContacts)
}

func TestPathwayNeedsOnlyTheThreatPoolAndTheFibres(t *testing.T) {
	graph := must(pathwayOf(t, smallAnnotations, smallTransmitter, smallWeights))
	want := []pathway.Bundle{{Type: "LC4", Edges: 1, Contacts: 10, Weight: 1},
		{Type: "LPLC1", Fibre: pathway.Right, Edges: 1, Contacts: 12, Weight: -1}}
	if cell := graph.Cells[2]; !slices.Equal(graph.Bundles(), want) || cell.Class != nil || cell.Soma != nil {
		t.Errorf("bundles %+v from cells like %+v", graph.Bundles(), cell)
	}
	const header = "bodyId,type,somaSide,superclass\n"
	for want, texts := range map[string][]string{
		"has no connectome-weights":       {smallAnnotations, smallTransmitter},
		"there is no column somaSide":     {"bodyId,type,superclass\n", smallTransmitter, smallWeights},
		"there is no column consensus_nt": {smallAnnotations, "body,predicted_nt\n", smallWeights},
		"there is no column weight":       {smallAnnotations, smallTransmitter, "body_pre,body_post\n"},
		"the threat pool is empty":        {header + "1,DNp01,L,\n", smallTransmitter, smallWeights},
		"no cell has type DNp01 and somaSide R": {header + "1,DNp01,L,\n3,LC4,L,\n", smallTransmitter,
			smallWeights},
		"at --min-contacts 10, the pathway needs": {smallAnnotations, smallTransmitter,
			"body_pre,body_post,weight\n3,1,10\n"},
		"so none would have a sign":      {smallAnnotations, "body,consensus_nt\n3,DA\n", smallWeights},
		"is not a known transmitter":     {smallAnnotations, smallTransmitter + "1,gabba\n", smallWeights},
		"line 4: body 3 is listed twice": {smallAnnotations, smallTransmitter + "3,gaba\n", smallWeights},
		`somaLocation must be [x, y, z] or empty, n`: {"somaLocation," + header + "[1 2],1,DNp01,L,\n",
			smallTransmitter, smallWeights},
	} {
		_, err := pathwayOf(t, texts...)
		expectError(t, err, want)
	}
}

func FuzzPathwayTables(f *testing.F) {
	f.Add(smallAnnotations, smallTransmitter, smallWeights)
	f.Add("somaLocation;bodyId;type;somaSide;superclass\n[1 2 3];1;DNp01;L;\n(1,2,3);2;DNp01;r;\n;3;LC4;L;\n",
		smallTransmitter, "weight\tbody_pre\tbody_post\n10\t3\t1\n1e+02\t3\t2\n")
	f.Fuzz(func(t *testing.T, annotations, transmitters, weights string) {
		if graph, err := pathwayOf(t, annotations, transmitters, weights); err == nil {
			if _, err := pathway.Parse(must(graph.Encode())); err != nil {
				t.Errorf("the pathway cannot be read again: %v", err)
			}
		}
	})
}
