package external

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game"
)

// A batch is the lanes of one process. It gathers their resets, or their actions, until one of them needs the outcome,
// and then asks for all at once. After a failure every course ends at its next tick.
type batch struct {
	process     *process
	declaration Declaration
	limits      Limits
	// pending is the request being gathered, and waiting holds its lanes.
	pending request
	waiting []*lane
	failure error
}

// flush sends the pending request, if there is one, and hands out the reply.
func (b *batch) flush() {
	if len(b.waiting) == 0 {
		return
	}
	if b.failure == nil {
		b.failure = b.exchange()
	}
	b.pending.Reset, b.pending.Step, b.waiting = b.pending.Reset[:0], b.pending.Step[:0], b.waiting[:0]
}

func (b *batch) exchange() error {
	line, err := b.process.ask(&b.pending, b.limits)
	if err != nil {
		return err
	}
	states, err := b.declaration.parseReply(line, b.pending)
	if err != nil {
		return err
	}
	for i, l := range b.waiting {
		if l.state = states[i]; len(b.pending.Step) == 0 {
			continue
		}
		l.fitness += float64(*l.state.Reward)
		if l.ticks++; l.ticks == b.limits.LongestCourse && !l.state.ended() {
			return fmt.Errorf("course %d has not ended after %d ticks: truncate it, or raise --longest-course",
				l.course, l.ticks)
		}
	}
	return nil
}

// A lane implements [game.Game], [game.Pipelined] and, if the program has one, [game.Expert].
type lane struct {
	batch                 *batch
	number, course, ticks int
	state                 state
	fitness               float64
}

func (l *lane) Start(course int) {
	l.course, l.ticks, l.fitness = course, 0, 0
	l.batch.pending.Reset = append(l.batch.pending.Reset, reset{l.number, course})
	l.batch.waiting = append(l.batch.waiting, l)
}

func (l *lane) Observe(dst []float32) {
	l.batch.flush()
	clear(dst)
	for i, value := range l.state.Observation {
		dst[i] = l.batch.declaration.Observations[i].channel(float64(value))
	}
}

func (l *lane) Advise(dst []float32) {
	clear(dst)
	if l.batch.failure == nil {
		for i, chance := range l.state.Advice {
			dst[i] = float32(chance)
		}
	}
}

func (l *lane) Submit(action int) {
	l.batch.pending.Step = append(l.batch.pending.Step, step{l.number, action})
	l.batch.waiting = append(l.batch.waiting, l)
}

// Step plays the action that was submitted. It leaves the resets of lanes that have ended to gather.
func (l *lane) Step(int) game.Event {
	if len(l.batch.pending.Step) > 0 {
		l.batch.flush()
	}
	if l.batch.failure != nil || l.state.ended() {
		return game.Done
	}
	return 0
}

func (l *lane) Fitness() float64 { return l.fitness }

func (l *lane) Measure(dst []float64) { dst[0] = l.fitness }
