package mazegame

import (
	"sync"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

// shared is what one goroutine's lanes have in common: a few megabytes, which are reused.
type shared struct {
	settings Settings
	encoder  *senses.Encoder
	// expertEncoder is made when the expert is first asked.
	expertEncoder *senses.Encoder
	foresight     senses.Foresight
	generator     maze.Generator
	// latest is the layout that was generated last, and free holds those that no lane is using.
	latest *layout
	free   []*layout
	lanes  []lane
	// stepped lists the lanes that have played a tick since the last observation.
	stepped    []*lane
	prefetched uint8
}

// A layout serves every lane that plays its course, as a generation's candidates do.
type layout struct {
	maze.Layout
	course, users int
}

var pool = sync.Pool{New: func() any { return new(shared) }}

// Open implements game.Settings.
func (s Settings) Open(count int) (game.Lanes, error) {
	encoder, err := senses.NewEncoder(s.Senses)
	if err != nil {
		return game.Lanes{}, err
	}
	all := pool.Get().(*shared)
	all.settings, all.encoder, all.latest, all.stepped = s, encoder, nil, all.stepped[:0]
	if len(all.lanes) < count {
		all.lanes = make([]lane, count)
	}
	games := make([]game.Game, count)
	for i := range games {
		all.lanes[i].shared = all
		games[i] = &all.lanes[i]
	}
	return game.Lanes{Games: games, Close: func() error {
		for i := range count {
			all.lanes[i].release()
		}
		pool.Put(all)
		return nil
	}}, nil
}

// A lane is a game.Game.
type lane struct {
	*shared
	board  maze.Game
	seen   senses.Observation
	layout *layout
}

// Board is the state of one of this package's games. It may be rearranged between ticks.
func Board(g game.Game) *maze.Game { return &g.(*lane).board }

// Votes hold a score or a chance for each direction.
type Votes = [maze.Directions]float32

// Observation widens what a brain observed to all the senses and escape inputs.
func Observation(observed []float32) (seen senses.Observation) {
	copy(seen[:], observed)
	return seen
}

func (l *lane) Start(course int) {
	l.release()
	if !l.settings.Rules.RandomMaze {
		l.board.Start(maze.Fixed(), &l.settings.Rules, course)
		return
	}
	if l.latest == nil || l.latest.users == 0 || l.latest.course != course {
		l.generate(course)
	}
	l.layout = l.latest
	l.layout.users++
	l.board.Start(&l.layout.Layout, &l.settings.Rules, course)
}

func (s *shared) generate(course int) {
	if last := len(s.free) - 1; last >= 0 {
		s.latest, s.free = s.free[last], s.free[:last]
	} else {
		s.latest = new(layout)
	}
	s.latest.course = course
	s.generator.Generate(&s.latest.Layout, course)
}

func (l *lane) release() {
	if l.layout != nil {
		if l.layout.users--; l.layout.users == 0 {
			l.free = append(l.free, l.layout)
		}
		l.layout = nil
	}
}

// Continue implements game.Continuer.
func (l *lane) Continue(from game.Game) { l.board = *Board(from) }

// prefetch readies every lane's distances at once. The tables of many lanes outgrow the cache, and reads that miss it
// overlap only when they come close together.
func (s *shared) prefetch() {
	var read uint8
	for _, l := range s.stepped {
		read |= l.board.Prefetch()
	}
	s.prefetched, s.stepped = read, s.stepped[:0]
}

func (l *lane) Observe(dst []float32) {
	if len(l.stepped) > 0 {
		l.prefetch()
	}
	l.encoder.Observe(&l.board, &l.seen)
	if len(dst) == senses.Count { // a copy of known length needs no call
		*(*[senses.Count]float32)(dst) = [senses.Count]float32(l.seen[:])
	} else {
		copy(dst, l.seen[:])
	}
}

func (l *lane) Step(action int) game.Event {
	if l.board.Step(maze.Direction(action)); l.board.Status == maze.Playing {
		if len(l.stepped) < len(l.lanes) {
			l.stepped = append(l.stepped, l)
		}
		return 0
	}
	return game.Done
}

// Position implements game.Located.
func (l *lane) Position() (x, y int) { return l.board.Layout.XY(l.board.Player) }

func (l *lane) Fitness() float64 { return l.settings.Objective.Fitness(&l.board) }
