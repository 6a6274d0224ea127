package senses

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// The player stands at 5, 3 facing left, with ways up, right and left, and the door below.
const junction = `
	###########
	#_________#
	#_###_###_#
	#____S____#
	#_###-###_#
	#_##HHH##_#
	#_#######_#
	#_________#
	###########`

type scene struct{ *maze.Game }

func newScene() scene {
	rules := setting.Defaults[maze.Rules]()
	rules.RandomStart = false
	g := new(maze.Game)
	g.Start(maze.Draw(junction), &rules, 1)
	for i := range g.Ghosts {
		g.Ghosts[i].Release = 1000
	}
	return scene{g}
}

// alone removes the ghosts from their homes, where classic senses would count them.
func (s scene) alone() scene {
	for i := range s.Ghosts {
		s.Ghosts[i].Cell = maze.None
	}
	return s
}

func (s scene) ghost(i, x, y int, heading maze.Direction) scene {
	s.Ghosts[i] = maze.Ghost{Cell: s.Layout.At(x, y), Heading: heading}
	return s
}

func (s scene) frighten(i, ticks int) scene {
	s.Ghosts[i].Frightened, s.Fright = true, ticks
	return s
}

func (s scene) pellet(x, y int, pellet maze.Pellet) scene {
	s.SetPellet(s.Layout.At(x, y), pellet)
	return s
}

func (s scene) observe(t *testing.T, changes string) *Observation {
	t.Helper()
	settings := setting.Defaults[Settings]()
	settings.Set, settings.Pathway = Classic, job.Refer[Response](halving{})
	for pair := range slices.Chunk(strings.Fields(changes), 2) {
		if err := setting.Set(&settings, pair[0], pair[1]); err != nil {
			t.Fatal(err)
		}
	}
	encoder, err := NewEncoder(settings)
	if err != nil {
		t.Fatal(err)
	}
	seen := Observation(slices.Repeat([]float32{9}, len(Observation{}))) // stale values must not survive
	encoder.Observe(s.Game, &seen)
	return &seen
}

type halving struct{}

func (halving) GiantFibres(left, right float32) (a, b float32) { return left / 2, right / 2 }

func (halving) Digest() string { return "halving" }

