package malecns

import (
	_ "embed"
	"fmt"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

const recipeVersion = 1

// Ways to rank a pool's cells.
const (
	// Direct is a cell's contacts onto descending neurons, Z(x).
	Direct = "direct"
	// TwoHop is Σ min(c(x→m), Z(m)) over a cell's targets m.
	TwoHop = "two-hop"
	// DirectElseTwoHop is Direct, unless too few cells score by it.
	DirectElseTwoHop = "direct-else-two-hop"
)

// A Recipe says which cells make a circuit. A recipe file states all of it, so that it means the same
// in every release.
type Recipe struct {
	Format      string   `json:"format"`
	Version     int      `json:"version"`
	Pools       Pools    `json:"pools"`
	SelfChannel bool     `json:"selfChannel"`
	Bridges     Bridges  `json:"bridges"`
	Readouts    Readouts `json:"readouts"`
}

// Pools are the candidates for each sense's input cells.
type Pools struct {
	Food   Pool `json:"food"`
	Threat Pool `json:"threat"`
	Wall   Pool `json:"wall"`
	Prey   Pool `json:"prey"`
	Self   Pool `json:"self"`
}

// The senses, in the order of [graph.Modalities].
const (
	food = iota
	threat
	wall
	prey
	self
)

// A Pool gives its Count best cells to the circuit.
type Pool struct {
	Match     Match  `json:"match"`
	NeedsSoma bool   `json:"needsSoma"`
	Rank      string `json:"rank"`
	Count     int    `json:"count"`
}

// Bridges counts the cells between inputs and readouts: first those that carry most from the food
// inputs, then those that carry most from all.
type Bridges struct {
	Food    int `json:"food"`
	General int `json:"general"`
}

// Readouts counts the descending neurons: first those that the visual inputs reach best, then more
// until the food inputs reach Food of them, then the best by both, up to Total.
type Readouts struct {
	Visual int `json:"visual"`
	Food   int `json:"food"`
	Total  int `json:"total"`
}

//go:embed recipe.json
var defaultRecipe []byte

// DefaultRecipe chooses the article's 160 cells.
func DefaultRecipe() Recipe {
	recipe, err := ParseRecipe(defaultRecipe)
	if err != nil {
		panic(err)
	}
	return recipe
}

// ParseRecipe reads a recipe file.
func ParseRecipe(data []byte) (recipe Recipe, err error) {
	file, err := jsonfile.Open(data, jsonfile.Recipe)
	if err != nil {
		return recipe, err
	}
	if file.Version() > recipeVersion {
		return recipe, fmt.Errorf("the recipe has version %v, and this release reads version %d", file.Version(),
			recipeVersion)
	}
	if err := file.Decode(&recipe); err != nil {
		return recipe, err
	}
	return recipe, recipe.check()
}

// Scaled is the recipe with every count multiplied.
func (r Recipe) Scaled(factor int) (Recipe, error) {
	if factor < 1 || factor > graph.MaxCells {
		return r, fmt.Errorf("the scale must be from 1 to %d, not %d", graph.MaxCells, factor)
	}
	for _, count := range r.counts() {
		*count.value *= factor
	}
	return r, r.check()
}

// pools lists the pools in use, by sense.
func (r *Recipe) pools() []*Pool {
	pools := []*Pool{&r.Pools.Food, &r.Pools.Threat, &r.Pools.Wall, &r.Pools.Prey, &r.Pools.Self}
	if !r.SelfChannel {
		return pools[:self]
	}
	return pools
}

// Cells is how many cells the recipe asks for.
func (r Recipe) Cells() int {
	cells := r.Bridges.Food + r.Bridges.General + r.Readouts.Total
	for _, pool := range r.pools() {
		cells += pool.Count
	}
	return cells
}

type count struct {
	name        string
	value       *int
	least, most int
}

func (r *Recipe) counts() []count {
	counts := []count{
		{"readouts.total", &r.Readouts.Total, 1, graph.MaxReadouts},
		{"readouts.visual", &r.Readouts.Visual, 0, r.Readouts.Total},
		{"readouts.food", &r.Readouts.Food, 0, r.Readouts.Total},
		{"bridges.food", &r.Bridges.Food, 0, graph.MaxCells},
		{"bridges.general", &r.Bridges.General, 0, graph.MaxCells},
	}
	for sense, pool := range r.pools() {
		counts = append(counts, count{"pools." + graph.Modalities[sense] + ".count", &pool.Count, len(graph.Channels),
			graph.MaxCells})
	}
	return counts
}

func (r Recipe) check() error {
	if r.Version != recipeVersion {
		return fmt.Errorf("the recipe's version must be %d, not %d", recipeVersion, r.Version)
	}
	for _, count := range r.counts() {
		if *count.value < count.least || *count.value > count.most {
			return fmt.Errorf("the recipe's %s must be from %d to %d, not %d", count.name, count.least, count.most,
				*count.value)
		}
	}
	if r.Cells() > graph.MaxCells {
		return fmt.Errorf("the recipe asks for %d cells, over the limit of %d", r.Cells(), graph.MaxCells)
	}
	for sense, pool := range r.pools() {
		name := "the recipe's pools." + graph.Modalities[sense]
		if _, known := rankings[pool.Rank]; !known {
			return fmt.Errorf("%s.rank must be %s, %s or %s, not %.40q", name, Direct, TwoHop, DirectElseTwoHop,
				pool.Rank)
		}
		if err := pool.Match.check(); err != nil {
			return fmt.Errorf("%s.match %w", name, err)
		}
	}
	return nil
}

var rankings = map[string]string{
	Direct:           "direct contacts onto descending neurons",
	TwoHop:           "two-hop reach onto descending neurons",
	DirectElseTwoHop: "direct contacts onto descending neurons, or by two-hop reach if too few have any",
}

// selection describes the recipe, for the circuit file.
func (r Recipe) selection() map[string]string {
	texts := map[string]string{
		graph.Readout: fmt.Sprintf("%d descending neurons: the top %d by contacts from the visual inputs, more "+
			"by two-hop reach from the food inputs until %d have some, the rest by both",
			r.Readouts.Total, r.Readouts.Visual, r.Readouts.Food),
		graph.Bridge: fmt.Sprintf("the top %d by the lesser of contacts from the food inputs and onto the "+
			"readouts, then %d more by the same from all inputs",
			r.Bridges.Food, r.Bridges.General),
		"edges": "every edge among the chosen cells",
	}
	for sense, pool := range r.pools() {
		texts[graph.Modalities[sense]] = fmt.Sprintf("%s: the top %d by %s", pool.Match, pool.Count,
			rankings[pool.Rank])
	}
	return texts
}
