package job

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// Enough jobs a round that threads seldom idle at its end, few enough that progress stays lively.
const jobsPerThread = 16

// Drive works through a stage on the given number of goroutines, calling afterRound, if it is not
// nil, after each merge. Once ctx ends it drops the round in hand and returns ctx's error; the stage
// is then whole, and can be saved or driven on.
func Drive(ctx context.Context, stage Stage, threads int, afterRound func() error) error {
	for {
		jobs, err := stage.Next(threads * jobsPerThread)
		if err != nil || len(jobs) == 0 {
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
