package senses

import "github.com/small-brains/small-brains/internal/game/maze"

const preyRange = 12 // cells

// A curve is a sense's value by distance, and 0 at maze.Far.
type curve [256]float32

func tabulate(value func(distance float64) float64) (c curve) {
	for distance := range maze.Far {
		c[distance] = float32(value(float64(distance)))
	}
	return c
}

func ramp(height, reach float64) curve {
	return tabulate(func(distance float64) float64 { return height * max(0, 1-distance/reach) })
}

var (
	reachable = tabulate(func(float64) float64 { return 1 })
	preyCurve = ramp(1, preyRange)
	loomCurve = tabulate(func(distance float64) float64 { return min(1, 2/(distance+1)) })
	selfCurve = [maze.Directions]float32{1, 0.5, 0, 0.5} // by quarter turns from the heading
)

// distances hold one value for each direction, maze.Far where it is blocked.
type distances = [maze.Directions]uint8

// An encoding mixes a relative ramp, over the excess above the least distance, with an absolute one.
type encoding struct{ relative, absolute curve }

func newEncoding(name string, contrast, reach float64) encoding {
	share := map[string]float64{"relative": 1, "hybrid": 0.5}[name]
	return encoding{ramp(share, contrast), ramp(1-share, reach)}
}

func (e *encoding) encode(out *[4]float32, to *distances) {
	least := uint8(min(uint32(to[0]), uint32(to[1]), uint32(to[2]), uint32(to[3])))
	out[0], out[1] = e.value(to[0], least), e.value(to[1], least)
	out[2], out[3] = e.value(to[2], least), e.value(to[3], least)
}

func (e *encoding) value(distance, least uint8) float32 {
	return float32(e.relative[distance-least]*reachable[distance]) + e.absolute[distance]
}

// An Encoder observes games. It is not safe for concurrent use.
type Encoder struct {
	food, threat encoding
	gate         curve
	// sense and escape fill the channels that differ between settings; escape may be nil.
	sense, escape func(*Encoder, *maze.Game, *Observation)
	hunters       distances
	needsHunters  bool
	looming       loomingEscape
	foresight     Foresight
}

// NewEncoder prepares checked settings. It fails if they need a pathway that is not loaded.
func NewEncoder(s Settings) (*Encoder, error) {
	e := &Encoder{
		food:         newEncoding(s.FoodEncoding, s.FoodContrast, s.FoodRange),
		threat:       newEncoding(s.ThreatEncoding, s.ThreatContrast, s.ThreatRange),
		needsHunters: s.Set == Classic || s.Escape() != EscapeNone,
	}
	switch s.Set {
	case Classic:
		e.sense = (*Encoder).classicThreat
	case Looming:
		e.sense = (*Encoder).loomingThreat
	default:
		e.sense = (*Encoder).lookAhead
	}
	switch s.Escape() {
	case EscapeProximity:
		for distance := range s.NearDistance + 1 {
			e.gate[distance] = escapeScale
		}
		e.escape = (*Encoder).proximityGate
	case EscapePathway, EscapeLooming:
		e.escape = (*Encoder).loomingEscape
		return e, e.looming.prepare(s)
	}
	return e, nil
}

// Observe takes the observation that precedes a tick. Toward a wall or the door every sense reads 0.
func (e *Encoder) Observe(g *maze.Game, out *Observation) {
	pellets := g.PelletDistances()
	e.food.encode(out.Modality(Food), &pellets)
	for d, cell := range g.Layout.Steps(g.Player) {
		open := reachable[cell] // maze.None and maze.Far are the same byte
		out[Wall+d], out[Self+d] = open, open*selfCurve[(uint8(d)-uint8(g.Heading))&3]
	}
	*out.Modality(Prey), *out.Modality(Escape) = [4]float32{}, [4]float32{}
	if g.Fright > 0 {
		strength := float32(g.Fright) / float32(g.Rules.FrightenedTicks)
		for d, distance := range ghostDistances(g, true) {
			out[Prey+d] = strength * preyCurve[distance]
		}
	}
	if e.needsHunters {
		e.hunters = ghostDistances(g, false)
	}
	e.sense(e, g, out)
	if e.escape != nil && g.Fright == 0 {
		e.escape(e, g, out)
	}
}

// Modality is the four directions that start at [Food], [Threat] and so on.
func (o *Observation) Modality(start int) *[4]float32 { return (*[4]float32)(o[start:]) }

// ghostDistances measures from each neighbour to its nearest frightened, or else hunting, ghost. Distances are
// symmetric, and the neighbours' rows are those that are in the cache.
func ghostDistances(g *maze.Game, frightened bool) distances {
	where := func(ghost *maze.Ghost) maze.Cell {
		cell := ghost.Cell
		if ghost.Frightened != frightened {
			cell = maze.None
		}
		return cell
	}
	a, b, c := where(&g.Ghosts[0]), where(&g.Ghosts[1]), where(&g.Ghosts[2])
	layout := g.Layout
	nearest := func(cell maze.Cell) uint8 {
		row := layout.From(cell)
		return uint8(min(uint32(row[a]), uint32(row[b]), uint32(row[c])))
	}
	steps := layout.Steps(g.Player)
	return distances{nearest(steps[0]), nearest(steps[1]), nearest(steps[2]), nearest(steps[3])}
}

func (e *Encoder) classicThreat(_ *maze.Game, out *Observation) {
	e.threat.encode(out.Modality(Threat), &e.hunters)
}

// A frightened ghost counts as a threat once this few ticks of fright are left.
const frightWarning = 3

func menacing(g *maze.Game, ghost int) bool {
	return g.Released(ghost) && (!g.Ghosts[ghost].Frightened || g.Fright <= frightWarning)
}

// loomingThreat is min(1, 2/(g+1)) for the nearest menacing ghost that the step would approach.
func (*Encoder) loomingThreat(g *maze.Game, out *Observation) {
	nearest := distances{maze.Far, maze.Far, maze.Far, maze.Far}
	for i := range g.Ghosts {
		if menacing(g, i) {
			approach(&nearest, g, g.Ghosts[i].Cell)
		}
	}
	loom(out, &nearest)
}

// approach lowers each direction's distance to a ghost's, where that step leads toward the ghost.
func approach(nearest *distances, g *maze.Game, ghost maze.Cell) {
	here := uint32(g.Layout.From(g.Player)[ghost])
	for d, cell := range g.Layout.Steps(g.Player) {
		distance := uint32(g.Layout.From(cell)[ghost])
		if distance >= here {
			distance = maze.Far
		}
		nearest[d] = uint8(min(uint32(nearest[d]), distance))
	}
}

func loom(out *Observation, nearest *distances) {
	for d, distance := range nearest {
		out[Threat+d] = loomCurve[distance]
	}
}
