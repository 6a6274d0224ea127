package teacher

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// A labeller watches play, and keeps states' inputs with the expert's advice.
//
// A readout that cannot copy the expert everywhere should do so where the choice matters. So a state is kept with a
// chance in proportion to its [importance], and for certain from the batch's focus quantile up. That also makes the fit
// cheaper. An expert who is always equally sure has all its states kept.
type labeller struct {
	moments
	samples  *samples
	focus    float64
	episodes []labelled
}

// labelled is one course's states: for each a padded row of inputs, the expert's chances, and its importance.
type labelled struct {
	inputs, advice []float32
	importance     []float64
}

// The least chance that counts, so that an expert who is certain has finite odds.
const leastChance = 1e-12

// importance is (1 + the log odds of the expert's first choice against its second)².
func importance(advice []float32) float64 {
	first, second := float32(leastChance), float32(leastChance)
	for _, chance := range advice {
		if chance > first {
			first, second = chance, first
		} else if chance > second {
			second = chance
		}
	}
	root := 1 + num.Log(float64(first/second))
	return root * root
}

// play labels a batch's states and counts them. Those that it keeps join the samples, in the order of the courses.
func (l *labeller) play(batch play.Batch) (decisions int, err error) {
	l.episodes = slices.Grow(l.episodes[:0], len(batch.Courses))[:len(batch.Courses)]
	if _, err := play.Play(batch, l); err != nil {
		return 0, err
	}
	var all []float64
	for _, e := range l.episodes {
		all = append(all, e.importance...)
	}
	slices.Sort(all)
	certain, owed := stat.Quantile(l.focus, stat.Empirical, all, nil), 0.0
	for i := range l.episodes {
		e := &l.episodes[i]
		kept, actions := 0, l.samples.shape.Actions
		for at, weight := range e.importance { // systematic sampling: a state is kept whenever the chances add up to 1
			if owed += min(1, weight/certain); owed >= 1 {
				copy(e.inputs[kept*l.width:], e.inputs[at*l.width:][:l.width])
				copy(e.advice[kept*actions:], e.advice[at*actions:][:actions])
				owed, kept = owed-1, kept+1
			}
		}
		if kept > 0 {
			l.add(e.inputs[:kept*l.width])
			l.samples.add(e.inputs[:kept*l.width], l.width, e.advice)
		}
		*e = labelled{e.inputs[:0], e.advice[:0], e.importance[:0]}
	}
	return len(all), nil
}

func (l *labeller) Decided(seat *play.Seat) {
	e := &l.episodes[seat.Episode]
	seat.Inputs(extend(&e.inputs, l.inputs, l.width))
	e.advice = append(e.advice, seat.Chances...)
	advice := e.advice[len(e.advice)-len(seat.Chances):]
	seat.Game.(game.Expert).Advise(advice)
	e.importance = append(e.importance, importance(advice))
}

func (*labeller) Ended(*play.Seat) {}
