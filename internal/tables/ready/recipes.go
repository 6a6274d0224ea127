package ready

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

func query(column string, patterns ...string) graph.Query {
	return graph.Query{Column: column, Patterns: patterns}
}

// importWith imports edges with a table of cells that a recipe has drawn up.
func importWith(ctx context.Context, edges columns.File, cells [][]string, o tables.Options) (*graph.Graph, error) {
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(cells); err != nil {
		return nil, err
	}
	made, _, err := tables.Import(ctx, edges, []columns.File{columns.InMemory("annotations", text.Bytes())}, o)
	return made, err
}

func compass(ctx context.Context, files [][]byte) (*graph.Graph, error) {
	// The table calls the glomerulus an index.
	named := strings.NewReplacer("index_pre", "glomerulus_pre", "index_post",
		"glomerulus_post").Replace(string(files[0]))
	made, _, err := tables.Import(ctx, columns.InMemory("hemibrain_conn_df_both.csv", []byte(named)), nil,
		tables.Options{Inputs: query("type", "PEN*"), Outputs: query("type", "EPG")})
	if err != nil {
		return nil, err
	}
	cells := slices.Clone(made.Cells)
	for i, cell := range cells {
		cells[i].Side, cells[i].Labels = new(cell.Column("hemisphere")), map[string]string{}
		for _, name := range []string{"instance", "hemisphere", "glomerulus"} {
			cells[i].Labels[name] = cell.Column(name)
		}
	}
	return graph.New(made.Source, nil, cells, made.Edges)
}

// A wormNeuron is a list in OpenWorm's cache, of which items 1 and 3 are wanted.
type wormNeuron struct{ roles, transmitters []string }

func (n *wormNeuron) UnmarshalJSON(data []byte) error {
	var skipped any
	return json.Unmarshal(data, &[]any{&skipped, &n.roles, &skipped, &n.transmitters})
}

var cordClasses = []string{"AS", "DA", "DB", "DD", "VA", "VB", "VC", "VD"}

func worm(ctx context.Context, files [][]byte) (*graph.Graph, error) {
	var cache struct {
		Neurons map[string]wormNeuron `json:"neuron_info"`
	}
	if err := json.Unmarshal(files[1], &cache); err != nil {
		return nil, fmt.Errorf("the worm's annotations: %w", err)
	}
	cells := [][]string{{"id", "class", "nt", "sign"}}
	for name, neuron := range cache.Neurons {
		// The edge list numbers the nerve cord's motor cells with two digits: DA01 for DA1.
		if len(name) == 3 && slices.Contains(cordClasses, name[:2]) && name[2] <= '9' {
			name = name[:2] + "0" + name[2:]
		}
		class, sign := "unknown", "1"
		for _, role := range []string{"interneuron", "motor", "sensory"} { // the last that it has wins
			if slices.Contains(neuron.roles, role) {
				class = role
			}
		}
		if slices.Contains(neuron.transmitters, "GABA") {
			sign = "-1"
		}
		cells = append(cells, []string{name, class, strings.Join(neuron.transmitters, "+"), sign})
	}
	return importWith(ctx, columns.InMemory("herm_full_edgelist.csv", files[0]), cells, tables.Options{
		Where:  []graph.Query{query("Type", "chemical"), query("class", "*")},
		Inputs: query("class", "sensory"), Outputs: query("class", "motor"),
	})
}

func larva(ctx context.Context, files [][]byte) (*graph.Graph, error) {
	const folder, matrixName = "Supplementary-Data-S1/", "all-all_connectivity_matrix.csv"
	archive, err := zip.NewReader(bytes.NewReader(files[0]), int64(len(files[0])))
	if err != nil {
		return nil, err
	}
	matrix, err := fs.ReadFile(archive, folder+matrixName)
	if err != nil {
		return nil, err
	}
	annotations, err := fs.ReadFile(archive, folder+"annotations.csv")
	if err != nil {
		return nil, err
	}
	// A row is a left cell's id, its right partner's, their type and a note.
	pairs, err := csv.NewReader(bytes.NewReader(annotations)).ReadAll()
	if err != nil || len(pairs) == 0 || len(pairs[0]) < 4 {
		return nil, fmt.Errorf("the larva's annotations are not the published table (%w)", err)
	}
	cells := [][]string{{"id", "side", "type", "annotation"}}
	for _, pair := range pairs[1:] {
		for i, side := range []string{"L", "R"} {
			if pair[i] != "no pair" {
				cells = append(cells, []string{pair[i], side, pair[2], pair[3]})
			}
		}
	}
	return importWith(ctx, columns.InMemory(matrixName, matrix), cells,
		tables.Options{Inputs: query("type", "sensory"), Outputs: query("type", "DN-VNC")})
}
