// Package ready holds the recipes of the circuits that come ready to play: where each one's data is published, how it
// becomes a graph, whom to credit and what was assumed. It holds none of the data, and touches no disk or network.
//
//   - [Circuits] lists them, and [Find] gives one by name.
//   - [Circuit.Build] makes one from the bytes of its [Source] files, and [Circuit.Is] recognises the result.
//
// Package inputs finds them for commands, and package acquire for builds.
package ready

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Source is a file of other people's data.
type Source struct {
	// Path is its place in a folder of shared data.
	Path        string
	URL, SHA256 string
}

// A Circuit is a recipe.
type Circuit struct {
	graph.About
	// Title says what it is in a few words.
	Title   string
	Digest  string
	Sources []Source

	build func(ctx context.Context, files [][]byte) (*graph.Graph, error)
}

const (
	github = "https://raw.githubusercontent.com/"
	c302   = github + "openworm/c302/9cccbab97fbaa5e682e128b0e819a5fb6c129618/c302/data/"
)

// Fly is the article's own circuit.
var Fly = Circuit{
	Title: "160 cells of a fruit fly, from its senses to its descending neurons",
	About: graph.About{
		Name: "fly",
		Credit: "MaleCNS v1.0, by FlyEM (HHMI Janelia), the University of Cambridge, the MRC LMB and " +
			"Google Research; CC BY 4.0. The cells were chosen by Fly Maze.",
		Assumptions: []string{
			"The 160 cells are those that carry most from five sensory pools to the descending neurons.",
			"Acetylcholine excites; GABA and glutamate inhibit.",
			graph.Fed + "80 sensory and visual cells, whose directions in the maze are dealt, not measured.",
			graph.Read + "32 descending neurons.",
		},
	},
	Digest: graph.MeasuredDigest,
	Sources: []Source{{
		"malecns/circuit.json",
		github + "wonwoo/fly-maze/4e8d766c355b9dfe9ccc0ed8734ee8c9f6980a2d/public/data/circuit.json",
		graph.MeasuredFileSHA256,
	}},
	build: func(_ context.Context, files [][]byte) (*graph.Graph, error) { return graph.Parse(files[0]) },
}

// Circuits lists the ready circuits, with the fly first.
var Circuits = []Circuit{Fly, {
	Title: "The nervous system of the roundworm C. elegans",
	About: graph.About{
		Name:   "worm",
		Credit: "The C. elegans hermaphrodite of Cook et al. 2019, as kept by OpenWorm; MIT licence.",
		Assumptions: []string{
			"Only chemical synapses between neurons are kept: gap junctions and muscles are left out.",
			"A weight counts the sections that a connection spans, and not its synapses.",
			"GABA inhibits, and every other cell excites.",
			graph.Fed + "the 109 sensory cells.",
			graph.Read + "the 119 motor cells that are not also sensory.",
		},
	},
	Digest: "32037c9682155194a83a20d85e67daa4cf2c2f245d6cf2bd0b42f17548d8e879",
	Sources: []Source{{
		"connectomes/worm/herm_full_edgelist.csv", c302 + "herm_full_edgelist.csv",
		"142693f17556148d7f962835b18ac6dd5af18b7467eef61815ebc1dd5474c0ca",
	}, {
		"connectomes/worm/owmeta_cache.json", c302 + "owmeta_cache.json",
		"064374a0fba18a6f0661a005032144ce91f46973722e1f07bccabaf2f56e6ed0",
	}},
	build: worm,
}, {
	Title: "The whole brain of a fruit-fly larva",
	About: graph.About{
		Name:   "larva",
		Credit: "The larval brain of Winding et al. 2023, Supplementary Data S1; CC BY 4.0 by secondary accounts.",
		Assumptions: []string{
			"Synapses of every kind are summed, whether they join axons or dendrites.",
			"Every cell excites, since the data has no transmitters.",
			graph.Fed + "the 430 sensory cells.",
			graph.Read + "the 182 cells that descend to the nerve cord (DN-VNC).",
		},
	},
	Digest: "b0b6b369d3a2a3bf8019863a98cfd6865906aff8b1182aca8f4bb6ca855f7a27",
	Sources: []Source{{
		"connectomes/larva/Supplementary-Data-S1.zip",
		github + "brain-networks/larval-drosophila-connectome/15e065f5c29f08c96ccd64ea8fe0f51510629009/" +
			"Supplementary-Data-S1.zip",
		"8c1f43809ed5d527ba61b154e377cc21da26383a75eda8aab85ce05607a72a4c",
	}},
	build: larva,
}, {
	Title: "The ring of cells that keeps a fruit fly's heading",
	About: graph.About{
		Name: "compass",
		Credit: "The hemibrain, by FlyEM (HHMI Janelia), Scheffer et al. 2020; CC BY 4.0. " +
			"Exported by aplbrain/seismic.",
		Assumptions: []string{
			"A pair's contacts are summed over brain regions.",
			"Every cell excites. The ring's inhibitory cells are not in the table.",
			graph.Fed + "the 42 PEN cells.",
			graph.Read + "the 46 EPG cells.",
		},
	},
	Digest: "3e3ff81e94dbc84fd9ef0c998f00a1f7e68012908f92f8e71a80d56cdcaf4173",
	Sources: []Source{{
		"connectomes/compass/hemibrain_conn_df_both.csv",
		github + "aplbrain/seismic/1a789eefc2ca03c1f79e283069e41d20d12ed91f/" +
			"neuroaiengines/networks/hemibrain_conn_df_both.csv",
		"0ef25fab90a598160235b48c30ac7af895289750df19536e30e9047d8833261f",
	}},
	build: compass,
}}

// Find gives the ready circuit of a name.
func Find(name string) (Circuit, bool) {
	i := slices.IndexFunc(Circuits, func(c Circuit) bool { return c.Name == name })
	if i < 0 {
		return Circuit{}, false
	}
	return Circuits[i], true
}

// Names lists the circuits' names, for help and messages.
func Names() string {
	var names []string
	for _, c := range Circuits {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

// Build makes the circuit from its sources, which read gives.
func (c Circuit) Build(ctx context.Context, read func(Source) ([]byte, error)) (*graph.Graph, error) {
	files := make([][]byte, len(c.Sources))
	for i, source := range c.Sources {
		var err error
		if files[i], err = read(source); err != nil {
			return nil, err
		}
	}
	built, err := c.build(ctx, files)
	if err != nil {
		return nil, err
	}
	if built.Digest() != c.Digest {
		return nil, fmt.Errorf("the files give the digest %s, which is not the %s circuit's", built.Digest(), c.Name)
	}
	return built.WithAbout(c.About), nil
}

// Is is whether a graph is this circuit, whatever it is called.
func (c Circuit) Is(found *graph.Graph) bool { return found.Digest() == c.Digest }

// Credited gives a graph the name, credit and assumptions of the ready circuit that it is, if it has none of its own.
// Fly Maze's file, for one, has no place for them.
func Credited(found *graph.Graph) *graph.Graph {
	for _, c := range Circuits {
		if c.Is(found) && found.Name == "" && found.Credit == "" {
			return found.WithAbout(c.About)
		}
	}
	return found
}
