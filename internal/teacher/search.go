package teacher

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// A Proposal is the diagonal Gaussian from which the cross-entropy method draws.
type Proposal struct {
	Mean []float64 `json:"mean"`
	SD   []float64 `json:"sd"`
}

// Draw samples a point.
func (p Proposal) Draw(rand *num.Rand) []float64 {
	point := make([]float64, len(p.Mean))
	for i := range point {
		point[i] = p.Mean[i] + float64(p.SD[i]*rand.Normal())
	}
	return point
}

// Refit moves the proposal a share of the way to the elites' mean and population sd, and floors the sd.
func (p Proposal) Refit(elites [][]float64, smoothing, floor float64) {
	n := float64(len(elites))
	for i := range p.Mean {
		var mean, variance float64
		for _, elite := range elites {
			mean += elite[i] / n
		}
		for _, elite := range elites {
			variance += (elite[i] - mean) * (elite[i] - mean) / n
		}
		p.Mean[i] += float64(smoothing * (mean - p.Mean[i]))
		p.SD[i] = max(floor, p.SD[i]+float64(smoothing*(math.Sqrt(variance)-p.SD[i])))
	}
}

// search is the cross-entropy method (de Boer et al. 2005, doi 10.1007/s10479-005-5724-z). A generation
// is a race in heats, in which all who are left play the same fresh courses.
type search struct {
	Proposal  Proposal  `json:"proposal"`
	Champion  []float64 `json:"champion"`
	Contender []float64 `json:"contender"`
	Heat      int       `json:"heat"`
	// Racing lists the candidates still in the race, once a heat has been run, and Totals their fitness.
	Racing []int     `json:"racing"`
	Totals []float64 `json:"totals"`

	// points are the population, and placed their readouts' parameters.
	points [][]float64
	placed []job.Packed
}

func newSearch(s SearchSettings, start []float64) *search {
	proposal := Proposal{make([]float64, len(start)), slices.Repeat([]float64{s.SigmaInit}, len(start))}
	return &search{Proposal: proposal, Champion: slices.Clone(start), Contender: start}
}

type heatResult struct {
	Fitness   []float64 `json:"fitness"`
	Decisions int       `json:"decisions"`
}

var heat = job.Define("fly.heat", func(batch play.Batch) (heatResult, error) {
	outcomes, err := play.Play(batch, nil)
	result := heatResult{Fitness: make([]float64, len(batch.Candidates))}
	for i, outcome := range outcomes {
		result.Fitness[i%len(batch.Candidates)] += outcome.Fitness
		result.Decisions += outcome.Steps
	}
	return result, err
})

// population is the champion and then the samples. It follows from the seed, so it is not saved.
func (s *search) population(r *Run) [][]float64 {
	if s.points == nil {
		rand := num.NewRand(r.settings.Seed, candidateStream, r.Round)
		for s.points = append(s.points, s.Champion); len(s.points) < r.settings.Search.Candidates; {
			point := s.Proposal.Draw(&rand)
			if drawn := len(s.points); r.settings.Search.Mirrored && drawn%2 == 0 {
				floats.SubTo(point, floats.ScaleTo(point, 2, s.Proposal.Mean), s.points[drawn-1])
			}
			s.points = append(s.points, point)
		}
		s.placed = s.placed[:0]
		for _, point := range s.points {
			s.placed = append(s.placed, r.Basis.Place(r.Origin, point).Params)
		}
	}
	return s.points
}

func (s *search) jobs(r *Run, width int) (jobs []job.Job) {
	settings, points := r.settings.Search, s.population(r)
	if s.Heat == 0 {
		s.Racing, s.Totals = play.Courses(0, len(points)), make([]float64, len(points))
	}
	// Each heat has twice the courses of the one before, as it has half the candidates.
	played := func(heats int) int {
		return heats + (settings.CoursesPerGeneration-settings.Heats)*(1<<heats-1)/(1<<settings.Heats-1)
	}
	courses := r.trainingCourses(courseStream, settings.CoursesPerGeneration)[played(s.Heat):played(s.Heat+1)]
	player := r.player(s.Champion, r.settings.Temperature)
	for _, group := range job.Split(s.Racing, width, max(1, jobCourses/len(courses))) {
		batch := play.Batch{Player: player, Courses: courses}
		for _, candidate := range group {
			batch.Candidates = append(batch.Candidates, s.placed[candidate])
		}
		jobs = append(jobs, heat.Job(batch))
	}
	return jobs
}

func (s *search) merge(r *Run, results []any) (decisions int, advanced bool) {
	settings, rest := r.settings.Search, s.Racing
	for _, result := range results {
		decisions += heat.Result(result).Decisions
		for _, fitness := range heat.Result(result).Fitness {
			s.Totals[rest[0]] += fitness
			rest = rest[1:]
		}
	}
	slices.SortStableFunc(s.Racing, func(a, b int) int { return cmp.Compare(s.Totals[b], s.Totals[a]) })
	if s.Heat++; s.Heat < settings.Heats {
		s.Racing = s.Racing[:max(settings.Elites, len(s.Racing)/2)]
		return decisions, false
	}
	var elites [][]float64
	for _, candidate := range s.Racing[:settings.Elites] {
		elites = append(elites, s.population(r)[candidate])
	}
	s.Proposal.Refit(elites, settings.Smoothing, settings.SigmaFloor)
	if s.Contender = elites[0]; settings.ValidateMean {
		s.Contender = slices.Clone(s.Proposal.Mean)
	}
	s.Heat, s.Racing, s.Totals, s.points = 0, nil, nil, nil
	return decisions, true
}

func (s *search) contender() []float64 { return s.Contender }
func (s *search) crown()               { s.Champion = s.Contender }

// Proposal is where a cross-entropy run now searches, in the coordinates of its basis.
func (r *Run) Proposal() Proposal { return r.Learner.(*search).Proposal }
