package mazegame

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/num"
)

// Places in measures.
const (
	cleared = iota
	pellets
	caught
	ghosts
	score
)

var measures = []game.Measure{
	cleared: {Name: "cleared", Label: "Courses cleared", Unit: "%"},
	pellets: {Name: "pellets", Label: "Pellets eaten"},
	caught:  {Name: "caught", Label: "Courses lost to a ghost", Unit: "%", LowerIsBetter: true},
	ghosts:  {Name: "ghosts", Label: "Ghosts eaten"},
	score:   {Name: "score", Label: "Score"},
}

func (l *lane) Measure(dst []float64) {
	g := &l.board
	dst[pellets], dst[ghosts], dst[score] = float64(g.PelletsEaten), float64(g.GhostsEaten), float64(g.Score)
	dst[cleared], dst[caught] = 0, 0
	switch g.Status {
	case maze.Cleared:
		dst[cleared] = 100
	case maze.Caught:
		dst[caught] = 100
	}
}

// A Result is a finished course's outcome in the maze's own terms.
type Result struct {
	Course  int         `json:"course"`
	Status  maze.Status `json:"status"`
	Pellets int         `json:"pellets"`
	Ghosts  int         `json:"ghosts"`
	Steps   int         `json:"steps"`
	Score   int         `json:"score"`
	Fitness float64     `json:"fitness"`
}

// ResultOf reads the outcome of a finished course.
func ResultOf(o game.Outcome) Result {
	m := o.Measures
	r := Result{o.Course, maze.TimedOut, int(m[pellets]), int(m[ghosts]), o.Steps, int(m[score]), o.Fitness}
	switch {
	case m[cleared] > 0:
		r.Status = maze.Cleared
	case m[caught] > 0:
		r.Status = maze.Caught
	}
	return r
}

// A Tally sums up some outcomes in the maze's own terms.
type Tally struct {
	Courses     int     `json:"courses"`
	Cleared     int     `json:"cleared"`
	Caught      int     `json:"caught"`
	MeanPellets float64 `json:"mean_pellets"`
	MeanSteps   float64 `json:"mean_steps"`
	MeanScore   float64 `json:"mean_score"`
	MeanFitness float64 `json:"mean_fitness"`
	Decisions   int     `json:"decisions"`
	// Digest fingerprints every course's score and length.
	Digest string `json:"digest"`
}

// Sum tallies some outcomes.
func Sum(outcomes []game.Outcome) (t Tally) {
	fingerprint := make([]float64, 0, 2*len(outcomes))
	for _, o := range outcomes {
		t.Cleared += int(o.Measures[cleared]) / 100
		t.Caught += int(o.Measures[caught]) / 100
		fingerprint = append(fingerprint, o.Measures[score], float64(o.Steps))
	}
	if t.Digest = num.Digest(fingerprint); len(outcomes) > 0 {
		all := game.Sum(outcomes)
		t.Courses, t.Decisions, t.MeanSteps = all.Courses, all.Decisions, float64(all.Decisions)/float64(all.Courses)
		t.MeanPellets, t.MeanScore, t.MeanFitness = all.Means[pellets], all.Means[score], all.MeanFitness
	}
	return t
}

// ClearRate is the share of courses cleared, from 0 to 1.
func (t Tally) ClearRate() float64 { return float64(t.Cleared) / float64(max(1, t.Courses)) }
