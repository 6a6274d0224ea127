package report

import (
	"encoding/xml"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const small = `{"source": "a & b\u001b[2J", "channels": ["up", "right", "down", "left"], "cells": [
	{"bodyId": 10, "type": "=cmd|<x>", "nt": "gaba", "sign": -1, "role": "input",
	 "modality": "food", "channel": "up", "soma": [1, 2, 3]},
	{"bodyId": 20, "type": "B", "side": "L", "nt": "acetylcholine", "sign": 1, "role": "bridge"},
	{"bodyId": 30, "nt": "acetylcholine", "sign": 1, "role": "readout"}],
	"edges": [[0, 1, 5], [0, 2, 1], [1, 2, 3]]}`

func parse(t *testing.T, changes ...string) Graph {
	t.Helper()
	g, err := Parse([]byte(strings.NewReplacer(changes...).Replace(small)))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDescribeGroupsCellsAndKeepsTextInert(t *testing.T) {
	d := parse(t).Describe()
	want := Group{"food", 1, map[string]int{"=cmd|<x>": 1}, map[string]int{"bridge": 5, "readout": 1}, 1}
	if len(d.Groups) != 3 || !reflect.DeepEqual(d.Groups[0], want) {
		t.Errorf("got %+v", d.Groups)
	}
	var text strings.Builder
	if err := d.WriteText(&text); err != nil || !strings.HasPrefix(text.String(),
		"custom circuit: 3 cells, 3 edges, 9 contacts") || strings.Contains(text.String(), "\x1b") {
		t.Errorf("wrote %q and %v", text.String(), err)
	}
}

func TestDiffMatchesCellsByID(t *testing.T) {
	same, err := Diff(parse(t), parse(t, "[0, 1, 5]", "[0, 1, 2], [0, 1, 3]"))
	if err != nil || !same.SameDigest || same.SharedCells != 3 || len(same.Cells)+len(same.Edges) > 0 {
		t.Errorf("the same graph, written differently: %+v and %v", same, err)
	}
	d, err := Diff(parse(t), parse(t, `"bodyId": 20`, `"bodyId": 21`, `"up", "soma"`, `"left", "soma"`, "[0, 2, 1]",
		"[2, 0, 4]"))
	var text strings.Builder
	want := `~ cell 10: =cmd|<x> input food/up sign -1, now =cmd|<x> input food/left sign -1
- cell 20: B L bridge sign +1
+ cell 21: B L bridge sign +1
~ edge 10 -> 30: 1 contacts, now 0
~ edge 30 -> 10: 0 contacts, now 4
cells: 1 removed, 1 added, 2 shared, of which 1 changed
edges between shared cells: 2 changed
The digests differ: checkpoints do not carry over.
`
	if err := errors.Join(err, d.WriteText(&text)); err != nil || text.String() != want {
		t.Errorf("wrote %s and %v", text.String(), err)
	}
	if _, err := Diff(parse(t), parse(t, `"bodyId": 20`, `"bodyId": 10`)); err == nil {
		t.Error("matched cells by an id that two of them have")
	}
}

func TestEdgeListIsSafeInASpreadsheet(t *testing.T) {
	var text strings.Builder
	want := `body_pre,body_post,weight,model_weight,type_pre,type_post,group_pre,group_post,` +
		`channel_pre,channel_post,nt_pre,nt_post,sign_pre,sign_post,cell_index_pre,cell_index_post
10,20,5,-1,'=cmd|<x>,B,food,bridge,up,,gaba,acetylcholine,-1,1,0,1
10,30,1,-0.25,'=cmd|<x>,,food,readout,up,,gaba,acetylcholine,-1,1,0,2
20,30,3,0.75,B,,bridge,readout,,,acetylcholine,acetylcholine,1,1,1,2
`
	if err := parse(t).WriteEdgeList(&text); err != nil || text.String() != want {
		t.Errorf("wrote %s and %v", text.String(), err)
	}
}

func TestGraphMLIsWellFormedAndComplete(t *testing.T) {
	var text strings.Builder
	var document graphML
	if err := errors.Join(parse(t).WriteGraphML(&text), xml.Unmarshal([]byte(text.String()), &document)); err != nil {
		t.Fatal(err)
	}
	nodes, edges := document.Graph.Nodes, document.Graph.Edges
	if len(nodes) != 3 || !slices.Contains(nodes[0].Data, datum{"type", "=cmd|<x>"}) ||
		!slices.Contains(nodes[0].Data, datum{"z", "3"}) {
		t.Errorf("nodes %+v", nodes)
	}
	if want := (element{Source: "n1", Target: "n2", Data: []datum{{"weight", "3"},
		{"model_weight", "0.75"}}}); len(edges) != 3 || !reflect.DeepEqual(edges[2], want) {
		t.Errorf("edges %+v", edges)
	}
}