func TestEachSense(t *testing.T) {
	const third = 1.0 / 3
	// 2 from the left neighbour, 4 from the others.
	food := func() scene { return newScene().pellet(2, 3, maze.Plain) }
	// 3 from the right neighbour, 5 from the others.
	right := func() scene { return newScene().alone().ghost(0, 9, 3, maze.Left) }
	pincer := func() scene { return right().ghost(1, 3, 1, maze.Right) }                // reaches 5, 1 in two moves
	retreating := func() scene { return newScene().alone().ghost(0, 7, 3, maze.Right) } // must go on to 9, 3
	for _, c := range []struct {
		name     string
		scene    scene
		settings string
		modality int
		want     [4]float32
	}{
		{"relative food", food(), "", Food, [4]float32{third, third, 0, 1}},
		{"food contrast", food(), "foodContrast 4", Food, [4]float32{0.5, 0.5, 0, 1}},
		{"absolute food", food(), "foodEncoding absolute", Food, [4]float32{0.9, 0.9, 0, 0.95}},
		{
			"hybrid food", food(), "foodEncoding hybrid", Food,
			[4]float32{(0.9 + third) / 2, (0.9 + third) / 2, 0, 0.975},
		},
		{
			"adjacent food", newScene().pellet(6, 3, maze.Plain).pellet(5, 1, maze.Power), "", Food,
			[4]float32{2 * third, 1, 0, third},
		},
		{"no food", newScene(), "", Food, [4]float32{}},
		{"a wide contrast leaves walls at zero", food(), "foodContrast 1000", Food, [4]float32{0.998, 0.998, 0, 1}},
		{"relative threat", right(), "", Threat, [4]float32{third, 1, 0, third}},
		{"absolute threat", right(), "threatEncoding absolute", Threat, [4]float32{7.0 / 12, 0.75, 0, 7.0 / 12}},
		{
			"ghosts at home count, through the door", newScene(), "threatEncoding absolute", Threat,
			[4]float32{0.75, 0.75, 0, 0.75},
		},
		{"frightened ghosts are no threat", right().frighten(0, 20), "", Threat, [4]float32{}},
		{"fright does not mask a hunter", right().frighten(1, 20), "", Threat, [4]float32{third, 1, 0, third}},
		{"wall", newScene(), "", Wall, [4]float32{1, 1, 0, 1}},
		{"prey", right().frighten(0, 20), "", Prey, [4]float32{3.5 / 12, 0.375, 0, 3.5 / 12}},
		{"no prey", right(), "", Prey, [4]float32{}},
		{"self", newScene(), "", Self, [4]float32{0.5, 0, 0, 1}},
		{"gate", right(), "", Escape, [4]float32{0, 4, 0, 0}},
		{"a saturated gate", right(), "nearDistance 5", Escape, [4]float32{4, 4, 0, 4}},
		{"the gate is blind during fright", right().frighten(1, 20), "", Escape, [4]float32{}},
		{"looming has no gate", right(), "senses looming", Escape, [4]float32{}},
		{"raw looming", right(), "escapeChannels looming", Escape, [4]float32{7.0 / 9, 3, 0, 7.0 / 9}},
		// Facing left, up is on the right eye's side, and the left eye has only half of what is ahead.
		{"pathway", right(), "escapeChannels pathway", Escape, [4]float32{7.0 / 18, 0, 7.0 / 36, 7.0 / 24}},
		{"looming", right(), "senses looming", Threat, [4]float32{0, 0.5, 0, 0}},
		{"looming saturates", retreating(), "senses looming", Threat, [4]float32{0, 1, 0, 0}},
		{"looming ignores waiting ghosts", newScene(), "senses looming", Threat, [4]float32{}},
		{"looming ignores prey", right().frighten(0, 4), "senses looming", Threat, [4]float32{}},
		{"looming warns as fright ends", right().frighten(0, 3), "senses looming", Threat, [4]float32{0, 0.5, 0, 0}},
		{"lookahead threat", right(), "senses lookahead", Threat, [4]float32{0, 0.5, 0, 0}},
		{
			"lookahead knows that ghosts cannot reverse", retreating(), "senses lookahead", Threat,
			[4]float32{0, 2.0 / 8, 0, 0},
		},
		{"lookahead marks traps", pincer(), "senses lookahead", Wall, [4]float32{0, 0, 0, 1}},
		{
			"a power pellet ends a run", pincer().pellet(6, 3, maze.Power), "senses lookahead", Wall,
			[4]float32{0, 1, 0, 1},
		},
	} {
		got := *c.scene.observe(t, c.settings).Modality(c.modality)
		if !slices.EqualFunc(got[:], c.want[:], func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 }) {
			t.Errorf("%s: %v, want %v", c.name, got, c.want)
		}
	}
}

func TestSelfIsZeroTowardAWallEvenAhead(t *testing.T) {
	s := newScene()
	s.Heading = maze.Down
	if got := *s.observe(t, "").Modality(Self); got != [4]float32{0, 0.5, 0, 0.5} {
		t.Errorf("self is %v", got)
	}
}

func TestDanger(t *testing.T) {
	s := newScene().alone().ghost(0, 8, 3, maze.Left)
	danger := Assess(s.Game)
	if want := (Danger{Distance: 3, Open: 0b1011, Escaping: 0b1001, Decisive: true}); danger != want {
		t.Errorf("danger is %+v, want %+v", danger, want)
	}
	if !danger.Close(3) || danger.Close(2) || danger.Escapes(maze.Down) || !danger.Escapes(maze.Up) ||
		Assess(s.frighten(1, 5).Game).Decisive {
		t.Error("the state is misjudged")
	}
}

func TestAMissingPathwayIsRefusedByName(t *testing.T) {
	settings := setting.Defaults[Settings]()
	settings.EscapeChannels = EscapePathway
	if _, err := NewEncoder(settings); err == nil || !strings.Contains(err.Error(), "escapeChannels") {
		t.Errorf("got %v", err)
	}
}
