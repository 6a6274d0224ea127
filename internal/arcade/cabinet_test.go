package arcade

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/scene"
)

// A bench is a cabinet under test.
type bench struct {
	*Cabinet
	t testing.TB
}

func newBench(t testing.TB, game string) bench {
	c, err := New(Options{Circuit: graph.Synthetic(), Game: game, Seed: 1, ToggleFullScreen: func() {}})
	if err != nil {
		t.Fatal(err)
	}
	return bench{c, t}
}

func (b bench) send(inputs ...Input) {
	for _, input := range inputs {
		b.Update(0.01, input)
	}
}

func (b bench) wait(seconds int) {
	for range 10 * seconds {
		b.Update(0.1, Input{})
	}
}

func (b bench) touch(at image.Point) { b.send(Input{Pointers: []Pointer{{at, true, true}}}, Input{}) }

func (b bench) expect(parts ...string) {
	b.t.Helper()
	for _, part := range parts {
		if !strings.Contains(b.Status(), part) {
			b.t.Fatalf("the status %q lacks %q", b.Status(), part)
		}
	}
}

var (
	enter, escape = Input{Confirm: true}, Input{Back: true}
	down          = Input{Pressed: match.Down}
	left, right   = Input{Pressed: match.Left}, Input{Pressed: match.Right}
)

func TestAWholeMatchByKeyboard(t *testing.T) {
	b := newBench(t, "maze")
	b.send(right, down, right, down, left)
	b.expect("Arena against Culture, trained on seed 9999")
	b.send(enter)
	b.wait(2)
	if b.expect("Get ready"); b.match.Brain.Ticks != 0 {
		t.Error("the brain started during the countdown")
	}
	b.wait(45)
	b.send(enter, escape)
	b.expect("Paused")
	b.send(enter)
	for b.screen != finished {
		b.send(Input{})
	}
	b.send(enter) // too soon to be meant
	b.expect("The culture wins", "You: 0 kills", "Next seed")
	b.wait(2)
	if b.send(enter); b.match.Seed != 1 || b.screen != counting {
		t.Errorf("the next match is seed %d: %s", b.match.Seed, b.Status())
	}
}

func TestFiringOnPastTheEndLeavesTheResult(t *testing.T) {
	space := Input{Pressed: match.Fire, Confirm: true}
	b := newBench(t, "arena")
	for b.send(enter); b.screen != finished; {
		b.Update(0.25, Input{})
	}
	b.wait(1)
	for range 5 {
		b.wait(1)
		b.send(space)
		b.expect("You: 0 kills", "Next seed")
	}
	b.wait(2)
	b.send(space)
	b.expect("Get ready")
}

func TestAnUnchangedPictureNeedsNoDrawing(t *testing.T) {
	b := newBench(t, "maze")
	b.send(enter)
	b.wait(3)
	for _, input := range []Input{escape, down, {Sound: true}} {
		if b.send(input); !b.Changed() {
			t.Fatalf("%+v is not drawn", input)
		}
		before := bytes.Clone(b.Picture().Pix)
		if b.wait(1); b.Changed() || !bytes.Equal(before, b.Picture().Pix) {
			t.Fatalf("the paused picture moves after %+v", input)
		}
	}
}

func TestLosingFocusPausesUntilTheReaderResumes(t *testing.T) {
	b := newBench(t, "pong")
	b.send(enter)
	b.wait(4)
	b.send(Input{Unfocused: true})
	ticks := b.match.Brain.Ticks
	b.wait(5)
	b.expect("Paused")
	b.send(escape)
	if b.wait(2); ticks == 0 || b.match.Brain.Ticks != ticks {
		t.Errorf("%d ticks before the pause, %d after", ticks, b.match.Brain.Ticks)
	}
	b.wait(1)
	b.expect("Playing Pong")
}

