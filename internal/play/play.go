package play

import (
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/game"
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

// A Watcher follows play. Seats take turns in an order that depends on the number of lanes, so a
// watcher must gather by episode, or in integers, for its result to be the same everywhere.
type Watcher interface {
	// Decided sees a seat after its decision and before the tick.
	Decided(seat *Seat)
	// Ended sees it after its course's last tick.
	Ended(seat *Seat)
}

// Playout is the job that plays a batch.
var Playout = job.Define("play", func(batch Batch) ([]game.Outcome, error) { return Play(batch, nil) })

// Play plays a batch, watched if watcher is not nil. Outcomes go course by course, and within a course
// candidate by candidate.
func Play(batch Batch, watcher Watcher) ([]game.Outcome, error) {
	r := rollouts.Get().(*rollout)
	defer rollouts.Put(r)
	if err := r.prepare(batch.Player); err != nil {
		return nil, err
	}
	if len(batch.Candidates) == 0 {
		batch.Candidates = []job.Packed{batch.Player.Readout.Params}
	}
	// Every training from nothing begins by validating a readout of zeros.
	r.ignoresBrain = watcher == nil && !slices.ContainsFunc(batch.Candidates, hasWeight)
	outcomes := make([]game.Outcome, len(batch.Courses)*len(batch.Candidates))
	games, err := batch.Player.Task.Game.Open(min(lanes.Count, len(outcomes)))
	if err != nil {
		return nil, err
	}
	r.run(&batch, games.Games, watcher, outcomes)
	if games.Close != nil {
		err = games.Close()
	}
	return outcomes, err
}

func hasWeight(params job.Packed) bool {
	return slices.ContainsFunc(params, func(weight float32) bool { return weight != 0 })
}

// A rollout is the memory for playing batches, several megabytes that are reused.
type rollout struct {
	agent
	seats [lanes.MaxCount]Seat
	// active holds the seats in play, by lane.
	active []*Seat
	// installed is the candidate in each lane.
	installed [lanes.MaxCount]int
}

var rollouts = sync.Pool{New: func() any { return new(rollout) }}

func (r *rollout) run(batch *Batch, games []game.Game, watcher Watcher, outcomes []game.Outcome) {
	r.active = r.active[:0]
	pipelined := false
	for lane, g := range games {
		_, pipelined = g.(game.Pipelined)
		r.seat(&r.seats[lane], lane, g)
		r.installed[lane], r.active = -1, append(r.active, &r.seats[lane])
		r.deal(&r.seats[lane], batch, lane)
	}
	dealt, measures := len(games), len(r.spec.Measures)
	values := make([]float64, len(outcomes)*measures)
	for len(r.active) > 0 {
		r.decide(r.active)
		if watcher != nil || pipelined {
			r.announce(watcher, pipelined)
		}
		for lane := len(r.active) - 1; lane >= 0; lane-- {
			seat := r.active[lane]
			if !seat.step() {
				continue
			}
			if watcher != nil {
				watcher.Ended(seat)
			}
			outcomes[seat.Episode] = seat.outcome(values[seat.Episode*measures:][:measures])
			if dealt < len(outcomes) {
				r.deal(seat, batch, dealt)
				dealt++
			} else {
				r.vacate(lane)
			}
		}
	}
}

// announce tells every seat's decision to the watcher, which may change it, and then to a pipelined game.
func (r *rollout) announce(watcher Watcher, pipelined bool) {
	for _, seat := range r.active {
		if watcher != nil {
			watcher.Decided(seat)
		}
		if pipelined {
			seat.Game.(game.Pipelined).Submit(seat.Action)
		}
	}
}

func (r *rollout) deal(seat *Seat, batch *Batch, episode int) {
	course, candidate := batch.Courses[episode/len(batch.Candidates)], episode%len(batch.Candidates)
	if r.installed[seat.lane] != candidate {
		r.install(seat.lane, batch.Candidates[candidate])
		r.installed[seat.lane] = candidate
	}
	seat.Episode = episode
	r.begin(seat, course)
}

// vacate gives a finished lane to the last seat. A batch's last courses then need fewer vectors.
func (r *rollout) vacate(lane int) {
	last := len(r.active) - 1
	r.move(lane, last)
	r.active[last].lane = lane
	r.active[lane] = r.active[last]
	r.active = r.active[:last]
}

// Courses lists count course numbers, counting up from the first.
func Courses(first, count int) []int {
	courses := make([]int, count)
	for i := range courses {
		courses[i] = first + i
	}
	return courses
}
