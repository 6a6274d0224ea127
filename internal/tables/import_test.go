package tables_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/graph/report"
	"github.com/small-brains/small-brains/internal/shareddata"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

type options = tables.Options

func query(text string) graph.Query {
	q, err := graph.ParseQuery(text)
	if err != nil {
		panic(err)
	}
	return q
}

func where(text string) options { return options{Where: []graph.Query{query(text)}} }

func read(t testing.TB, o options, edges string, cells ...string) (*graph.Graph, error) {
	var files []columns.File
	for _, text := range cells {
		files = append(files, columns.InMemory("cells", []byte(text)))
	}
	made, _, err := tables.Import(t.Context(), columns.InMemory("edges", []byte(edges)), files, o)
	return made, err
}

func mustRead(t testing.TB, o options, edges string, cells ...string) *graph.Graph {
	t.Helper()
	made, err := read(t, o, edges, cells...)
	if err != nil {
		t.Fatalf("%.200q: %v", edges, err)
	}
	return made
}

// spell gives the edges as "a>b:3 b>c:1".
func spell(g *graph.Graph) string {
	var parts []string
	for _, edge := range g.Edges {
		parts = append(parts, fmt.Sprintf("%s>%s:%d", g.Cells[edge.Pre()].ID, g.Cells[edge.Post()].ID, edge.Contacts()))
	}
	return strings.Join(parts, " ")
}

func expectStated(t *testing.T, g *graph.Graph, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if stated := strings.Join(g.Assumptions, "\n"); !strings.Contains(stated, want) {
			t.Errorf("%q is not among:\n%s", want, stated)
		}
	}
}

const graphML = `<?xml version="1.0" encoding="utf-8"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns">
	<key id="d0" for="edge" attr.name="weight" attr.type="double"><default>1</default></key>
	<key id="d1" for="node" attr.name="name" attr.type="string"/><graph edgedefault="directed">
	<node id="n0"><data key="d1">3</data></node><node id="n1"><data key="d1">2</data></node>
	<node id="n2"><data key="d1">10</data></node>
	<edge source="n1" target="n0"><data key="d0">5.0</data></edge><edge source="n0" target="n2"/></graph></graphml>`

func TestEveryFormGivesTheSameGraph(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		options
	}{
		"neuPrint": {text: ",bodyId_pre,bodyId_post,roi,weight\n0,2,3,EB,2\n1,3,10,EB,1\n2,2,3,PB,3\n"},
		"MaleCNS":  {text: "body_pre,body_post,weight\n3,10,1\n2,3,5\n"},
		"Codex": {text: "pre_root_id,post_root_id,neuropil,syn_count,nt_type\n" +
			"2,3,A,2,ACH\n2,3,B,2,ACH\n2,3,C,1,ACH\n3,10,A,1,ACH\n"},
		"OpenWorm": {text: "Source,Target,Weight,Type\n2 , 3  ,5,chemical\n3 , 10 ,1,chemical\n" +
			"2,10,4,electrical\n"},
		"tabs":              {text: "pre\tpost\ttype\tsynapses\n2\t3\tchemical\t5\n3\t10\tchemical\t1"},
		"Macintosh":         {text: "pre,post,weight\r2,3,5\r3,10,1\r"},
		"spaces":            {text: "source target weight\n2 3 5\n3  10 1\n"},
		"titled":            {text: "Source,our lab,\n\nFrom,To,Count\n2.0,3.0,5.0\n3.0,10.0,1.0\n,,\n"},
		"joined parts":      {text: "pre,post,weight\n2,3,5\n\ufeffpre,post,weight\n3,10,1\n"},
		"R":                 {text: "\"pre\" \"post\" \"weight\"\n\"1\" 2 3 5\n\"2\" 3 10 1\n"},
		"NetworkX":          {text: "# made today, by us\n2 3 5.0\n3 10 1.0\n"},
		"NetworkX's braces": {text: "2 3 {'weight': 5}\n3 10 {'weight': 1.0}\n"},
		"decimal commas":    {text: "2;3;5,0\n3;10;1,0\n"},
		"a row a synapse":   {text: "pre,post\n" + strings.Repeat("2,3\n", 5) + "3,10\n"},
		"GraphML":           {text: graphML},
		"matrix":            {text: ",2,3,10\n3,0,,1.0\n2,0.0,5,0\n10,0,0,0\n"},
		"named corner":      {text: "pre\t2\t3\t10\n2\t0\t5\t0\n3\t0\t0\t1\n10\t0\t0\t0\n"},
		"R's matrix":        {text: "\"2\" \"3\" \"10\"\n\"2\" 0 5 0\n\"3\" 0 0 1\n\"10\" 0 0 0\n"},
		"transposed":        {",2,3,10\n2,0,0,0\n3,5,0,0\n10,0,1,0\n", options{Transpose: true}},
		"flags":             {"n,b,a\n5,3,2\n1,10,3\n", options{Pre: "a", Post: "B", Weight: "n"}},
		"numbered":          {"x,5,2,3\nx,1,3,10\n", options{Pre: "3", Post: "4", Weight: "2"}},
		"scaled":            {"pre,post,weight\n2,3,1.250\n3,10,0.26\n2,10,0.01\n", options{Scale: 4}},
		"copies dropped":    {"pre,post,weight\n2,3,5\n3,10,1\n2,3,5\n", options{Copies: tables.DropCopies}},
		"copies added": {"pre,post,weight\n3,10,1\n" + strings.Repeat("2,3,1\n", 5),
			options{Copies: tables.AddCopies}},
		"where": {"pre,post,weight,roi\n2,3,5,EB\n3,10,1,eb\n2,3,9,PB\n", where("ROI=E*")},
	} {
		if got, err := read(t, c.options, c.text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if spell(got) != "2>3:5 3>10:1" || !slices.Equal(got.Signs()[:2], []int{1, 1}) {
			t.Errorf("%s: got %s with signs %v", name, spell(got), got.Signs())
		}
	}
}