func TestTouchAlonePlaysTheArena(t *testing.T) {
	b := newBench(t, "maze")
	b.Resize(390, 760)
	b.touch(middle(b.items()[0].area))
	b.touch(middle(column(b.items()[2].area, 1, 2)))
	b.expect("Arena", "seed 2")
	b.touch(middle(b.items()[3].area))
	b.wait(3)
	for range 2 {
		b.touch(middle(b.placeMatch().pads[2].area))
		b.wait(1)
	}
	b.touch(middle(b.placeMatch().pause))
	b.expect("Paused", "You: 0 kills (shots 2,")
}

func TestSwipesSteer(t *testing.T) {
	var f fingers
	for i, step := range []struct {
		x, y int
		want match.Buttons
	}{
		{100, 100, 0}, {105, 103, 0}, {115, 104, match.Right}, {117, 90, match.Up}, {100, 92, match.Left},
		{101, 110, match.Down},
	} {
		if _, pressed := f.read(
			[]Pointer{{At: image.Pt(step.x, step.y), Began: i == 0}},
			nil,
			true,
		); pressed != step.want {
			t.Errorf("step %d pressed %b, want %b", i, pressed, step.want)
		}
	}
}

func TestFilesAndLinks(t *testing.T) {
	b := newBench(t, "chess")
	b.expect("Maze against Fly, looming", `no game called "chess"`)
	if b.Add("notes.json", []byte("{"), Opened) == nil {
		t.Error("a damaged file was accepted")
	}
	b.expect("Maze against Fly, looming", `"notes.json" was not opened`, "not valid JSON")
	file, _ := dish.New(dish.Defaults(dish.Pong), 1).Save()
	_ = b.Add("shelved", file, Shelf)
	b.expect("Maze against Fly, looming")
	_ = b.Add("mine.json", file, Opened)
	b.expect("Pong against mine.json")
	b.send(down, left)
	b.expect("Brain 4/5 shelved")
}

func TestOpponentsAreDescribedInTheRoomThatThereIs(t *testing.T) {
	for _, opponents := range newBench(t, "maze").opponents {
		for _, opponent := range opponents {
			if lines := pen(0, 1).Wrap(opponent.About, scene.Width); len(lines) > 2 {
				t.Errorf("%s takes %q", opponent.Name, lines)
			}
		}
	}
}

// Whatever is pressed, in whatever window, everything stays on the picture and no two boards overlap.
func TestRandomInputInRandomWindows(t *testing.T) {
	b, random := newBench(t, "maze"), num.NewRand(1)
	rarely := func() bool { return random.IntN(12) == 0 }
	seen := map[screen]bool{}
	for frame := range 8000 {
		b.Resize(random.IntN(2000), random.IntN(2000))
		size := b.Size()
		input := Input{
			Held:    match.Buttons(random.IntN(32)),
			Pressed: match.Buttons(1 << random.IntN(8)),
			Confirm: rarely(),
			Back:    random.IntN(150) == 0,
			Sound:   rarely(),
		}
		if rarely() {
			input.Pointers = []Pointer{{image.Pt(random.IntN(size.X), random.IntN(size.Y)), true, true}}
		}
		b.Update(random.Float64(), input)
		seen[b.screen] = true
		whole := image.Rectangle{Max: b.Size()}
		for _, it := range b.items() {
			if !it.area.In(whole) {
				t.Fatalf("%q at %v is outside %v", it.label, it.area, whole)
			}
		}
		if b.screen != choosing {
			if places := b.placeMatch(); !places.you.Union(places.brain).In(whole) ||
				places.you.Overlaps(places.brain) {
				t.Fatalf("the boards are at %+v in %v", places, whole)
			}
		}
		if frame%500 == 0 && (b.Picture().Rect != whole || b.Status() == "") {
			t.Fatalf("the picture is %v, not %v", b.Picture().Rect, whole)
		}
	}
	if len(seen) != 5 {
		t.Errorf("only the screens %v were reached", seen)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, game := range match.GameNames {
		b.Run(game, func(b *testing.B) {
			c := newBench(b, game)
			for b.Loop() {
				if c.screen != playing {
					c.startMatch()
					c.wait(3)
				}
				c.Update(1.0/60, Input{})
				c.Picture()
			}
		})
	}
}
