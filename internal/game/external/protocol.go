package external

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
)

// Policy gradient sums rewards in fixed point, in units of the reward scale, and larger ones could overflow.
const mostRewardScales = 100

// A request resets some lanes or steps them, never both.
type request struct {
	ID    int     `json:"id"`
	Reset []reset `json:"reset,omitempty"`
	Step  []step  `json:"step,omitempty"`
}

type reset struct {
	Lane int `json:"lane"`
	Seed int `json:"seed"`
}

type step struct {
	Lane   int `json:"lane"`
	Action int `json:"action"`
}

// A reply has a state for each lane of its request, in the same order. Its id shows up a line too many or too few.
type reply struct {
	ID    int     `json:"id"`
	Lanes []state `json:"lanes"`
}

type state struct {
	Observation []number `json:"observation"`
	Advice      []number `json:"advice"`
	// Only a step has these.
	Reward     *number `json:"reward"`
	Terminated *bool   `json:"terminated"`
	Truncated  *bool   `json:"truncated"`
}

// A number refuses null, which is how JavaScript writes NaN, and which encoding/json would take for 0.
type number float64

// UnmarshalJSON implements json.Unmarshaler.
func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.Abs(value) > largestNumber {
		return fmt.Errorf("%s is not a number within ±%g", excerpt(text), largestNumber)
	}
	*n = number(value)
	return nil
}

func (s state) ended() bool {
	return s.Terminated != nil && *s.Terminated || s.Truncated != nil && *s.Truncated
}

func (d Declaration) parseReply(line []byte, asked request) ([]state, error) {
	var r reply
	err := json.Unmarshal(line, &r)
	if err == nil {
		err = d.checkReply(r, asked)
	}
	if err != nil {
		return nil, fmt.Errorf("it answered request %d with %s: %w", asked.ID, excerpt(line), err)
	}
	return r.Lanes, nil
}

func (d Declaration) checkReply(r reply, asked request) error {
	if r.ID != asked.ID {
		return fmt.Errorf(`"id" must be %d, since each request takes exactly one line in reply`, asked.ID)
	}
	if count := len(asked.Reset) + len(asked.Step); len(r.Lanes) != count {
		return fmt.Errorf(`"lanes" must list %d, not %d`, count, len(r.Lanes))
	}
	for i, s := range r.Lanes {
		if err := d.checkState(s, len(asked.Step) > 0); err != nil {
			return fmt.Errorf("in lanes[%d], %w", i, err)
		}
	}
	return nil
}

func (d Declaration) checkState(s state, stepped bool) error {
	switch {
	case len(s.Observation) != len(d.Observations):
		return fmt.Errorf(`"observation" must list %d numbers, not %d`, len(d.Observations), len(s.Observation))
	case stepped && (s.Reward == nil || s.Terminated == nil || s.Truncated == nil):
		return errors.New(`a step needs "reward", "terminated" and "truncated"`)
	case stepped && math.Abs(float64(*s.Reward)) > mostRewardScales*d.rewardScale():
		return fmt.Errorf(`the reward of %g is over %d times the "reward_scale" of %g: declare a larger one`,
			*s.Reward, mostRewardScales, d.rewardScale())
	case d.Expert != "" && (!stepped || !s.ended()) && !areChances(s.Advice, len(d.Actions)):
		return fmt.Errorf(`"advice" must list the expert's %d chances, which add up to 1`, len(d.Actions))
	}
	return nil
}

func areChances(values []number, count int) bool {
	const rounding = 0.01
	var sum number
	for _, value := range values {
		if sum += value; value < 0 {
			return false
		}
	}
	return len(values) == count && math.Abs(float64(sum)-1) <= rounding
}
