package teacher

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// CEM names the cross-entropy method.
const CEM = "cem"

func init() {
	Register(CEM, Method{
		Words: "the cross-entropy method",
		New:   newSearch, Calibrates: true, Rounds: func(l *Learning) int { return l.Search.Generations },
		Presets: map[string]map[string]string{
			Improved: {"ridge": "0.001", "validateEvery": "4", "temperature": "0.3"},
			Plain: {
				"whiten": "false", "hidden": "12", "initialChampionSigma": "0.7", "temperature": "1",
				"validateEvery": "1", "validationCourses": "32", "validationTemperature": "1",
				"generations": "400", "candidates": "64", "elites": "8", "coursesPerGeneration": "24", "heats": "1",
				"sigmaInit": "0.8", "sigmaFloor": "0.07", "smoothing": "0.7",
				"mirrored": "false", "validateMean": "false",
			},
		},
		Check: func(s *Settings) error {
			switch search := s.Search; {
			case search.Elites > search.Candidates:
				return errors.New("elites cannot outnumber candidates")
			case search.Heats > search.CoursesPerGeneration:
				return errors.New("heats cannot outnumber coursesPerGeneration")
			}
			return nil
		},
	})
}

// SearchSettings are the cross-entropy method's own.
type SearchSettings struct {
	Generations          int     `json:"generations" default:"0" range:"0,100000000" label:"Generations" help:"stop after so many generations; 0 leaves it to the budget"`
	Candidates           int     `json:"candidates" default:"96" range:"2,2048" label:"Candidates" help:"readouts tried in each generation, the champion among them"`
	Elites               int     `json:"elites" default:"16" range:"1,2048" label:"Elites" help:"the best candidates, toward which the search moves"`
	CoursesPerGeneration int     `json:"coursesPerGeneration" default:"7" range:"1,512" label:"Courses a generation" help:"courses played by a candidate that stays in the race"`
	Heats                int     `json:"heats" default:"3" range:"1,8" label:"Heats" help:"parts into which those courses are split; the worse half drops out after each"`
	SigmaInit            float64 `json:"sigmaInit" default:"0.5" range:"0,100" step:"0.05" label:"First spread" help:"spread of the first generation"`
	SigmaFloor           float64 `json:"sigmaFloor" default:"0.3" range:"0,100" step:"0.01" label:"Least spread" help:"spread below which the search never narrows"`
	Smoothing            float64 `json:"smoothing" default:"0.7" range:"0,1" step:"0.05" label:"Smoothing" help:"share of the way to the elites that the search moves"`
	Mirrored             bool    `json:"mirrored" default:"true" label:"Mirrored samples" help:"draw candidates in opposite pairs about the mean, so that chance moves the search less"`
	ValidateMean         bool    `json:"validateMean" default:"true" label:"Validate the mean" help:"put the centre of the search up for champion, rather than the generation's best"`
}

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
	Proposal Proposal  `json:"proposal"`
	Champion []float64 `json:"champion"`
	// Next is the point that will be put up for champion.
	Next []float64 `json:"contender"`
	Heat int       `json:"heat"`
	// Racing lists the candidates still in the race, once a heat has been run, and Totals their fitness.
	Racing []int     `json:"racing"`
	Totals []float64 `json:"totals"`

	// points are the population, and placed their readouts' parameters.
	points [][]float64
	placed []job.Packed
}

func newSearch(t *Trainer, start []float64) Teacher {
	proposal := Proposal{make([]float64, len(start)), slices.Repeat([]float64{t.Settings.Search.SigmaInit}, len(start))}
	return &search{Proposal: proposal, Champion: slices.Clone(start), Next: start}
}

type heatResult struct {
	Fitness   []float64 `json:"fitness"`
	Decisions int       `json:"decisions"`
}

var heat = job.Define("cem.heat", func(batch play.Batch) (heatResult, error) {
	outcomes, err := play.Play(batch, nil)
	result := heatResult{Fitness: make([]float64, len(batch.Candidates))}
	for i, outcome := range outcomes {
		result.Fitness[i%len(batch.Candidates)] += outcome.Fitness
		result.Decisions += outcome.Steps
	}
	return result, err
})

// population is the champion and then the samples. It follows from the seed, so it is not saved.
func (s *search) population(t *Trainer) [][]float64 {
	if s.points == nil {
		rand := num.NewRand(t.Settings.Seed, candidateStream, t.Round)
		for s.points = append(s.points, s.Champion); len(s.points) < t.Settings.Search.Candidates; {
			point := s.Proposal.Draw(&rand)
			if drawn := len(s.points); t.Settings.Search.Mirrored && drawn%2 == 0 {
				floats.SubTo(point, floats.ScaleTo(point, 2, s.Proposal.Mean), s.points[drawn-1])
			}
			s.points = append(s.points, point)
		}
		s.placed = s.placed[:0]
		for _, point := range s.points {
			s.placed = append(s.placed, t.Basis.Place(t.Origin, point).Params)
		}
	}
	return s.points
}

func (s *search) Jobs(t *Trainer, threads int) (jobs []job.Job) {
	settings, points := t.Settings.Search, s.population(t)
	if s.Heat == 0 {
		s.Racing, s.Totals = play.Courses(0, len(points)), make([]float64, len(points))
	}
	// Each heat has twice the courses of the one before, as it has half the candidates.
	played := func(heats int) int {
		return heats + (settings.CoursesPerGeneration-settings.Heats)*(1<<heats-1)/(1<<settings.Heats-1)
	}
	courses := t.Courses(settings.CoursesPerGeneration)[played(s.Heat):played(s.Heat+1)]
	player := t.Player(s.Champion, t.Settings.Temperature)
	for _, group := range job.Split(s.Racing, threads, max(1, jobCourses/len(courses))) {
		batch := play.Batch{Player: player, Courses: courses}
		for _, candidate := range group {
			batch.Candidates = append(batch.Candidates, s.placed[candidate])
		}
		jobs = append(jobs, heat.Job(batch))
	}
	return jobs
}

func (s *search) Merge(t *Trainer, results []any) (decisions int, advanced bool) {
	settings, rest := t.Settings.Search, s.Racing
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
		elites = append(elites, s.population(t)[candidate])
	}
	s.Proposal.Refit(elites, settings.Smoothing, settings.SigmaFloor)
	if s.Next = elites[0]; settings.ValidateMean {
		s.Next = slices.Clone(s.Proposal.Mean)
	}
	s.Heat, s.Racing, s.Totals, s.points = 0, nil, nil, nil
	return decisions, true
}

func (s *search) Contender() []float64 { return s.Next }
func (s *search) Won()                 { s.Champion = s.Next }

// Proposal is where a cross-entropy run now searches, in the coordinates of its basis.
func (t *Trainer) Proposal() Proposal { return t.Teacher.(*search).Proposal }
