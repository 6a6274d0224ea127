//go:build unix

package external

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

const (
	shell = "/bin/sh"
	// The guard leads the program's process group, and kills that group when its own input closes. Only we hold the
	// other end, so this happens however we die, even by SIGKILL.
	guardScript = "trap '' HUP INT TERM; read _; kill -s KILL 0"
	// How long the children of a process that has exited may keep its stderr open.
	stderrGrace = 500 * time.Millisecond
)

// startProcess runs a command in a process group of its own, which is killed when the command exits or ctx ends.
func startProcess(ctx context.Context, command string) (*process, error) {
	group, killGroup, err := startGuard()
	if err != nil {
		return nil, err
	}
	p := &process{exited: make(chan struct{})}
	program := exec.CommandContext(ctx, shell, "-c", command)
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	program.Stderr, program.WaitDelay = &p.stderr, stderrGrace
	if err := p.startPiped(program); err != nil {
		killGroup()
		return nil, err
	}
	p.kill = func() {
		killGroup()
		_ = program.Process.Kill() // in case it has left the group
	}
	go func() {
		_ = program.Wait() // the state says how it ended
		killGroup()
		p.status = program.ProcessState.String()
		close(p.exited)
	}()
	return p, nil
}

func startGuard() (group int, kill func(), _ error) {
	guard := exec.Command(shell, "-c", guardScript) //nolint:noctx // it must outlive all that it guards
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := guard.StdinPipe(); err != nil {
		return 0, nil, err
	}
	if err := guard.Start(); err != nil {
		return 0, nil, err
	}
	return guard.Process.Pid, sync.OnceFunc(func() {
		_ = syscall.Kill(-guard.Process.Pid, syscall.SIGKILL) // no other group has this number until Wait
		_ = guard.Wait()
	}), nil
}

// startPiped uses pipes of our own, since exec's have no deadlines and lose what is unread when the program exits.
func (p *process) startPiped(program *exec.Cmd) error {
	theirInput, stdin, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirInput.Close()
	stdout, theirOutput, err := os.Pipe()
	if err == nil {
		defer theirOutput.Close()
		program.Stdin, program.Stdout = theirInput, theirOutput
		err = program.Start()
	}
	if p.stdin, p.stdout = stdin, stdout; err != nil {
		_, _ = stdin.Close(), stdout.Close()
	}
	return err
}
