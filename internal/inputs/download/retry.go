package download

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"syscall"
	"time"
)

// errInterrupted marks a transfer that began and then broke off, and so is worth resuming.
var errInterrupted = errors.New("the connection was cut")

// Fetch gives up after this many tries in a row that add nothing to the file.
const maxFruitlessTries = 5

// The pause after a fruitless try starts at firstPause and doubles. A server may ask for up to longestPause.
var firstPause = 500 * time.Millisecond

const longestPause = time.Minute

// A refusal is an answer other than the file.
type refusal struct {
	status string
	// passing is whether the server is only busy or failing, and wait is how long it asks to be left alone.
	passing bool
	wait    time.Duration
}

func (r refusal) Error() string { return "the server answered " + r.status }

func refusalOf(response *http.Response) refusal {
	code, header := response.StatusCode, response.Header.Get("Retry-After")
	r := refusal{status: response.Status}
	r.passing = code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || code >= 500
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		r.wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		r.wait = time.Until(date)
	}
	if r.wait > longestPause {
		r.status, r.passing = fmt.Sprintf("%s, and asks for a pause of %v", r.status, r.wait.Round(time.Second)), false
	}
	return r
}

var errSilent = errors.New("the server went silent")

// unanswered marks a request whose connection dropped before any answer. One that could not be made at all, as when
// there is no network, is left as it is, so that a build falls back at once.
func unanswered(err error) error {
	for _, dropped := range []error{io.EOF, io.ErrUnexpectedEOF, syscall.ECONNRESET, syscall.EPIPE, errSilent} {
		if errors.Is(err, dropped) {
			return fmt.Errorf("%w: %w", errInterrupted, err)
		}
	}
	return err
}

// pauseAfter waits before another try, and is false if none is worth making.
func pauseAfter(ctx context.Context, err error, fruitless int) bool {
	refused, _ := errors.AsType[refusal](err)
	if !refused.passing && !errors.Is(err, errInterrupted) || fruitless == maxFruitlessTries {
		return false
	}
	pause := refused.wait
	if fruitless > 0 {
		pause = max(pause, firstPause<<(fruitless-1))
	}
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
	return ctx.Err() == nil
}
