package malecns_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func extract(t *testing.T, tables malecnstest.Tables, format string, recipe malecns.Recipe) (*malecns.Extraction,
	error) {
	return must(malecns.Find(tables.Write(t, format))).Extract(t.Context(), recipe)
}

func idsOf(c *graph.Graph) (ids []int64) {
	for _, cell := range c.Cells {
		id, _ := cell.ID.Number()
		ids = append(ids, id)
	}
	return ids
}

func sameEdges(got []graph.Edge, want [][3]int) bool {
	return slices.EqualFunc(got, want, func(a graph.Edge, b [3]int) bool { return a == b })
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one line with %q", err, want)
	}
}

func TestExtractRecoversThePlantedCircuit(t *testing.T) {
	g := plant()
	result := must(extract(t, g.tables(), malecnstest.Feather, malecns.DefaultRecipe()))
	c := result.Circuit
	if !slices.Equal(idsOf(c), g.planted) || len(result.Shortfalls) > 0 {
		t.Fatalf("chose %v\nwant  %v\nshortfalls %q", idsOf(c), g.planted, result.Shortfalls)
	}
	var edges []graph.Edge
	for _, link := range g.links {
		if pre, post := slices.Index(g.planted, link.Pre), slices.Index(g.planted, link.Post); pre >= 0 && post >= 0 {
			edges = append(edges, graph.Edge{pre, post, int(link.Weight)})
		}
	}
	if !slices.Equal(c.Edges, graph.Merge(edges)) {
		t.Errorf("kept %d edges, which are not the %d among the planted cells", len(c.Edges), len(edges))
	}
	for i, cell := range c.Cells {
		role, sense := graph.Input, 4*(i/16)+i%4
		if i >= 128 {
			role, sense = graph.Readout, -1
		} else if i >= 80 {
			role, sense = graph.Bridge, -1
		}
		if cell.Role != role || cell.Sense() != sense {
			t.Errorf("cell %d is a %s with sense %d, want a %s with %d", i, cell.Role, cell.Sense(), role, sense)
		}
	}
	if signs := c.Signs()[96:102]; !slices.Equal(signs, []int{-1, -1, 0, 0, 0, 1}) ||
		c.Cells[100].Transmitter != "unknown" {
		t.Errorf("signs %v and a missing transmitter %q", signs, c.Cells[100].Transmitter)
	}
}

func TestExtractDependsOnNeitherFormatNorRowOrder(t *testing.T) {
	g, r := plant(), num.NewRand(1)
	var first []byte
	for _, format := range []string{malecnstest.Feather, malecnstest.CSV, malecnstest.Gzipped} {
		file := must(must(extract(t, g.tables(), format, malecns.DefaultRecipe())).Circuit.Encode())
		if first == nil {
			first = file
		} else if !bytes.Equal(file, first) {
			t.Errorf("shuffled %s gives another file than Feather", format)
		}
		num.Shuffle(&r, g.cells)
		num.Shuffle(&r, g.links)
	}
}

// randomTables has weights so small that ties abound, repeated pairs, and ids without annotations.
func randomTables(r *num.Rand) malecnstest.Tables {
	kinds := append(typed("LC4", "LC4", "LC6", "LC11", "LC11", "LC10a", "LC10a"), tasting("taste peg"),
		tasting("taste peg"),
		tasting("leg bristle"), proprioceptive, proprioceptive, descending, descending, descending, interneuron,
		interneuron, interneuron)
	var cells []malecnstest.Cell
	for id := range int64(smallIDs - 10) {
		cell := kinds[int(id)%len(kinds)]
		cell.ID, cell.HasSoma, cell.Transmitter = id, r.IntN(12) > 0, "gaba"
		cells = append(cells, cell)
	}
	cells[12].Type, cells[12].Side, cells[13].Type, cells[13].Side = "DNp01", "L", "DNp01", "R"
	links := make([]malecnstest.Link, 500+r.IntN(1200))
	for i := range links {
		links[i] = malecnstest.Link{Pre: int64(r.IntN(smallIDs)), Post: int64(r.IntN(smallIDs)),
			Weight: int64(1 + r.IntN(4))}
	}
	num.Shuffle(r, cells)
	return malecnstest.Tables{Cells: cells, Links: slices.Values(links)}
}

func randomRecipe(r *num.Rand) malecns.Recipe {
	recipe := malecns.DefaultRecipe()
	for _, pool := range []*malecns.Pool{&recipe.Pools.Food, &recipe.Pools.Threat, &recipe.Pools.Wall,
		&recipe.Pools.Prey, &recipe.Pools.Self} {
		pool.Count = 4 + r.IntN(7)
	}
	if r.IntN(4) == 0 { // overlapping pools
		recipe.Pools.Prey.Match.Type = []string{"LC10a", "LC4", "LC6"}
	}
	recipe.SelfChannel = r.IntN(2) == 0
	recipe.Bridges = malecns.Bridges{Food: r.IntN(12), General: 10 + r.IntN(20)}
	total := 4 + r.IntN(12)
	recipe.Readouts = malecns.Readouts{Visual: r.IntN(total + 1), Food: r.IntN(total + 1), Total: total}
	return recipe
}