func TestWhatIsAmbiguousIsRefusedByName(t *testing.T) {
	const head = "pre,post,weight\n"
	for _, c := range []struct {
		edges, cells, want string
		options
	}{
		{edges: head, want: "no edges"},
		{edges: "a,b,n\nx,y,1\n", want: "--pre, --post and --weight"},
		{edges: "a b\nb c 3\nc d 4\n", want: "line 1 has another number of fields"},
		{edges: "a,b\nx,y\n", want: "number them from 1"},
		{edges: "pre,source,post\na,b,c\n", want: "could each be"},
		{edges: "pre,post,strength\na,b,3\n", want: `"strength" holds numbers`},
		{edges: head + "a,b,0.5\n", want: "--scale"},
		{edges: head + "a,b,\"1,200\"\n", want: "thousands"},
		{edges: head + "a,,1\n", want: "line 2: post is empty"},
		{edges: head + "a,b,1\nA,c,1\n", want: "differ only in case"},
		{edges: head + "7.20576E+17,b,1\n", want: "has been rounded"},
		{edges: head + strings.ReplaceAll("#5000,a,1\n#6000,a,1\n#7000,a,1\n#9000,a,1\n", "#", "72057594059612"),
			want: "all been rounded"},
		{edges: head + "caf\xe9,b,1\n", want: "UTF-8"},
		{edges: head + "a,b,1\na,c,-1\n", want: "both positive and negative"},
		{edges: head + "a,b,1\nb,c,2\nb,c,2\n", want: "pasted in twice"},
		{edges: head + strings.Repeat("a,b,1\na,b,2\n", 2), want: "pasted in twice"},
		{edges: strings.Repeat("pre,post\na,b\nb,c\n", 2), want: "pasted in twice"},
		{edges: ",a,b,c\na,0,1,0\nb,0,0,1\n", want: "cut short"},
		{edges: ",a,b\na,0,1\nc,0,0\n", want: "a row but no column"},
		{edges: "0,1,0,2\n1,0,0,0\n0,0,0,1\n0,0,0,0\n", want: "header of ids"},
		{edges: graphML[:300], want: "GraphML cannot be read"},
		{edges: "PAR1", want: "Parquet cannot be read here"},
		{edges: head + "a,b,1\n", cells: "id,nt\na,glutamte\n", want: `--signs "glutamte=0"`},
		{edges: head + "a,b,1\n", cells: "id,type\na,X\na,Y\n", want: `both "X" and "Y"`},
		{edges: head + "a,b,1\n", cells: "id,type\n1,X\n", want: "none of its ids"},
		{edges: head + "a,b,1\n", cells: "key,type\na,X\n", want: "--id"},
		{edges: "pre,post,roi\na,b,EB\n", options: where("roi=PB"), want: "there are 1 EB"},
		{edges: head + "a,b,1\n", options: where("roi=PB"), want: `no column "roi"`},
		{edges: head + "a,b,1\n", options: options{Inputs: query("id=z")}, want: `no cell has id "z"`},
	} {
		cells := slices.DeleteFunc([]string{c.cells}, func(text string) bool { return text == "" })
		if _, err := read(t, c.options, c.edges, cells...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.edges, err, c.want)
		}
	}
}

