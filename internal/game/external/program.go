package external

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/small-brains/small-brains/internal/game"
)

// How long a process may take to exit by itself once its input is closed.
const exitGrace = time.Second

// A Program is a command's processes: as many as have played at once, kept from one job to the next. The first failure
// in any of them ends them all. It is safe for concurrent use.
type Program struct {
	command     string
	declaration Declaration
	// ctx ends at an interruption, a failure or Close, which is then its cause.
	ctx    context.Context
	cancel context.CancelCauseFunc

	mutex     sync.Mutex
	all, idle []*process
}

// Start runs a shell command and reads its declaration. The command must come from the user, never from a file or a
// link. When ctx ends, its processes are killed.
func Start(ctx context.Context, command string, limits Limits) (*Program, error) {
	if strings.TrimSpace(command) == "" {
		return nil, fmt.Errorf("%s must be followed by a command", Prefix)
	}
	p := &Program{command: command}
	p.ctx, p.cancel = context.WithCancelCause(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() { p.cancel(ctx.Err()) })
	first, declaration, err := p.launch(limits)
	if err != nil {
		p.Close()
		return nil, err
	}
	p.declaration, p.idle = declaration, []*process{first}
	return p, nil
}

// Settings are those that play the program.
func (p *Program) Settings(limits Limits) Settings { return Settings{p.declaration, limits, p} }

// Close ends every process, and returns once they are gone.
func (p *Program) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var stopping sync.WaitGroup
	for _, running := range p.all {
		stopping.Go(func() { running.stop(exitGrace) })
	}
	stopping.Wait()
	p.cancel(errors.New("the game's program has been closed"))
}

func (p *Program) launch(limits Limits) (_ *process, d Declaration, _ error) {
	started, err := startProcess(p.ctx, p.command)
	if err != nil {
		return nil, d, fmt.Errorf("cannot start the game's program: %w", err)
	}
	p.mutex.Lock()
	p.all = append(p.all, started)
	p.mutex.Unlock()
	line, err := started.ask(nil, limits)
	if err == nil {
		d, err = parseDeclaration(line)
	}
	if err != nil {
		return nil, d, p.fail(started, err)
	}
	return started, d, nil
}

// take gives an idle process, or else a new one.
func (p *Program) take(limits Limits) (*process, error) {
	if err := context.Cause(p.ctx); err != nil {
		return nil, err
	}
	p.mutex.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		defer p.mutex.Unlock()
		taken := p.idle[last]
		p.idle = p.idle[:last]
		return taken, nil
	}
	p.mutex.Unlock()
	started, declaration, err := p.launch(limits)
	if err == nil && !reflect.DeepEqual(declaration, p.declaration) {
		return nil, p.fail(started, errors.New("its declaration changed when it was started again"))
	}
	return started, err
}

func (p *Program) open(count int, limits Limits) (game.Lanes, error) {
	taken, err := p.take(limits)
	if err != nil {
		return game.Lanes{}, err
	}
	b := &batch{process: taken, declaration: p.declaration, limits: limits}
	lanes := game.Lanes{Close: func() error {
		if b.failure != nil {
			return p.fail(taken, b.failure)
		}
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.idle = append(p.idle, taken)
		return nil
	}}
	for i := range count {
		lanes.Games = append(lanes.Games, &lane{batch: b, number: i})
	}
	return lanes, nil
}

// fail ends the program for what one process did. It returns the first cause, of which any other is only an effect.
func (p *Program) fail(culprit *process, fault error) error {
	if errors.Is(fault, errHungUp) {
		if status, exited := culprit.stop(exitGrace); exited {
			fault = fmt.Errorf("it ended too soon (%s)", status)
		}
	}
	culprit.stop(0)
	if said := culprit.stderr.String(); said != "" {
		fault = fmt.Errorf("%w\nits stderr ends: %s", fault, said)
	}
	p.cancel(fmt.Errorf("the game's program failed: %w", fault))
	return context.Cause(p.ctx)
}
