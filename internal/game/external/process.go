package external

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode"
)

// A reply of 64 lanes with 1,024 observations each takes under 2 MB.
const longestLine = 8 << 20

var errHungUp = errors.New("it closed its input or output")

// A process is one running copy of a program. One goroutine at a time may ask it things, and any may stop it.
type process struct {
	stdin, stdout *os.File
	// stderr may be read once the process is stopped.
	stderr tail
	// kill ends the process and its children. Once they are gone, status is set and exited is closed.
	kill   func()
	exited chan struct{}
	status string

	lines    *bufio.Scanner
	requests int
	timeout  time.Duration
	deadline time.Time
}

// ask numbers a request, sends it and reads one line, which lasts until the next call. With no request it only reads.
func (p *process) ask(r *request, limits Limits) ([]byte, error) {
	if p.lines == nil {
		p.lines = bufio.NewScanner(p)
		p.lines.Buffer(nil, longestLine)
	}
	p.timeout = time.Duration(limits.Timeout * float64(time.Second))
	p.renewDeadline()
	var err error
	if r != nil {
		p.requests++
		r.ID = p.requests
		err = json.NewEncoder(p.stdin).Encode(r)
	}
	if err == nil {
		if p.lines.Scan() && p.lines.Err() == nil {
			return p.lines.Bytes(), nil
		}
		err = p.lines.Err()
	}
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("it wrote over %d MB without ending the line", longestLine>>20)
	case !errors.Is(err, os.ErrDeadlineExceeded):
		return nil, errHungUp
	case r == nil:
		return nil, fmt.Errorf("it declared no game within %v: end and flush each line, or raise --game-timeout",
			p.timeout)
	}
	return nil, fmt.Errorf("it did not answer request %d within %v: end and flush each line, or raise --game-timeout",
		r.ID, p.timeout)
}

func (p *process) renewDeadline() {
	if p.deadline = (time.Time{}); p.timeout > 0 {
		p.deadline = time.Now().Add(p.timeout)
	}
	_, _ = p.stdin.SetDeadline(p.deadline), p.stdout.SetDeadline(p.deadline) // a closed pipe fails when it is used
}

// Read reads the process's output. A deadline that is noticed late passed while we were suspended, as by Ctrl-Z, and
// is not the program's fault.
func (p *process) Read(dst []byte) (int, error) {
	count, err := p.stdout.Read(dst)
	if errors.Is(err, os.ErrDeadlineExceeded) && time.Since(p.deadline) > time.Second {
		p.renewDeadline()
		return p.stdout.Read(dst)
	}
	return count, err
}

// stop closes the process's input, and kills it unless it exits within the grace.
func (p *process) stop(grace time.Duration) (status string, byItself bool) {
	_ = p.stdin.Close()
	select {
	case <-p.exited:
		byItself = true
	case <-time.After(grace):
		p.kill()
		<-p.exited
	}
	_ = p.stdout.Close()
	return p.status, byItself
}

// A tail keeps the end of what is written to it.
type tail struct{ kept []byte }

const tailBytes, tailLines = 1000, 6

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data[max(0, len(data)-tailBytes):]...)
	t.kept = t.kept[max(0, len(t.kept)-tailBytes):]
	return len(data), nil
}

// String gives the last lines, with nothing that a terminal would obey.
func (t *tail) String() string {
	var lines []string
	for line := range strings.Lines(strings.ToValidUTF8(string(t.kept), "")) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
}
