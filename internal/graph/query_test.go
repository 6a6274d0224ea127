package graph_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
)

const portless = `{"name":"toy","credit":"us","assumptions":["All excite.","Fed: none."],
	"channels":["up","right","down","left"],"cells":[
	{"bodyId":"ASHL","type":"PEN_a(PEN1)","nt":"","sign":1,"role":"bridge","labels":{"job":"sensory motor"}},
	{"bodyId":720575940596125868,"type":"PEN_b","nt":"","sign":1,"role":"bridge","labels":{"job":"Sensory"}},
	{"bodyId":7.0,"type":"EPG","superclass":"Head direction","nt":"","sign":1,"role":"bridge","labels":{"job":"motor"}},
	{"bodyId":"007","nt":"","sign":1,"role":"bridge"}],
	"edges":[[0,2,5],[1,2,3]]}`

func query(t *testing.T, text string) graph.Query {
	t.Helper()
	q, err := graph.ParseQuery(text)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestIDsLabelsAndCreditSurviveSaving(t *testing.T) {
	encoded, _ := parse(t, portless).Encode()
	for _, want := range []string{
		`"bodyId":"ASHL"`, `"bodyId":"720575940596125868"`, `"bodyId":7,`, `"bodyId":"007"`, `{"job":"motor"}`,
		`"name":"toy","credit":"us","assumptions":["All excite."`,
	} {
		if !strings.Contains(string(encoded), want) {
			t.Errorf("%s lacks %s", encoded, want)
		}
	}
}

func TestQueriesPickCells(t *testing.T) {
	cells := parse(t, portless).Cells
	for text, want := range map[string][]int{
		"type=PEN*": {0, 1}, "Type = epg, *(PEN1)": {0, 2}, "type=*": {0, 1, 2}, "type=P*_*b": {1}, "id=7": {2},
		"bodyId=720575940596125868": {1}, "job=Ｓensory.": {1}, "super_class=headdirection": {2},
	} {
		if got, err := query(t, text).Select(cells); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s picks %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{"kind=a": `"job"`, "type=EPG,PEN": `"PEN": they`, "type=EPG*G": "EPG*G"} {
		if _, err := query(t, text).Select(cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if _, err := graph.ParseQuery("EPG"); err == nil {
		t.Error("a query needs a column")
	}
}

func TestAGraphPlaysOnceItsPortsAreChosen(t *testing.T) {
	bare := parse(t, portless)
	if err := bare.Playable(); !errors.Is(err, graph.ErrNoPorts) || !strings.Contains(err.Error(), "--outputs") {
		t.Errorf("got %v", err)
	}
	c, err := bare.WithPorts(query(t, "job=*sensory*"), query(t, "job=*motor"))
	if err != nil || c.Playable() != nil {
		t.Fatal(err)
	}
	stated := []string{
		"All excite.", "Fed: the cells with job=*sensory* (2).",
		"Read: the cells with job=*motor (1), leaving out 1 that are fed.",
	}
	if !slices.Equal(c.WithRole(graph.Input), []int{0, 1}) || !slices.Equal(c.Assumptions, stated) {
		t.Errorf("inputs are %v, and assumptions %q", c.WithRole(graph.Input), c.Assumptions)
	}
	if c.Cells[0].Sense() != -1 || c.Digest() == bare.Digest() || bare.Counts().Inputs != 0 {
		t.Error("choosing ports must make a new graph, whose inputs have no sense")
	}
	if _, err := bare.WithPorts(query(t, "type=*"), query(t, "type=EPG")); err == nil {
		t.Error("the inputs took every output")
	}
}
