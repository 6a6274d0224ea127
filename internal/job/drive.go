package job

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"
)

// Drive works through a stage on the given number of goroutines, calling afterRound, if it is not
// nil, after each merge. Once ctx ends it drops the round in hand and returns ctx's error; the stage
// is then whole, and can be saved or driven on.
func Drive(ctx context.Context, stage Stage, threads int, afterRound func() error) error {
	for {
		jobs, err := stage.Next(threads)
		if !errors.Is(err, ErrWaiting) && len(jobs) == 0 {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		results, err := doAll(ctx, jobs, threads)
		if err != nil {
			return err
		}
		if err := stage.Merge(results); err != nil {
			return err
		}
		if afterRound != nil {
			if err := afterRound(); err != nil {
				return err
			}
		}
	}
}

// NextJobs is [Stage.Next] for a driver that has nothing to do between rounds: it merges empty ones until the stage
// has jobs or has finished.
func NextJobs(stage Stage, threads int) ([]Job, error) {
	for {
		if jobs, err := stage.Next(threads); !errors.Is(err, ErrWaiting) {
			return jobs, err
		}
		if err := stage.Merge(nil); err != nil {
			return nil, err
		}
	}
}

func doAll(ctx context.Context, jobs []Job, threads int) ([]any, error) {
	results := make([]any, len(jobs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(threads)
	for i, job := range jobs {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				results[i], err = job.Do()
			}
			return err
		})
	}
	return results, group.Wait()
}
