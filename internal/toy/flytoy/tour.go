// Package flytoy holds the small models behind the fly's figures. Each runs the real game, senses,
// dynamics or search, on something that a reader can arrange by hand.
package flytoy

import (
	"fmt"
	"reflect"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/play"
)

// LastCourse is the highest course number, after which a tour starts again at 1.
const LastCourse = 1_000_000_000

// MaxTicks is the most that one call of [Tour.Advance] plays, so that no call holds the page for long.
const MaxTicks = 50_000

// A Record counts the courses that one controller has finished, and those that it cleared.
type Record struct {
	Cleared  int `json:"cleared"`
	Finished int `json:"finished"`
}

// A Tour is a fly that plays one course after another, and that a person can take over.
type Tour struct {
	play.Live
	Player play.Player
	// Steered says that a person plays. The circuit runs on, unheeded.
	Steered bool

	requested maze.Direction
	endedAt   float64 // display seconds
	records   map[string]Record
}

// Board is the course in play.
func (t *Tour) Board() *maze.Game { return mazegame.Board(t.Game) }

// Begin starts a player of the maze on a course. If steered, the fly goes straight on until it is turned.
func (t *Tour) Begin(player play.Player, course int, steered bool) error {
	if err := t.Start(player, course); err != nil {
		return err
	}
	t.adopt(player)
	t.Steered, t.requested = steered, t.Board().Heading
	return nil
}

// Hand gives the course in play to another player, or starts it again if their rules differ.
func (t *Tour) Hand(player play.Player) error {
	if settings, _ := mazegame.Of(player.Task.Game); !reflect.DeepEqual(settings.Rules, *t.Board().Rules) {
		return t.Begin(player, t.Course, t.Steered)
	}
	if err := t.Swap(player); err != nil {
		return err
	}
	t.adopt(player)
	return nil
}

// adopt keeps the records only while the fly is the same, whoever controls it.
func (t *Tour) adopt(player play.Player) {
	fly := func(p play.Player) []any { return []any{p.Task, p.Readout, p.Lesion.Cells, p.Lesion.Channels} }
	if !reflect.DeepEqual(fly(player), fly(t.Player)) {
		t.Forget()
	}
	t.Player = player
}

// Forget clears every controller's record.
func (t *Tour) Forget() { t.records = map[string]Record{} }

// Steer takes the fly over. The direction stays requested, and a finished course starts again.
func (t *Tour) Steer(direction maze.Direction) (err error) {
	if t.Done {
		err = t.Start(t.Player, t.Course)
	}
	t.Steered, t.requested = true, direction%maze.Directions
	return err
}

// Choice is the direction that the coming tick will request.
func (t *Tour) Choice() maze.Direction {
	if t.Steered {
		return t.requested
	}
	return maze.Direction(t.Action)
}

// Advance plays ticks at a display time in seconds. A finished course stays on show for rest seconds,
// or for good if a person played it, and then the next one takes a tick to start.
func (t *Tour) Advance(ticks int, clock, rest float64) error {
	if ticks > MaxTicks {
		return fmt.Errorf("the maze plays at most %d ticks at once, not %d", MaxTicks, ticks)
	}
	for range ticks {
		if !t.Done {
			t.tick(clock)
			continue
		}
		if t.Steered || clock < t.endedAt+rest {
			break
		}
		if err := t.Start(t.Player, t.Course%LastCourse+1); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tour) tick(clock float64) {
	if t.Step(int(t.Choice())); !t.Done {
		return
	}
	record := t.Record()
	if record.Finished++; t.Board().Status == maze.Cleared {
		record.Cleared++
	}
	t.records[t.controller()], t.endedAt = record, clock
}

// Record is that of whoever is in control.
func (t *Tour) Record() Record { return t.records[t.controller()] }

func (t *Tour) controller() string {
	if t.Steered {
		return "a person"
	}
	return t.Player.Controller
}
