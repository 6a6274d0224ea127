package extending_test

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	_ "github.com/small-brains/small-brains/internal/game/all"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/teacher"
)

func init() {
	teacher.Register("climb", teacher.Method{
		New:        func(_ *teacher.Trainer, start []float64) teacher.Teacher { return &climber{start} },
		Calibrates: true,
		Presets:    map[string]map[string]string{teacher.Improved: {"ridge": "0.001", "temperature": "0.3"}},
	})
}

// A climber tries some random steps from its point, and takes the best. Its exported fields are saved with a run.
type climber struct {
	Point []float64 `json:"point"`
}

// steps are the same throughout a round. The first is to stay put.
func (c *climber) steps(t *teacher.Trainer) [][]float64 {
	rand, points := num.NewRand(t.Settings.Seed, t.Round), [][]float64{c.Point}
	for range 15 {
		point := slices.Clone(c.Point)
		for i := range point {
			point[i] += 0.3 * rand.Normal()
		}
		points = append(points, point)
	}
	return points
}

func (c *climber) Jobs(t *teacher.Trainer, _ int) (jobs []job.Job) {
	for _, point := range c.steps(t) {
		batch := play.Batch{Player: t.Player(point, t.Settings.Temperature), Courses: t.Courses(4)}
		jobs = append(jobs, play.Playout.Job(batch))
	}
	return jobs
}

func (c *climber) Merge(t *teacher.Trainer, results []any) (decisions int, advanced bool) {
	fitness := make([]float64, len(results))
	for i, result := range results {
		for _, outcome := range play.Playout.Result(result) {
			fitness[i] += outcome.Fitness
			decisions += outcome.Steps
		}
	}
	c.Point = c.steps(t)[floats.MaxIdx(fitness)]
	return decisions, true
}

func (c *climber) Contender() []float64 { return c.Point }

func Example_teacher() {
	before, after := train("pong", map[string]string{
		"method": "climb", "decisions": "400000", "validationCourses": "32",
	})
	fmt.Println("returns few balls at first:", before < 40)
	fmt.Println("and most once trained:", after > 80)
	// Output:
	// returns few balls at first: true
	// and most once trained: true
}
