package job

import (
	"slices"
	"testing"
)

var doubling = Define("test.together", func(n int) (int, error) { return 2 * n, nil })

// A countdown deals one job a round until it reaches zero.
type countdown struct {
	left    int
	results []int
}

func (c *countdown) Next(int) ([]Job, error) {
	if c.left == 0 {
		return nil, nil
	}
	return []Job{doubling.Job(c.left)}, nil
}

func (c *countdown) Merge(results []any) error {
	c.left, c.results = c.left-1, append(c.results, doubling.Result(results[0]))
	return nil
}

func (c *countdown) Progress() Progress {
	return Progress{float64(len(c.results)), float64(len(c.results) + c.left)}
}

func TestStagesRunTogetherGetTheirOwnResults(t *testing.T) {
	short, long := &countdown{left: 1}, &countdown{left: 3}
	both := Together(short, long)
	for jobs, _ := both.Next(4); len(jobs) > 0; jobs, _ = both.Next(4) {
		results := make([]any, len(jobs))
		for i, next := range jobs {
			results[i], _ = next.Do()
		}
		if err := both.Merge(results); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(short.results, []int{2}) || !slices.Equal(long.results, []int{6, 4, 2}) ||
		both.Progress() != (Progress{4, 4}) {
		t.Errorf("the results are %v and %v, at %v", short.results, long.results, both.Progress())
	}
}

// A follower waits for its leader.
type follower struct{ leader *countdown }

func (f follower) Merge([]any) error  { return nil }
func (f follower) Progress() Progress { return Progress{} }

func (f follower) Next(int) ([]Job, error) {
	if f.leader.left > 0 {
		return nil, ErrWaiting
	}
	return nil, nil
}

func TestAWaitingStageHoldsBackWhatFollowsIt(t *testing.T) {
	leader, leftThen := &countdown{left: 3}, -1
	waits := Sequence(func() (Stage, error) { return follower{leader}, nil }, func() (Stage, error) {
		leftThen = leader.left
		return &countdown{}, nil
	})
	if err := Drive(t.Context(), Together(waits, leader), 2, nil); err != nil || leftThen != 0 {
		t.Errorf("it went on with %d rounds left: %v", leftThen, err)
	}
}
