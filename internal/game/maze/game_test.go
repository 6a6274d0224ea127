package maze

import (
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
)

const never = 1_000_000

func defaultRules() *Rules { return new(setting.Defaults[Rules]()) }

// board starts a game on a picture, with ghosts that stay at home and always aim well.
func board(picture string, changes ...string) *Game {
	rules := defaultRules()
	rules.RandomStart, rules.ReleaseJitter, rules.GhostRelease, rules.GhostChase, rules.ScatterTicks = false, 0,
		[]int{never}, []float64{1}, 0
	for pair := range slices.Chunk(changes, 2) {
		if err := setting.Set(rules, pair[0], pair[1]); err != nil {
			panic(err)
		}
	}
	g := new(Game)
	g.Start(Draw(picture), rules, 1)
	return g
}

func (g *Game) release(ghost, x, y int, heading Direction) *Ghost {
	g.Ghosts[ghost].Cell, g.Ghosts[ghost].Heading, g.Ghosts[ghost].Release = g.Layout.At(x, y), heading, 0
	return &g.Ghosts[ghost]
}

func (g *Game) play(moves ...Direction) {
	for _, move := range moves {
		g.Step(move)
	}
}

func expectAt(t *testing.T, g *Game, cell Cell, x, y int) {
	t.Helper()
	if gotX, gotY := g.Layout.XY(cell); gotX != x || gotY != y {
		t.Errorf("tick %d: at %d, %d, want %d, %d", g.Tick, gotX, gotY, x, y)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// In the hall the player starts at 3, 1, above the door; a request for Up is always blocked.
const hall = `
	###############
	#o.S_________.#
	###-###########
	##HHH##########
	###############`

// In the cross the player is shut in at 9, 1 beside a pellet, or can be put anywhere.
const cross = `
	###########
	#_______#S#
	#_##_##_###
	#_______#.#
	#_##_##_###
	#_______#H#
	#########H#
	#########H#
	###########`

func TestABlockedRequestKeepsTheHeading(t *testing.T) {
	g := board(hall)
	g.play(Down) // the door blocks, and the player faces left
	expectAt(t, g, g.Player, 2, 1)
	g.play(Up, Up)
	expectAt(t, g, g.Player, 1, 1)
	expect(t, "heading", g.Heading, Left)
	g.play(Right)
	expectAt(t, g, g.Player, 2, 1)
	expect(t, "heading after reversing", g.Heading, Right)
}

func TestPelletsScoreAndTheLastClears(t *testing.T) {
	g := board(hall)
	g.play(Left, Left)
	expect(t, "score", g.Score, 60)
	expect(t, "fright as an observer sees it", g.Fright, 39)
	g.play(slices.Repeat([]Direction{Right}, 12)...)
	expect(t, "status", g.Status, Cleared)
	expect(t, "score", g.Score, 1070)

	g = board(hall, "powerPellets", "false")
	g.play(Left, Left)
	expect(t, "score without power pellets", g.Score, 20)
	expect(t, "fright", g.Fright, 0)
}

func TestThePelletUnderTheStartStaysUntilAMoveEndsThere(t *testing.T) {
	g := board(hall)
	g.Player = g.Layout.At(2, 1)
	g.play(Right)
	expect(t, "pellets eaten", g.PelletsEaten, 0)
	g.play(Left)
	expect(t, "pellets eaten", g.PelletsEaten, 1)
}

func TestFrightTakesOnlyReleasedGhostsAndEnds(t *testing.T) {
	g := board(hall, "frightenedTicks", "3")
	ghost := g.release(0, 13, 1, Left)
	g.play(Left, Left)
	expect(t, "the released ghost's fright", ghost.Frightened, true)
	expect(t, "the waiting ghost's fright", g.Ghosts[1].Frightened, false)
	g.SetPellet(g.Player, Power)
	g.play(Left)
	expect(t, "fright after a second power pellet", g.Fright, 2)
	g.play(Left, Left)
	expect(t, "fright at the end", ghost.Frightened, false)
}

func TestContact(t *testing.T) {
	g := board(hall)
	g.release(0, 4, 1, Left)
	g.play(Right)
	expect(t, "status after walking at a ghost", g.Status, Caught)

	g = board(hall)
	g.release(0, 5, 1, Left)
	g.play(Right)
	expect(t, "status after a ghost's move", g.Status, Caught)

	g = board(hall)
	g.Ghosts[0].Cell = g.Layout.At(4, 1)
	g.play(Right)
	expect(t, "status after touching a waiting ghost", g.Status, Playing)

	g = board(hall)
	g.Fright, g.release(0, 4, 1, Left).Frightened = 20, true
	g.play(Right)
	expect(t, "an eaten ghost", g.Ghosts[0], Ghost{Cell: g.Layout.Homes[0], Release: 30, aim: 1})
	expect(t, "score", g.Score, 200)

	g = board(hall)
	g.release(0, 4, 1, Left) // released during fright, so lethal
	g.Fright, g.release(1, 4, 1, Left).Frightened = 20, true
	g.play(Right)
	expect(t, "status", g.Status, Caught)
	expect(t, "score from a contact after capture", g.Score, 0)
}

func TestCaptureBeatsAClearAndAClearBeatsTheClock(t *testing.T) {
	const lastPellet = "###### #.S__# ###-## ##HHH# ######"
	g := board(lastPellet, "maxSteps", "1")
	g.play(Left)
	expect(t, "status", g.Status, Cleared)

	g = board(lastPellet, "maxSteps", "1")
	g.release(0, 2, 1, Left)
	g.play(Left)
	expect(t, "status", g.Status, Caught)
	expect(t, "score", g.Score, 10)

	g = board(lastPellet, "maxSteps", "1")
	g.play(Right)
	expect(t, "status", g.Status, TimedOut)
}

func TestGhostTiming(t *testing.T) {
	movesOn := func(frightened bool, changes ...string) (ticks []int) {
		g := board(cross, changes...)
		ghost := g.release(0, 1, 1, Right)
		ghost.Release, ghost.Frightened, g.Fright = 1, frightened, 100
		for tick := range 9 {
			before := ghost.Cell
			if g.play(Up); ghost.Cell != before {
				ticks = append(ticks, tick)
			}
		}
		return ticks
	}
	for name, c := range map[string][2][]int{
		"hunting":     {movesOn(false), {1, 2, 4, 5, 6, 8}},
		"never rests": {movesOn(false, "ghostRestEvery", "0"), {1, 2, 3, 4, 5, 6, 7, 8}},
		"frightened":  {movesOn(true), {2, 4, 6, 8}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s: moves on ticks %v, want %v", name, c[0], c[1])
		}
	}
}

// turns gives the share of each direction that a ghost takes from the middle of the cross, heading up,
// with the player held at x, y.
func turns(x, y, tick int, frightened bool, changes ...string) (shares [Directions]float64) {
	const trials = 3000
	g := board(cross, changes...)
	for range trials {
		g.Player, g.Tick = g.Layout.At(x, y), tick
		ghost := g.release(0, 4, 3, Up)
		ghost.Frightened = frightened
		g.moveGhosts()
		shares[ghost.Heading] += 1.0 / trials
	}
	return shares
}

func TestGhostChoice(t *testing.T) {
	const third = 1.0 / 3
	for name, c := range map[string][2][Directions]float64{
		"chases":               {turns(7, 3, 0, false), {0, 1, 0, 0}},
		"never reverses":       {turns(4, 5, 0, false), {1, 0, 0, 0}},
		"flees, ties going up": {turns(7, 3, 0, true), {1, 0, 0, 0}},
		"flees":                {turns(7, 1, 0, true), {0, 0, 0, 1}},
		"scatters":             {turns(7, 3, 120, false, "scatterTicks", "40"), {1, 0, 0, 0}},
		"chases after that":    {turns(7, 3, 40, false, "scatterTicks", "40"), {0, 1, 0, 0}},
		"aims imperfectly":     {turns(7, 3, 0, false, "ghostChase", "0.4"), {0.2, 0.6, 0, 0.2}},
		"is on its target":     {turns(4, 3, 0, false), {third, third, 0, third}},
	} {
		for d := range Directions {
			if math.Abs(c[0][d]-c[1][d]) > 0.035 {
				t.Errorf("%s: shares %.2f, want %.2f", name, c[0], c[1])
				break
			}
		}
	}
}

func TestGhostsLeaveByTheDoorAndReverseOnlyInDeadEnds(t *testing.T) {
	g := board(hall, "ghostRelease", "1000,0,1000")
	g.Player = g.Layout.At(12, 1)
	g.play(Right, Right)
	expectAt(t, g, g.Ghosts[1].Cell, 3, 1)

	g = board(hall)
	ghost := g.release(0, 13, 1, Right)
	g.play(Left)
	expectAt(t, g, ghost.Cell, 12, 1)
}

func TestStartsAndReleases(t *testing.T) {
	jitters := map[int]bool{}
	for course := range 300 {
		g := NewGame(defaultRules(), course)
		for i, ghost := range g.Ghosts {
			jitters[ghost.Release-50*i] = true
			if g.Layout.From(g.Player)[ghost.Cell] < 8 || ghost.Heading != Up || ghost.Cell != g.Layout.At(8+i, 10) {
				t.Fatalf("course %d: ghost %d starts as %+v", course, i, ghost)
			}
		}
	}
	if len(jitters) != 31 || !jitters[0] || !jitters[30] {
		t.Errorf("jitters are %v, want 0 to 30", jitters)
	}
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	rules := defaultRules()
	rules.ScatterTicks, rules.ChaseTicks = 0, 0
	if rules.Check() == nil || defaultRules().Check() != nil {
		t.Error("only the empty cycle should be refused")
	}
}
