package scene

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

var still = Moment{Between: 1}

// find gives the number and the bounds of an area's pixels that have one of some colours.
func find(c *pixel.Canvas, area image.Rectangle, colors ...pixel.Color) (n int, bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if slices.Contains(colors, c.At(x, y)) {
				n, bounds = n+1, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return n, bounds
}

func count(c *pixel.Canvas, area image.Rectangle, colors ...pixel.Color) int {
	n, _ := find(c, area, colors...)
	return n
}

func tile(x, y int) image.Rectangle {
	return image.Rect(x*MazeCell, y*MazeCell, (x+1)*MazeCell, (y+1)*MazeCell)
}

func openBoard() *maze.Game {
	rules := setting.Defaults[maze.Rules]()
	rules.RandomMaze, rules.RandomStart = false, false
	return maze.NewGame(&rules, 1)
}

func TestImpsStandAtTheirBearingAndGrow(t *testing.T) {
	height := 0
	for _, imp := range []arena.Imp{{Bearing: 20, Distance: 8}, {Bearing: -20, Distance: 5},
		{Bearing: 0, Distance: 2}} {
		game, view := arena.New(setting.Defaults[arena.Rules](), 1), NewArena()
		imp.Alive = true
		game.Imps[0] = imp
		view.Draw(game, still)
		_, bounds := find(view.Canvas, view.Canvas.Image.Rect, impHide[2:5]...)
		if middle, want := (bounds.Min.X+bounds.Max.X)/2,
			Width/2-int(3.6*imp.Bearing); max(middle-want, want-middle) > 3 || bounds.Dy() <= height {
			t.Errorf("%+v covers %v: want it around column %d and over %d high", imp, bounds, want, height)
		}
		height = bounds.Dy()
	}
}

func TestTurningLeftMovesTheRoomRight(t *testing.T) {
	game, view := arena.New(setting.Defaults[arena.Rules](), 1), NewArena()
	moon := func(between float64) int {
		view.Draw(game, Moment{Between: between})
		_, bounds := find(view.Canvas, image.Rect(0, 0, Width, 45), bone[3])
		return bounds.Min.X
	}
	start := moon(1)
	game.Step(arena.Left)
	if half, whole := moon(0.5)-start, moon(1)-start; half != 22 || whole != 43 {
		t.Errorf("a turn of 12° moved the moon %d then %d pixels, want 22 then 43", half, whole)
	}
}

func TestTheMinimapLightsTheSensedSector(t *testing.T) {
	game, view := arena.New(setting.Defaults[arena.Rules](), 1), NewArena()
	bearings := []float64{135, 60, 21, 0, -21, -60, -135}
	for _, sensed := range bearings {
		game.Imps[0] = arena.Imp{Alive: true, Bearing: sensed, Distance: 2}
		view.Draw(game, still)
		for _, bearing := range bearings {
			dx, dy := onRadar(bearing, 23)
			if lit := view.Canvas.At(radarX+dx, radarY+dy) != stone[1]; lit != (bearing == sensed) {
				t.Errorf("with an imp at %v°, the sector at %v° is lit: %v", sensed, bearing, lit)
			}
		}
	}
}

func TestPongLightsTheBandThatHoldsTheBall(t *testing.T) {
	game, view := pong.New(setting.Defaults[pong.Rules](), 1), NewPong()
	for band := range pong.Electrodes {
		game.Y = (float64(band) + 0.5) / pong.Electrodes
		view.Draw(game, still)
		_, pad := find(view.Canvas, image.Rect(0, 0, 32, Height), glass[1])
		if ball := courtRow(game.Y); ball < pad.Min.Y || ball >= pad.Max.Y || pad.Dy() > 13 {
			t.Errorf("band %d: the ball is in row %d, and the lit pad covers %v", band, ball, pad)
		}
	}
}

func TestTheFlyMovesCellByCell(t *testing.T) {
	game, view := openBoard(), NewMaze()
	game.Player = game.Layout.At(5, 12)
	eyes := func(between float64) int {
		view.Draw(game, Moment{Between: between})
		_, bounds := find(view.Canvas, view.Canvas.Image.Rect, pixel.Hex(0xf03c48))
		return bounds.Min.X
	}
	start := eyes(1)
	game.Step(maze.Left)
	if got := []int{start - eyes(0), start - eyes(0.25), start - eyes(1), start - eyes(0)}; !slices.Equal(got,
		[]int{0, 4, 16, 16}) {
		t.Errorf("the fly had moved %v pixels", got)
	}
}

func TestAHandArrangedBoardIsDrawnAtOnce(t *testing.T) {
	game, view := openBoard(), NewMaze()
	view.Draw(game, still)
	game.SetPellet(game.Layout.At(3, 12), maze.Power)
	game.Ghosts[1] = maze.Ghost{Cell: game.Layout.At(15, 12)}
	view.Draw(game, still)
	spider := pixel.Hex(ghostKinds[1].coat[2])
	if count(view.Canvas, tile(3, 12), fire[3]) < 20 || count(view.Canvas, tile(15, 12), spider) < 20 {
		t.Error("the banana or the spider is not where it was put")
	}
	game.Ghosts[1].Release = 50
	if view.Draw(game, still); count(view.Canvas, tile(15, 12), spider) > 0 {
		t.Error("a waiting ghost is not faded")
	}
}

func TestGhostsDifferInShape(t *testing.T) {
	ghosts := sprites().frightenedGhosts
	for i := range ghosts {
		a, b, differing := ghosts[i][0], ghosts[(i+1)%len(ghosts)][0], 0
		for at := range a.Pixels {
			if (a.Pixels[at] == pixel.Clear) != (b.Pixels[at] == pixel.Clear) {
				differing++
			}
		}
		if differing < 50 {
			t.Errorf("the outlines of ghost %d and the next differ in only %d pixels", i, differing)
		}
	}
}

func TestAnyRulesAndClockGiveAnOpaquePicture(t *testing.T) {
	random := num.NewRand(3)
	either := func(low, high float64) float64 { return [...]float64{low, high}[random.IntN(2)] }
	arenaView, pongView := NewArena(), NewPong()
	for range 40 {
		shooter := arena.New(arena.Rules{
			Imps: arena.MaxImps, SpawnDistance: either(3, 20), ImpSpeed: either(0.01, 1), Reach: either(0.1, 2.5),
			Damage:       100,
			RespawnTicks: 1, Turn: either(1, 90), Aim: either(1, 45), InnerEdge: either(1, 180),
			OuterEdge: either(1, 180),
		}, 1)
		court := pong.New(pong.Rules{
			BallSpeed: either(0.005, 0.2), BallDrift: 0.2, PaddleHeight: either(0.05, 0.9), PaddleStep: 0.25,
		}, 1)
		for frame := range 20 {
			for range int(either(1, 50)) {
				shooter.Step(random.IntN(4))
				court.Step(random.IntN(3))
			}
			moment := Moment{Clock: either(-1e9, float64(frame)/60), Between: either(math.NaN(), -3), Feedback: Noise}
			if !arenaView.Draw(shooter, moment).Opaque() || !pongView.Draw(court, moment).Opaque() {
				t.Fatalf("a hole at %+v", moment)
			}
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	for name, start := range shows {
		for _, pace := range []float64{20, 2000} {
			next := start(0.6).frames(pace)
			if allocations := testing.AllocsPerRun(1, func() {
				for range 200 {
					next()
				}
			}); allocations > 0 {
				t.Errorf("%s at %v ticks a second: %v allocations", name, pace, allocations)
			}
		}
	}
}

func TestCard(t *testing.T) {
	if card := Card(); card.Rect != image.Rect(0, 0, 1200, 630) || !card.Opaque() {
		t.Errorf("the card is %v, opaque: %v", card.Rect, card.Opaque())
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, name := range []string{"arena", "pong", "maze"} {
		b.Run(name, func(b *testing.B) {
			next := shows[name](0.3).frames(20)
			next()
			for b.Loop() {
				next()
			}
		})
	}
}
