package play

import (
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// A Batch plays each of some courses with each of some parameter vectors.
type Batch struct {
	Player  Player `json:"player"`
	Courses []int  `json:"courses"`
	// Candidates, if there are any, stand in for the player's own parameters.
	Candidates []job.Packed `json:"candidates,omitempty"`
}

// An Outcome is how a course ended.
type Outcome struct {
	Course  int         `json:"course"`
	Status  maze.Status `json:"status"`
	Pellets int         `json:"pellets"`
	Ghosts  int         `json:"ghosts"`
	Steps   int         `json:"steps"`
	Score   int         `json:"score"`
	Fitness float64     `json:"fitness"`
}

// A Watcher follows play. Seats take turns in an order that depends on the number of lanes, so a
// watcher must gather by episode, or in integers, for its result to be the same everywhere.
type Watcher interface {
	// Decided sees a seat after its decision and before the tick.
	Decided(seat *Seat)
	// Ended sees it after its course's last tick.
	Ended(seat *Seat)
}

// A bench is the memory for playing batches, several megabytes that are reused.
type bench struct {
	mind
	generator maze.Generator
	seats     [lanes.MaxCount]Seat
	active    []*Seat
	// installed is the candidate in each lane.
	installed [lanes.MaxCount]int
	layouts   []*maze.Layout
	// latest is the layout of the course that was dealt last.
	latest *maze.Layout
}

var benches = sync.Pool{New: func() any { return new(bench) }}

// Play plays a batch, watched if watcher is not nil. Outcomes go course by course, and within a course
// candidate by candidate.
func Play(batch Batch, watcher Watcher) ([]Outcome, error) {
	b := benches.Get().(*bench)
	defer benches.Put(b)
	if err := b.prepare(&batch.Player); err != nil {
		return nil, err
	}
	if len(batch.Candidates) == 0 {
		batch.Candidates = []job.Packed{batch.Player.Readout.Params}
	}
	outcomes := make([]Outcome, len(batch.Courses)*len(batch.Candidates))
	dealt := min(lanes.Count, len(outcomes))
	b.active = b.active[:0]
	for lane := range dealt {
		b.seats[lane].Number, b.seats[lane].lane, b.installed[lane] = lane, lane, -1
		b.deal(&b.seats[lane], &batch, lane)
		b.active = append(b.active, &b.seats[lane])
	}
	for len(b.active) > 0 {
		b.decide(b.active)
		for i := len(b.active) - 1; i >= 0; i-- {
			seat := b.active[i]
			if watcher != nil {
				watcher.Decided(seat)
			}
			if seat.Game.Step(seat.Action); seat.Game.Status == maze.Playing {
				continue
			}
			if watcher != nil {
				watcher.Ended(seat)
			}
			outcomes[seat.Episode] = b.outcome(&seat.Game)
			if dealt < len(outcomes) {
				b.deal(seat, &batch, dealt)
				dealt++
			} else {
				b.vacate(i)
			}
		}
	}
	return outcomes, nil
}

// vacate gives a finished lane to the last seat. A batch's last courses then need fewer vectors.
func (b *bench) vacate(lane int) {
	last := len(b.active) - 1
	if b.thinks {
		b.move(lane, last)
	}
	b.active[last].lane = lane
	b.active[lane] = b.active[last]
	b.active = b.active[:last]
}

func (m *mind) outcome(g *maze.Game) Outcome {
	return Outcome{g.Course, g.Status, g.PelletsEaten, g.GhostsEaten, g.Tick, g.Score, m.player.Task.Objective.Fitness(g)}
}

func (b *bench) deal(seat *Seat, batch *Batch, episode int) {
	course, candidate := batch.Courses[episode/len(batch.Candidates)], episode%len(batch.Candidates)
	seat.Episode, seat.Game.Layout = episode, nil
	switch {
	case !batch.Player.Task.Rules.RandomMaze:
		b.latest = maze.Fixed()
	case candidate == 0:
		b.latest = b.freeLayout()
		b.generator.Generate(b.latest, course)
	}
	if b.thinks && b.installed[seat.lane] != candidate {
		b.install(seat.lane, batch.Candidates[candidate])
		b.installed[seat.lane] = candidate
	}
	b.begin(seat, b.latest, course)
}

func (b *bench) freeLayout() *maze.Layout {
	for _, layout := range b.layouts {
		if !slices.ContainsFunc(b.active, func(seat *Seat) bool { return seat.Game.Layout == layout }) {
			return layout
		}
	}
	b.layouts = append(b.layouts, new(maze.Layout))
	return b.layouts[len(b.layouts)-1]
}

// Playout is the job that plays a batch.
var Playout = job.Define("fly.play", func(batch Batch) ([]Outcome, error) { return Play(batch, nil) })

// Courses lists count course numbers, counting up from the first.
func Courses(first, count int) []int {
	courses := make([]int, count)
	for i := range courses {
		courses[i] = first + i
	}
	return courses
}
