package scene

import (
	"image"
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

var linear = func() (table [256]float64) {
	for i := range table {
		table[i] = math.Pow(float64(i)/255, 2.2)
	}
	return table
}()

func meanLuminance(picture *image.RGBA, left, top, side int) float64 {
	sum, samples := 0.0, 0.0
	for y := top; y < top+side; y += 3 {
		for x := left; x < left+side; x += 3 {
			color := picture.RGBAAt(x, y)
			sum += 0.2126*linear[color.R] + 0.7152*linear[color.G] + 0.0722*linear[color.B]
			samples++
		}
	}
	return sum / samples
}

// A swing follows one patch's relative luminance, and notes each change that opposes the one before.
type swing struct {
	extreme, direction float64
	frames             []int
}

func (s *swing) follow(luminance, threshold float64, frame int) {
	switch change := luminance - s.extreme; {
	case frame == 0 || change*s.direction > 0:
		s.extreme = luminance
	case math.Abs(change) >= threshold:
		s.extreme, s.direction = luminance, math.Copysign(1, change)
		s.frames = append(s.frames, frame)
	}
}

// flashingShare is the largest share of an area in which, at one time, square patches have flashed more
// than three times within a second. As in WCAG 2.3.1, a flash is two opposing changes of luminance.
func flashingShare(
	next func() *image.RGBA, area image.Rectangle, patch, seconds int, threshold float64,
) (worst float64) {
	const mostChanges = 6
	columns, rows := area.Dx()/patch, area.Dy()/patch
	swings := make([]swing, columns*rows)
	for frame := range seconds * framesPerSecond {
		picture, flashing := next(), 0
		for i := range swings {
			s := &swings[i]
			s.follow(meanLuminance(picture, area.Min.X+i%columns*patch, area.Min.Y+i/columns*patch, patch), threshold,
				frame)
			if n := len(s.frames); n > mostChanges && frame-s.frames[n-1-mostChanges] < framesPerSecond {
				flashing++
			}
		}
		worst = max(worst, float64(flashing)/float64(len(swings)))
	}
	return worst
}

func TestTheMeterSeesFlashes(t *testing.T) {
	for period, want := range map[int]float64{14: 1, 24: 0} {
		c, frame := pixel.NewCanvas(9, 9), 0
		next := func() *image.RGBA {
			frame++
			c.Box(0, 0, 9, 9, [...]pixel.Color{Night, NoiseRed}[frame%period*2/period], pixel.Solid)
			return c.Image
		}
		if got := flashingShare(next, c.Image.Rect, 1, 3, 0.1); got != want {
			t.Errorf("a flash every %d frames: share %v, want %v", period, got, want)
		}
	}
}

// Even with a burst, a shot and a hit in every frame, not one pixel of these effects may flicker.
func TestEffectsFlashAtMostThreeTimesASecond(t *testing.T) {
	for name, area := range map[string]image.Rectangle{
		"feedback":     image.Rect(0, 0, 30, 60),
		"its name":     image.Rect(130, 5, 190, 18),
		"claw marks":   image.Rect(170, 38, 220, 70),
		"muzzle flash": image.Rect(140, 120, 180, 134),
	} {
		for _, every := range []int{1, 7, 13} {
			game, view, frame := arena.New(setting.Defaults[arena.Rules](), 1), NewArena(), 0
			next := func() *image.RGBA {
				frame++
				moment := Moment{Clock: float64(frame) / framesPerSecond}
				if frame%every == 0 {
					game.Shots++
					game.Hits++
					moment.Feedback = Pattern + Feedback(frame/every%2)
				}
				return view.Draw(game, moment)
			}
			if share := flashingShare(next, area, 1, 3, 0.02); share > 0 {
				t.Errorf("%s, asked for every %d frames: %.1f%% flashes", name, every, 100*share)
			}
		}
	}
}

// A passing sprite also swings the patches that it crosses. WCAG allows flashing over 21,824 screen pixels,
// which is 8.5% of a picture shown 640 pixels wide.
func TestPlayStaysUnderTheFlashThresholdAtAnySpeed(t *testing.T) {
	for name, start := range shows {
		for _, pace := range []float64{20, 26, 40, 80, 320, 20000} {
			for _, skill := range []float64{0, 1} {
				next := start(skill).frames(pace)
				share := flashingShare(next, next().Rect, 20, 5, 0.1)
				t.Logf("%s, %v ticks a second, skill %v: %.1f%%", name, pace, skill, 100*share)
				if share > 0.085 {
					t.Errorf("%s at %v ticks a second, skill %v: %.1f%% flashes", name, pace, skill, 100*share)
				}
			}
		}
	}
}

func TestFrightenedGhostsBlinkSlowlyAndOnlyNearTheEnd(t *testing.T) {
	for fright, wantChanges := range map[int]int{warningTicks: 0, warningTicks - 1: 4} {
		game, view := openBoard(), NewMaze()
		game.Fright, game.Ghosts[0] = fright, maze.Ghost{Cell: game.Layout.At(3, 1), Frightened: true}
		changes, wasBlue := 0, true
		for frame := range framesPerSecond + 1 {
			view.Draw(game, Moment{Clock: float64(frame) / framesPerSecond, Between: 1})
			if blue := count(view.Canvas, tile(3, 1), pixel.Hex(frostedCoat[2])) > 0; blue != wasBlue {
				changes, wasBlue = changes+1, blue
			}
		}
		if changes != wantChanges {
			t.Errorf("fright %d: %d changes in a second, want %d", fright, changes, wantChanges)
		}
	}
}
