package heading

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
)

// A Heat is a part of the search in which so many starts each run so many generations, of so many fresh trials.
type Heat struct{ Starts, Generations, Trials int }

// A Plan is a race between starts: each heat keeps the best of the one before.
type Plan []Heat

// Thorough is the published search, and Quick the one that a reader waits for.
var (
	Thorough = Plan{{8, 8, 32}, {3, 12, 64}, {1, 32, 64}}
	Quick    = Plan{{4, 5, 32}, {1, 25, 32}}
)

// Scaled is the plan with a multiple of the generations. Above 1, the starts and the generations share the increase.
func (p Plan) Scaled(effort float64) Plan {
	wider := math.Sqrt(max(1, effort))
	scaled := slices.Clone(p)
	for i, heat := range p {
		scaled[i].Starts = int(float64(heat.Starts) * wider)
		scaled[i].Generations = max(1, int(float64(heat.Generations)*effort/wider))
	}
	return scaled
}

// Tunings counts the tunings that the plan tries.
func (p Plan) Tunings() (count int) {
	for _, heat := range p {
		count += heat.Starts * heat.Generations * ring.Candidates
	}
	return count
}

// A Tuner is the [job.Stage] that searches for a ring's tuning, and then assesses it.
type Tuner struct {
	// Assessment is nil until the stage has finished.
	Assessment *Assessment

	subject Subject
	plan    Plan
	seed    int
	// searches are those still in the race, best first after each heat.
	searches []*ring.Search
	// generation counts within the heat.
	heat, generation  int
	tried, trialsUsed int
}

// NewTuner prepares a search. Its starts and trials depend on the seed alone, so that rings are treated alike.
func NewTuner(subject Subject, plan Plan, seed int) *Tuner {
	t := &Tuner{subject: subject, plan: plan, seed: seed}
	for start := range plan[0].Starts {
		t.searches = append(t.searches, ring.NewSearch(num.NewRand(seed, searchStream, start), start))
	}
	return t
}

type scoreArgs struct {
	Subject Subject `json:"subject"`
	// Tunings share a cue.
	Tunings []ring.Tuning `json:"tunings"`
	Trials  trials        `json:"trials"`
}

// score gives each tuning's mean error over all samples, with a readout fitted to the other half of the trials.
var score = job.Define("compass.score", func(a scoreArgs) ([]float64, error) {
	b := newBench(a.Subject, a.Tunings[0].Cue, a.Trials)
	defer b.release()
	errors := make([]float64, len(a.Tunings))
	for i, tuning := range a.Tunings {
		samples := b.run(tuning)
		all, half := len(samples.Headings), b.Count/2*b.samplesEach()
		first, second := samples.Slice(0, half), samples.Slice(half, all)
		errors[i] = (floats.Sum(misses(first.Fit(), second)) + floats.Sum(misses(second.Fit(), first))) / float64(all)
	}
	return errors, nil
})

// Next implements [job.Stage]. A round is one generation of every start.
func (t *Tuner) Next(threads int) (jobs []job.Job, err error) {
	switch {
	case t.Assessment != nil:
		return nil, nil
	case t.heat == len(t.plan):
		return []job.Job{assess.Job(assessArgs{t.subject, t.Best(), t.seed})}, nil
	}
	fresh := trials{t.seed, tuningStream, t.trialsUsed, t.plan[t.heat].Trials, compass.DarkTicks}
	for _, search := range t.searches {
		for _, tunings := range job.Split(search.Generation(), max(1, threads/len(t.searches)), ring.Candidates) {
			jobs = append(jobs, score.Job(scoreArgs{t.subject, tunings, fresh}))
		}
	}
	return jobs, nil
}

// Merge implements [job.Stage].
func (t *Tuner) Merge(results []any) error {
	if t.heat == len(t.plan) {
		t.Assessment = new(assess.Result(results[0]))
		return nil
	}
	var errors []float64
	for _, result := range results {
		errors = append(errors, score.Result(result)...)
	}
	for i, search := range t.searches {
		search.Learn(errors[i*ring.Candidates:][:ring.Candidates])
	}
	slices.SortStableFunc(t.searches, func(a, b *ring.Search) int { return cmp.Compare(a.Error, b.Error) })
	t.tried += len(errors)
	t.trialsUsed += t.plan[t.heat].Trials
	if t.generation++; t.generation == t.plan[t.heat].Generations {
		if t.heat, t.generation = t.heat+1, 0; t.heat < len(t.plan) {
			t.searches = t.searches[:t.plan[t.heat].Starts]
		}
	}
	return nil
}

// Progress implements [job.Stage], counting tunings tried.
func (t *Tuner) Progress() job.Progress {
	return job.Progress{Done: float64(t.tried), Total: float64(t.plan.Tunings())}
}

// Best is the centre of the leading start.
func (t *Tuner) Best() ring.Tuning { return t.searches[0].Best() }
