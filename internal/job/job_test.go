package job

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"testing"
)

var errUnlucky = errors.New("unlucky")

var square = Define("test.square", func(n int) (int, error) {
	if n == -13 {
		return 0, errUnlucky
	}
	return n * n, nil
})

func squares(count int) *List[int, int] { return NewList(square, count, func(i int) int { return i }) }

func TestAStoppedRunResumesInOrder(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	first := squares(100)
	err := Drive(ctx, first, 2, func() error { stop(); return nil })
	if !errors.Is(err, context.Canceled) || first.Progress().Share() != 0.32 {
		t.Fatalf("stopped at %v: %v", first.Progress(), err)
	}
	snapshot, _ := first.Snapshot()
	second := squares(100)
	if err := errors.Join(second.Restore(snapshot), Drive(t.Context(), second, 3, nil)); err != nil ||
		len(second.Results) != 100 {
		t.Fatal(err)
	}
	for i, result := range second.Results {
		if result != i*i {
			t.Fatalf("result %d is %d", i, result)
		}
	}
	if squares(3).Restore(snapshot) == nil {
		t.Error("a snapshot of a longer run was accepted")
	}
}

func TestASequenceSeesEarlierOutcomesAndErrors(t *testing.T) {
	first := squares(4)
	var second *List[int, int]
	sequence := Sequence(
		func() (Stage, error) { return first, nil },
		func() (Stage, error) { second = squares(first.Results[3]); return second, nil },
		func() (Stage, error) { return NewList(square, 1, func(int) int { return -13 }), nil },
	)
	if err := Drive(t.Context(), sequence, 1, nil); !errors.Is(err, errUnlucky) || len(second.Results) != 9 {
		t.Errorf("got %v", err)
	}
}

func TestJobsAndVectorsCrossTheWireExactly(t *testing.T) {
	encoded, _ := square.Job(7).Encode()
	answer, _ := Work(encoded, nil)
	if result, err := square.Job(7).DecodeResult(answer); result != 49 {
		t.Errorf("got %v, %v", result, err)
	}
	type vectors struct {
		Packed Packed
		Sums   Sums
	}
	sent, received := vectors{Packed{1.0 / 3, -math.MaxFloat32}, Sums{0, -1, math.MaxInt64}}, vectors{}
	data, _ := json.Marshal(sent)
	if err := json.Unmarshal(data, &received); err != nil || !slices.Equal(sent.Packed, received.Packed) ||
		!slices.Equal(sent.Sums, received.Sums) {
		t.Errorf("received %v, %v", received, err)
	}
}

func TestSplitKeepsOrderAndItsLimit(t *testing.T) {
	for count := range 70 {
		items := make([]int, count)
		for i := range items {
			items[i] = i
		}
		parts := Split(items, 3, 10)
		if !slices.Equal(slices.Concat(parts...), items) || count >= 3 && len(parts)%3 != 0 ||
			slices.ContainsFunc(parts, func(part []int) bool { return len(part) == 0 || len(part) > 10 }) {
			t.Fatalf("%d items split as %v", count, parts)
		}
	}
}
