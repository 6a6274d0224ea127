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

// sumMoments is the job that sums the moments of a readout's inputs over some courses.
var sumMoments = job.Define("calibrate", func(batch play.Batch) (job.Sums, error) {
	c := &calibrator{moments: newMoments(batch.Player.Readout.Inputs)}
	_, err := play.Play(batch, c)
	return c.sums, err
})

// moments sum the products of some inputs. A constant 1 follows the inputs, so the sums hold their totals and the
// count too.
type moments struct {
	inputs, width int
	products      []float32
	sums          job.Sums
}

func newMoments(inputs int) moments {
	width := lanes.Padded(inputs + 1)
	return moments{inputs, width, make([]float32, width*width), make(job.Sums, (inputs+1)*(inputs+1))}
}

// add takes rows made by extend. They are summed in float32, so give it one episode at a time.
func (m *moments) add(rows []float32) {
	lanes.Correlate(m.products, rows, rows, m.width, m.width)
	size := m.inputs + 1
	for i := range size {
		for j, product := range m.products[i*m.width:][:size] {
			m.sums.Add(i*size+j, float64(product))
		}
	}
}

func (m *moments) count() float64 { return m.sums.At(len(m.sums) - 1) }

func (m *moments) whiten(ridge float64) (Basis, error) {
	n, count := m.inputs, m.count()
	mean, covariance := make([]float64, n), mat.NewSymDense(n, nil)
	for i := range n {
		mean[i] = m.sums.At(n*(n+1)+i) / count
		for j := range i + 1 {
			covariance.SetSym(i, j, m.sums.At(i*(n+1)+j)/count-float64(mean[i]*mean[j]))
		}
	}
	return NewBasis(mean, covariance, ridge)
}

type calibrator struct {
	moments
	rows [lanes.MaxCount][]float32
}

// extend adds a row of values, then a 1, then padding, and returns the values to be filled in.
func extend(rows *[]float32, values, width int) []float32 {
	start := len(*rows)
	*rows = slices.Grow(*rows, width)[:start+width]
	(*rows)[start+values] = 1
	return (*rows)[start : start+values]
}

func (c *calibrator) Decided(seat *play.Seat) {
	seat.Inputs(extend(&c.rows[seat.Number], c.inputs, c.width))
}

func (c *calibrator) Ended(seat *play.Seat) {
	c.add(c.rows[seat.Number])
	c.rows[seat.Number] = c.rows[seat.Number][:0]
}

func (t *Trainer) calibrationJobs(threads int) (jobs []job.Job) {
	player := t.Player(make([]float64, len(t.Origin.Params)), t.Settings.Temperature)
	for _, courses := range job.Split(t.draw(calibrationStream, calibrationCourses), threads, jobCourses) {
		jobs = append(jobs, sumMoments.Job(play.Batch{Player: player, Courses: courses}))
	}
	return jobs
}

func (t *Trainer) calibrate(results []any) (err error) {
	total := moments{inputs: t.Origin.Inputs}
	for _, result := range results {
		total.sums = total.sums.Plus(sumMoments.Result(result))
	}
	t.Decisions += int(total.count())
	t.Basis, err = total.whiten(t.Settings.Ridge)
	return err
}
