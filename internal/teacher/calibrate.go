package teacher

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
)

// The inputs' statistics come from the starting readout's own play, and count against the budget.
const calibrationCourses = 256

// survey is the job that sums the products of a readout's inputs over some courses. A constant 1
// follows the inputs, so the sums hold the totals and the count too.
var survey = job.Define("fly.survey", func(batch play.Batch) (job.Sums, error) {
	size := batch.Player.Readout.Inputs + 1
	s := &surveyor{size: size, width: lanes.Padded(size), sums: make(job.Sums, size*size)}
	s.products = make([]float32, s.width*s.width)
	_, err := play.Play(batch, s)
	return s.sums, err
})

type surveyor struct {
	size, width int
	inputs      [lanes.MaxCount][]float32
	products    []float32
	sums        job.Sums
}

// extend adds a row of values, then a 1, then padding, and returns the values to be filled in.
func extend(rows *[]float32, values, width int) []float32 {
	start := len(*rows)
	*rows = slices.Grow(*rows, width)[:start+width]
	(*rows)[start+values] = 1
	return (*rows)[start : start+values]
}

func (s *surveyor) Decided(seat *play.Seat) {
	seat.Inputs(extend(&s.inputs[seat.Number], s.size-1, s.width))
}

func (s *surveyor) Ended(seat *play.Seat) {
	inputs := s.inputs[seat.Number]
	lanes.Correlate(s.products, inputs, inputs, s.width, s.width)
	for i := range s.sums {
		s.sums.Add(i, float64(s.products[i/s.size*s.width+i%s.size]))
	}
	s.inputs[seat.Number] = inputs[:0]
}

func (r *Run) calibrationJobs(width int) (jobs []job.Job) {
	player := r.player(make([]float64, len(r.Origin.Params)), r.settings.Temperature)
	for _, courses := range job.Split(r.trainingCourses(calibrationStream, calibrationCourses), width, jobCourses) {
		jobs = append(jobs, survey.Job(play.Batch{Player: player, Courses: courses}))
	}
	return jobs
}

func (r *Run) calibrate(results []any) (err error) {
	var sums job.Sums
	for _, result := range results {
		sums = sums.Plus(survey.Result(result))
	}
	n := r.Origin.Inputs
	count := sums.At(len(sums) - 1)
	mean, covariance := make([]float64, n), mat.NewSymDense(n, nil)
	for i := range n {
		mean[i] = sums.At(n*(n+1)+i) / count
		for j := range i + 1 {
			covariance.SetSym(i, j, sums.At(i*(n+1)+j)/count-float64(mean[i]*mean[j]))
		}
	}
	r.Decisions += int(count)
	r.Basis, err = NewBasis(mean, covariance, r.settings.Ridge)
	return err
}
