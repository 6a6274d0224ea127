package flytoy

import (
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job/setting"
)

func observe(t *testing.T, b Board) senses.Observation {
	t.Helper()
	game, err := b.Game()
	if err != nil {
		t.Fatal(err)
	}
	seen, _, err := b.Observe(game)
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

// The first ghost starts three steps to the fly's right.
func TestTheBoardIsSensedByEachSet(t *testing.T) {
	for _, c := range []struct {
		set          string
		fright, what int
		want         float32
	}{
		{senses.Looming, 0, senses.Threat, 2.0 / 3},
		{senses.Looming, 0, senses.Escape, 0},
		{senses.Classic, 0, senses.Threat, 1},
		{senses.Classic, 0, senses.Escape, 4},
		{senses.Looming, 20, senses.Threat, 0},
		{senses.Looming, 20, senses.Prey, 0.5 * (1 - 2.0/12)},
		{senses.Lookahead, 0, senses.Wall, 0},
	} {
		b := setting.Defaults[Board]()
		b.Senses, b.Fright = c.set, c.fright
		if got := observe(t, b)[c.what+1]; got != c.want {
			t.Errorf("%s senses, fright %d: input %d is %g, want %g", c.set, c.fright, c.what+1, got, c.want)
		}
	}
}

func TestPiecesMoveAlongCorridorsAndTurnTheFly(t *testing.T) {
	b := setting.Defaults[Board]()
	for _, c := range []struct {
		x, y    float64
		want    []int
		heading string
	}{
		{5, 4, []int{5, 4}, "up"},
		{6, 4, []int{5, 4}, "up"}, // into the hedge
		{5.2, 5.3, []int{5, 5}, "down"},
		{40, 5, []int{11, 5}, "right"},
	} {
		if err := b.Move(0, c.x, c.y); err != nil || !slices.Equal(b.Pieces[:2], c.want) || b.Heading != c.heading {
			t.Errorf("toward %g, %g the fly is at %v facing %s (%v), want %v facing %s", c.x, c.y, b.Pieces[:2],
				b.Heading, err, c.want, c.heading)
		}
	}
}

func TestImpossibleBoardsAreRefused(t *testing.T) {
	for fault, pieces := range map[string][]int{"12 numbers": {1, 1}, "hedge": make([]int, 12)} {
		b := setting.Defaults[Board]()
		b.Pieces = pieces
		if _, err := b.Game(); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%v gave %v, want a mention of %q", pieces, err, fault)
		}
	}
}

// The article's exercise "Near or far?" drags the first ghost along the fly's row.
func TestOnlyLoomingThreatTellsNearFromFar(t *testing.T) {
	threat := func(set string, column int) []float32 {
		b := setting.Defaults[Board]()
		b.Senses = set
		check(t, b.Move(1, float64(column), float64(b.Pieces[1])))
		seen := observe(t, b)
		return seen[senses.Threat:][:4]
	}
	const nearest, right = 6, 1
	for column := nearest + 1; column <= BoardWidth-2; column++ {
		if far, near := threat(senses.Classic, column), threat(senses.Classic, nearest); !slices.Equal(far, near) {
			t.Errorf("classic threat is %v from column %d, and %v from beside the fly", far, column, near)
		}
		far, near := threat(senses.Looming, column)[right], threat(senses.Looming, column-1)[right]
		if far > near || far == near && near < 1 {
			t.Errorf("looming threat is %g from column %d, and %g from one nearer", far, column, near)
		}
	}
}
