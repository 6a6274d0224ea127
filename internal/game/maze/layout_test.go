package maze

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
)

// flood is a plain breadth-first search over the grid, independent of the layout's links.
func flood(l *Layout, from Cell, passable func(Tile) bool) map[Cell]int {
	distances := map[Cell]int{from: 0}
	for queue := []Cell{from}; len(queue) > 0; queue = queue[1:] {
		x, y := l.XY(queue[0])
		for d := range Directions {
			next := l.At(x+stepX[d], y+stepY[d])
			if _, seen := distances[next]; !seen && passable(l.Tile(x+stepX[d], y+stepY[d])) {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func notWall(tile Tile) bool  { return tile != Wall }
func corridor(tile Tile) bool { return tile == Corridor }

func degree(l *Layout, x, y int) (open int) {
	for d := range Directions {
		if l.Tile(x+stepX[d], y+stepY[d]) == Corridor {
			open++
		}
	}
	return open
}

func TestDistancesEqualAFloodFill(t *testing.T) {
	var generator Generator
	layouts := []*Layout{
		Fixed(), Draw("####### #..#..# #..#..# #######"),
		Draw("######### #.......# #.......# #.......# #.......# #.......# #########"),
	}
	for course := range 25 {
		layouts = append(layouts, new(Layout))
		generator.Generate(layouts[len(layouts)-1], course)
	}
	for k, l := range layouts {
		for from := range Cell(l.Cells) {
			reached := flood(l, from, notWall)
			for to := range 256 {
				want, ok := reached[Cell(to)]
				if !ok {
					want = Far
				}
				if got := int(l.From(from)[to]); got != want {
					t.Fatalf("layout %d: from %d to %d is %d, want %d", k, from, to, got, want)
				}
			}
		}
	}
}

func TestPelletDistancesEqualAFloodFill(t *testing.T) {
	r := num.NewRand(1)
	for course := range 60 {
		g := NewGame(defaultRules(), course)
		for cell := range Cell(g.Layout.Cells) {
			if r.IntN(60) <= course { // from nearly full to empty
				g.SetPellet(cell, NoPellet)
			}
		}
		for _, g.Player = range g.Layout.Starts(nil, 0)[:40] {
			for d, got := range g.PelletDistances() {
				want := Far
				if next := g.Layout.Steps(g.Player)[d]; next != None {
					for cell, distance := range flood(g.Layout, next, corridor) {
						if g.Pellet(cell) != NoPellet {
							want = min(want, distance)
						}
					}
				}
				if int(got) != want {
					t.Fatalf("course %d, cell %d, %v: %d, want %d", course, g.Player, Direction(d), got, want)
				}
			}
		}
	}
}

func describeMaze(t *testing.T, l *Layout) map[string]float64 {
	counts := map[string]float64{"dead ends": 0, "eligible starts": float64(len(l.Starts(nil, 8)))}
	for _, cell := range l.Starts(nil, 0) {
		x, y := l.XY(cell)
		counts["open cells"]++
		if l.pellets[cell] != NoPellet {
			counts["pellets"]++
		}
		if l.pellets[cell] == Power {
			counts["power pellets"]++
		}
		if degree(l, x, y) >= 3 {
			counts["junctions"]++
		}
		if degree(l, x, y) <= 1 {
			counts["dead ends"]++
			if x != doorX || y != porchY {
				t.Errorf("a dead end at %d, %d", x, y)
			}
		}
		if corridor(l.Tile(x+1, y)) && corridor(l.Tile(x, y+1)) && corridor(l.Tile(x+1, y+1)) {
			counts["patches"]++
		}
	}
	return counts
}

// The reference means and sds were measured with Fly Maze's own generator on 2,000 mazes.
func TestMazeStatisticsMatchFlyMaze(t *testing.T) {
	const mazes = 2000
	reference := map[string][2]float64{
		"open cells": {195.83, 2.45}, "pellets": {194.83, 2.45}, "junctions": {52.38, 4.35},
		"dead ends": {0.49, 0.50}, "patches": {13.19, 3.11}, "eligible starts": {181.90, 4.22}, "power pellets": {6, 0},
	}
	samples := map[string][]float64{}
	var generator Generator
	var l Layout
	for course := range mazes {
		generator.Generate(&l, game.FirstHeldOut+course)
		for name, count := range describeMaze(t, &l) {
			samples[name] = append(samples[name], count)
		}
	}
	for name, want := range reference {
		if got := stat.Mean(samples[name], nil); !(math.Abs(got-want[0]) <= 4*math.Sqrt(2.0/mazes)*want[1]) {
			t.Errorf("%s: %.2f, want %.2f ± %.2f", name, got, want[0], want[1])
		}
	}
}

func TestPowerPelletsAreSpreadFarthestFirst(t *testing.T) {
	for course := range 50 {
		l := NewGame(defaultRules(), course).Layout
		anchors := [][2]float64{{9.5, 10.5}}
		for placed := range powerPellets {
			best, bestGap := None, -1.0
			for _, cell := range l.Starts(nil, 0) {
				x, y := l.XY(cell)
				gap := math.Inf(1)
				for _, a := range anchors[min(1, placed):] {
					gap = min(gap, (float64(x)-a[0])*(float64(x)-a[0])+(float64(y)-a[1])*(float64(y)-a[1]))
				}
				if cell != l.Start && gap > bestGap {
					best, bestGap = cell, gap
				}
			}
			x, y := l.XY(best)
			if anchors = append(anchors, [2]float64{float64(x), float64(y)}); l.pellets[best] != Power {
				t.Fatalf("course %d: no power pellet at %d, %d", course, x, y)
			}
		}
	}
}

func TestFixedMazeIsWhole(t *testing.T) {
	l := Fixed()
	counts := describeMaze(t, l)
	if counts["power pellets"] != powerPellets || len(flood(l, l.Start, notWall)) != l.Cells ||
		l.Homes[1] != l.At(9, 10) {
		t.Errorf("the fixed maze is malformed: %v", counts)
	}
}

func TestEveryStartDistanceThatIsAllowedLeavesACell(t *testing.T) {
	var generator Generator
	var l Layout
	for course := range 500 {
		if generator.Generate(&l, course); len(l.Starts(nil, 20)) == 0 || len(Fixed().Starts(nil, 20)) == 0 {
			t.Fatalf("course %d has no start cell", course)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	var generator Generator
	var l Layout
	for course := 0; b.Loop(); course++ {
		generator.Generate(&l, course)
	}
}
