package flytrial

import (
	"math/bits"
	"slices"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
)

// CloseDistance is how near a hunter is in a close encounter; FarDistance stands for it and all beyond.
const (
	CloseDistance = 3
	FarDistance   = 11
)

// The measures of conduct.
var (
	Avoidable    = study.Measure{Name: "avoidable", Label: "Captures with an escaping move on the last tick", Unit: "%"}
	Encounters   = study.Measure{Name: "encounters", Label: "Close encounters a course"}
	Survived     = study.Measure{Name: "survived", Label: "Close encounters survived", Unit: "%"}
	CloseEscapes = study.Measure{Name: "close_escapes", Label: "Escaping moves with a hunter close", Unit: "%"}
	Reversals    = study.Measure{Name: "reversals", Label: "Moves that reverse", Unit: "%"}
	TowardFood   = study.Measure{Name: "toward_food", Label: "Reversals toward the nearest pellet", Unit: "%"}
)

// Conduct counts what a player did on some courses.
type Conduct struct {
	Outcomes []game.Outcome `json:"outcomes"`
	// ByDistance bins the states without fright by the hunter's distance.
	ByDistance [FarDistance + 1]Bin `json:"byDistance"`

	Avoidable, Encounters, Fatal, Reversals, TowardFood int
}

// A Bin counts states at one distance from a hunter.
type Bin struct {
	// GateFires counts states in which any escape input is on, and GateTells those in which the open
	// directions' inputs differ.
	States, GateFires, GateTells int
	// Escapes counts decisive states with an escaping request. Twelfths sums, over the same states, the
	// chance of escaping by a uniformly drawn open move, ×12 so that it stays whole.
	Decisive, Escapes, Twelfths int
}

// Observe is the job that plays a batch and counts its conduct.
var Observe = job.Define("fly.conduct", func(batch play.Batch) (Conduct, error) {
	var o observer
	outcomes, err := play.Play(batch, &o)
	o.Outcomes = outcomes
	return o.Conduct, err
})

type observer struct {
	Conduct
	latest [lanes.MaxCount]struct{ close, couldEscape bool }
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func (o *observer) Decided(seat *play.Seat) {
	g, action, latest := mazegame.Board(seat.Game), maze.Direction(seat.Action), &o.latest[seat.Number]
	danger := senses.Assess(g)
	isClose := g.Fright == 0 && danger.Distance <= CloseDistance
	o.Encounters += count(isClose && (!latest.close || g.Tick == 0))
	latest.close, latest.couldEscape = isClose, danger.Escaping != 0
	if g.Tick > 0 && action == g.Heading.Reverse() && danger.Open>>action&1 != 0 {
		pellets := g.PelletDistances()
		o.Reversals++
		o.TowardFood += count(pellets[action] == slices.Min(pellets[:]))
	}
	if g.Fright == 0 {
		o.ByDistance[min(FarDistance, danger.Distance)].add(seat, danger)
	}
}

func (b *Bin) add(seat *play.Seat, danger senses.Danger) {
	var firing uint8
	for d, input := range seat.Seen[senses.Count:] {
		firing |= uint8(count(input > 0)) << d
	}
	b.States++
	b.GateFires += count(firing != 0)
	b.GateTells += count(firing != 0 && firing != danger.Open)
	if danger.Decisive {
		b.Decisive++
		b.Escapes += count(danger.Escapes(maze.Direction(seat.Action)))
		b.Twelfths += 12 * bits.OnesCount8(danger.Escaping) / bits.OnesCount8(danger.Open)
	}
}

func (o *observer) Ended(seat *play.Seat) {
	if latest := o.latest[seat.Number]; mazegame.Board(seat.Game).Status == maze.Caught {
		o.Avoidable += count(latest.couldEscape)
		o.Fatal += count(latest.close)
	}
}

func (c *Conduct) add(other Conduct) {
	c.Outcomes = append(c.Outcomes, other.Outcomes...)
	for d, b := range other.ByDistance {
		a := c.ByDistance[d]
		c.ByDistance[d] = Bin{
			a.States + b.States, a.GateFires + b.GateFires, a.GateTells + b.GateTells, a.Decisive + b.Decisive,
			a.Escapes + b.Escapes, a.Twelfths + b.Twelfths,
		}
	}
	c.Avoidable, c.Encounters, c.Fatal = c.Avoidable+other.Avoidable, c.Encounters+other.Encounters, c.Fatal+other.Fatal
	c.Reversals, c.TowardFood = c.Reversals+other.Reversals, c.TowardFood+other.TowardFood
}

// Percent is a part of a whole. Of nothing it is NaN, which a study leaves out.
func Percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

// Values reports the measures of play and of conduct.
func (c *Conduct) Values() map[string]float64 {
	tally := mazegame.Sum(c.Outcomes)
	var decisive, escapes int
	for _, bin := range c.ByDistance[1 : CloseDistance+1] {
		decisive, escapes = decisive+bin.Decisive, escapes+bin.Escapes
	}
	values := Values(tally)
	values[Avoidable.Name] = Percent(c.Avoidable, tally.Caught)
	values[Encounters.Name] = float64(c.Encounters) / float64(tally.Courses)
	values[Survived.Name] = Percent(c.Encounters-c.Fatal, c.Encounters)
	values[CloseEscapes.Name] = Percent(escapes, decisive)
	values[Reversals.Name] = Percent(c.Reversals, tally.Decisions)
	values[TowardFood.Name] = Percent(c.TowardFood, c.Reversals)
	return values
}

// Observed starts trials that count a published fly's conduct on a block of so many courses.
func Observed(
	request study.Request, senses string, values map[string]string, size int, report func(*Conduct) map[string]float64,
) func(seed int) (study.Trial, error) {
	return WithPublished(request, senses, values, func(player play.Player, seed int) study.Trial {
		return study.Single(Observe, play.Batch{Player: player, Courses: Block(request, seed, size)},
			func(c Conduct) study.Outcome {
				return study.Outcome{Values: report(&c)}
			})
	})
}
