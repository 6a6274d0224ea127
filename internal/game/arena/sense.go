package arena

// Electrodes counts the sectors around the player; Centre is the one straight ahead.
const (
	Electrodes = 7
	Centre     = 3
)

// Names of the electrodes and of a culture's actions, by index.
var (
	ElectrodeNames = []string{"L3", "L2", "L1", "C", "R1", "R2", "R3"}
	ActionNames    = []string{"Left", "Right", "Fire"}
)

// Sense gives the electrode that codes the nearest imp, or −1 if none is alive, and the imp's
// closeness, from 0 where it appears to 1 where it strikes.
func (g *Game) Sense() (electrode int, closeness float64) {
	slot := g.Nearest()
	if slot < 0 {
		return -1, 0
	}
	imp, rules := &g.Imps[slot], &g.Rules
	closeness = (rules.SpawnDistance - imp.Distance) / (rules.SpawnDistance - rules.Reach)
	return rules.Sector(imp.Bearing), min(1, max(0, closeness))
}

// Sector is the electrode that codes a bearing.
func (r *Rules) Sector(bearing float64) int {
	side := 1
	if bearing > 0 {
		side = -1
	} else {
		bearing = -bearing
	}
	switch {
	case bearing <= r.Aim:
		return Centre
	case bearing <= r.InnerEdge:
		return Centre + side
	case bearing <= r.OuterEdge:
		return Centre + 2*side
	}
	return Centre + 3*side
}

// Correct is the action that perfect aim takes for an electrode; with no imp in sight it fires.
func (*Game) Correct(electrode int) int {
	switch {
	case electrode < 0 || electrode == Centre:
		return Fire
	case electrode < Centre:
		return Left
	}
	return Right
}