func TestExtractAgreesWithThePlainReference(t *testing.T) {
	const trials = 150
	compared := 0
	for seed := range trials {
		r := num.NewRand(seed)
		tables, recipe := randomTables(&r), randomRecipe(&r)
		plain := newReference(tables)
		ids, inputCounts := plain.circuit(recipe)
		result, err := extract(t, tables, malecnstest.CSV, recipe)
		switch {
		case slices.Min(inputCounts) < 4:
			expectError(t, err, "each of the four directions")
		case err != nil:
			expectError(t, err, "through cells with a known sign")
		case !slices.Equal(idsOf(result.Circuit), ids) || !sameEdges(result.Circuit.Edges, plain.edges(ids)):
			t.Fatalf("seed %d: chose %v, the reference %v", seed, idsOf(result.Circuit), ids)
		default:
			compared++
		}
	}
	if compared < trials*2/3 {
		t.Errorf("only %d of %d trials gave a circuit to compare", compared, trials)
	}
}

func TestExtractNamesWhatIsLacking(t *testing.T) {
	for want, spoil := range map[string]func(cell *malecnstest.Cell, index int){
		"the wall pool is empty: no cell has type LC11": func(c *malecnstest.Cell, _ int) {
			if slices.Contains(malecns.DefaultRecipe().Pools.Wall.Match.Type, c.Type) {
				c.HasSoma = false
			}
		},
		"no cell has superclass descending_neuron": func(c *malecnstest.Cell, _ int) { c.Superclass = "" },
		"the channel self/right reaches no readout": func(c *malecnstest.Cell, i int) {
			if i >= 64 && i < 80 && i%4 == 1 {
				c.Transmitter = "dopamine"
			}
		},
		"no input reaches the readout": func(c *malecnstest.Cell, i int) {
			if i == 95 {
				c.Transmitter = "unclear"
			}
		},
		`somaSide must be L, R, M or empty, not "port"`: func(c *malecnstest.Cell, _ int) { c.Side = "port" },
		"row 2: bodyId 7 is listed twice":               func(c *malecnstest.Cell, _ int) { c.ID = 7 },
		"bodyId -1 is out of range":                     func(c *malecnstest.Cell, _ int) { c.ID = -1 },
		"type is over the limit": func(c *malecnstest.Cell,
			_ int) {
			c.Type = strings.Repeat("x", 201)
		},
	} {
		g := plant()
		for i := range g.cells {
			spoil(&g.cells[i], slices.Index(g.planted, g.cells[i].ID))
		}
		_, err := extract(t, g.tables(), malecnstest.Feather, malecns.DefaultRecipe())
		expectError(t, err, want)
	}
	for _, weight := range []int64{-1, 1 << 62} {
		g := plant()
		g.links[3].Weight = weight
		_, err := extract(t, g.tables(), malecnstest.CSV, malecns.DefaultRecipe())
		expectError(t, err, "line 5: weight must be from 0 to 1000000")
	}
}

func TestManifestRecordsDigestsRecipeAndShortfalls(t *testing.T) {
	recipe := malecns.DefaultRecipe()
	recipe.SelfChannel, recipe.Pools.Wall.Count = false, 20
	recipe.Pools.Wall.Match.Type = append(recipe.Pools.Wall.Match.Type, "LC111")
	tables := must(malecns.Find(plant().tables().Write(t, malecnstest.Gzipped)))
	circuitFile, manifestFile, err := must(tables.Extract(t.Context(), recipe)).Encode()
	var manifest struct {
		Tables     []malecns.TableDigest
		Recipe     json.RawMessage
		Circuit    struct{ SHA256, Digest string }
		Shortfalls []string
	}
	if err != nil || json.Unmarshal(manifestFile, &manifest) != nil {
		t.Fatal(err, string(manifestFile))
	}
	digest := func(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
	for i, path := range tables.Paths {
		if table := manifest.Tables[i]; table.SHA256 != digest(must(os.ReadFile(path))) || table.Published {
			t.Errorf("the manifest has %+v for %s", table, path)
		}
	}
	c := must(graph.Parse(circuitFile))
	if manifest.Circuit.SHA256 != digest(circuitFile) || manifest.Circuit.Digest != c.Digest() ||
		!strings.Contains(c.Source, "not the published files") {
		t.Errorf("the manifest has %+v for a circuit from %q", manifest.Circuit, c.Source)
	}
	if again := must(tables.Extract(t.Context(),
		must(malecns.ParseRecipe(manifest.Recipe)))); again.Circuit.Digest() != c.Digest() || c.Counts().Inputs != 64 {
		t.Errorf("the manifest's recipe gives another circuit, or %d inputs are not four senses' worth",
			c.Counts().Inputs)
	}
	if want := []string{`wall pool: no cell has type "LC111"`,
		"wall inputs: 16 cells score, of the 20 asked for"}; !slices.Equal(manifest.Shortfalls, want) {
		t.Errorf("shortfalls %q, want %q", manifest.Shortfalls, want)
	}
}
