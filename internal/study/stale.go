package study

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/job"
)

// ErrStale marks a result that its study would no longer give.
var ErrStale = errors.New("the result is stale")

// CheckFresh compares a result with its study's declaration, and reruns the first replicate of the given conditions.
// The result's graphs must be loaded.
func (r Result) CheckFresh(ctx context.Context, threads int, conditions ...string) error {
	declared, err := Find(r.Study.Name)
	if err != nil {
		return err
	}
	whole, err := NewRun(declared, r.Request)
	if err != nil {
		return err
	}
	if whole.Result().declaration() != r.declaration() {
		return fmt.Errorf("%w: the study or the model revision has changed", ErrStale)
	}
	for _, condition := range conditions {
		request := r.Request
		request.Replicates, request.Only = 1, []string{condition}
		run, err := NewRun(declared, request)
		if err != nil {
			return err
		}
		if err := job.Drive(ctx, run, threads, nil); err != nil {
			return err
		}
		if _, equal := run.Result().Agreement(r); equal != 1 {
			return fmt.Errorf("%w: %s comes out differently", ErrStale, condition)
		}
	}
	return nil
}

func (r Result) declaration() string {
	var conditions []Condition
	for _, finding := range r.Conditions {
		conditions = append(conditions, finding.Condition)
	}
	text, _ := json.Marshal([]any{r.Revision, r.Study, conditions})
	return string(text)
}