func TestTablesOfCellsGiveLabelsSignsAndPorts(t *testing.T) {
	const id = "72057594059612586"
	long := strings.NewReplacer("#", id).Replace
	edges := long("pre_root_id,post_root_id,syn_count,nt_type\n#1,#2,5,GABA\n#2,#3,2,ACH\n#2,#4,7,GLUT\n#4,#3,1,DA\n")
	neurons := long("root_id,nt_type,somaLocation\n#1,ACH,\"{'coordinates': [1, 2, 3], 'crs': {'srid': " +
		"9157}}\"\n#9,SER,\n")
	classes := long("root_id,super_class,role\n#1,sensory,eye\n#3,Descending,\n#4,descending ,\n")
	o := options{Inputs: query("role=eye"), Outputs: query("super_class=descending")}
	g := mustRead(t, o, edges, neurons, classes)
	if first := g.Cells[0]; first.ID != id+"1" || *first.Soma != [3]float64{1, 2, 3} || first.Role != graph.Input {
		t.Errorf("the first cell is %+v", first)
	}
	if !slices.Equal(g.Signs(), []int{1, -1, 0, 0}) || !slices.Equal(g.WithRole(graph.Readout), []int{2, 3}) {
		t.Errorf("signs %v and outputs %v", g.Signs(), g.WithRole(graph.Readout))
	}
	expectStated(t, g, "acetylcholine +1, glutamate -1", "2 of 4 (1 dopamine, 1 unknown)", "1 listed cell with no edge",
		"(2) have that of most of their contacts")

	o = options{Signs: map[string]int{"Glu": 0}, Inputs: query("root_id=" + id + "1"), Outputs: query("nt=dopamine")}
	expectStated(t, mustRead(t, o, edges, neurons), "no input reaches 1 of the 1")
	if g := mustRead(t, where("super_class=*"), edges, classes); spell(g) != long("#4>#3:1") {
		t.Errorf("among the classified cells: %s", spell(g))
	}
}

func TestKindsOfEdge(t *testing.T) {
	const worm = "Source,Target,Weight,Type\na,b,1,chemical\nb,c,2,electrical\n"
	expectStated(t, mustRead(t, options{}, worm), "Dropped: 1 row of gap junctions")
	expectStated(t, mustRead(t, where("type=*"), worm), "Gap junctions (1 row) act as synapses")
	if g := mustRead(t, options{}, "Source,Target,Type,Id,Weight\na,b,Undirected,0,2\n"); spell(g) != "a>b:2 b>a:2" {
		t.Errorf("an undirected edge gives %s", spell(g))
	}
	if g := mustRead(t, options{}, "a b -2\nb a 1\n"); !slices.Equal(g.Signs(), []int{-1, 1}) {
		t.Errorf("signed weights give %v", g.Signs())
	}
}

func TestOurExportsComeBackWithTheirDigest(t *testing.T) {
	named := mustRead(t, options{Inputs: query("id==b"), Outputs: query("role=motor")},
		"pre,post\n=b,a\na,c\nc,a\n", "id,nt,role\n=b,gaba,\na,ach,motor\nc,da,\n")
	for _, circuit := range []*graph.Graph{graph.Synthetic(), named} {
		exported := report.Of(circuit)
		encode := func(out io.Writer) error {
			file, _ := circuit.Encode()
			_, err := out.Write(file)
			return err
		}
		for _, export := range []func(io.Writer) error{exported.WriteEdgeList, exported.WriteGraphML, encode} {
			var text bytes.Buffer
			if err := export(&text); err != nil {
				t.Fatal(err)
			}
			if again := mustRead(t, options{}, text.String()); again.Digest() != circuit.Digest() ||
				spell(again) != spell(circuit) {
				t.Errorf("%.200q gives another circuit", text.String())
			}
		}
	}
}

func TestTheCutKeepsWhatLiesBetweenThePorts(t *testing.T) {
	// The hub has most contacts and leads nowhere, and the weak path loses to the strong one of two steps.
	const edges = "in s1 9\ns1 s2 9\ns2 out 9\nin weak 1\nweak out 1\nhub weak 9\nin hub 1\nfar hub 99\nhub far 99\n"
	g := mustRead(t, options{Inputs: query("id=in"), Outputs: query("id=out"), Strongest: 4}, edges)
	if spell(g) != "in>s1:9 s1>s2:9 s2>out:9" {
		t.Errorf("got %s", spell(g))
	}
	expectStated(t, g, "the strongest 4 of 7 cells")
	if g := mustRead(t, options{Strongest: 2}, edges); spell(g) != "far>hub:99 hub>far:99" {
		t.Errorf("with no ports, got %s", spell(g))
	}
}

func TestTheRealFilesGiveTheirPublishedTotals(t *testing.T) {
	for file, want := range map[string][3]int{
		"worm/herm_full_edgelist.csv": {419, 4681, 27019}, "worm/aconnectome_white_1986_whole.csv": {303, 2386, 7943},
	} {
		counts := mustRead(t, where("type=chemical"), string(shareddata.Read(t, "connectomes/"+file))).Counts()
		if got := [3]int{counts.Cells, counts.Edges, counts.Contacts}; got != want {
			t.Errorf("%s: got %v, want %v", file, got, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add("pre,post,weight,type_pre,type_post\na,b,2,X,Y\n", "id,nt\na,gaba\n")
	f.Add(",a,b\na,0,1\nb,2,0\n", "id,x,y,z\na,1,2,3\n")
	f.Add(graphML, "name,sign\n2,-1\n")
	f.Fuzz(func(t *testing.T, edges, cells string) {
		if g, err := read(t, options{}, edges, cells); err == nil {
			file, _ := g.Encode()
			if again, err := graph.Parse(file); err != nil || again.Digest() != g.Digest() {
				t.Errorf("the circuit does not survive saving: %v", err)
			}
		}
	})
}
