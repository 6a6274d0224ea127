package teacher

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// Imitate names imitation.
const Imitate = "imitate"

const imitationRidge = 1e-5

func init() {
	preset := map[string]string{
		"decisions": "50000", "ridge": fmt.Sprint(imitationRidge), "validateEvery": "1", "validationCourses": "64",
	}
	Register(Imitate, Method{
		Words: "imitation of an expert",
		New:   newImitation, Presets: map[string]map[string]string{Improved: preset},
		Check: func(s *Settings) error {
			switch spec := s.Task.Game.Spec(); {
			case spec.Expert == "":
				return fmt.Errorf("%s has no expert to imitate: use the method %s or %s", spec.Title, PG, CEM)
			case s.Recipe != Improved:
				return fmt.Errorf("imitation has no %s recipe, since Fly Maze did not use it", s.Recipe)
			}
			return nil
		},
	})
}

// ImitationSettings are imitation's own.
type ImitationSettings struct {
	CoursesPerFit int     `json:"coursesPerFit" default:"8" range:"1,4096" unit:"courses" label:"First batch" help:"courses that the learner plays before its first fit to the expert's advice; each later batch is half as large again"`
	FitSteps      int     `json:"fitSteps" default:"16" range:"1,10000" label:"Steps a fit" help:"steps of L-BFGS in each fit"`
	Focus         float64 `json:"focus" default:"0.5" range:"0,0.99" step:"0.05" label:"Focus" help:"share of states, those in which the expert's choice is closest, that are thinned out before a fit; 0 keeps all"`
	SessionLength int     `json:"sessionLength" default:"100000" range:"1,2000000" unit:"decisions" label:"Session" help:"decisions whose states are fitted together; a longer run averages its sessions' readouts"`
}

// IsZero is whether they are the defaults, which JSON leaves out.
func (s ImitationSettings) IsZero() bool { return s == setting.Defaults[ImitationSettings]() }

// imitation is DAgger: the learner plays, the game's expert labels every state that it met, and a softmax regression on
// the states so far gives the next learner. An expert is far more help than a score, as it tells the right move at
// every step.
//
// The states are too many to pass between jobs or to save, so a whole session of playing and fitting is one job.
type imitation struct {
	Point []float64 `json:"point"`
}

func newImitation(t *Trainer, start []float64) Teacher {
	t.BreakSymmetry(start)
	return &imitation{start}
}

func (m *imitation) Contender() []float64 { return m.Point }

func (m *imitation) Jobs(t *Trainer, _ int) []job.Job {
	s := t.Settings
	left := max(1, s.Decisions-t.Decisions)
	sessions := (left + s.Imitation.SessionLength - 1) / s.Imitation.SessionLength
	return []job.Job{imitate.Job(session{
		Player: t.Player(m.Point, s.Temperature), Settings: s.Imitation, Whiten: s.Whiten, Ridge: s.Ridge,
		Decisions: left / sessions, Rand: num.NewRand(s.Seed, courseStream, t.Round),
	})}
}

func (m *imitation) Merge(t *Trainer, results []any) (decisions int, advanced bool) {
	result := imitate.Result(results[0])
	for i, value := range result.Params {
		m.Point[i] += (float64(value) - float64(t.Origin.Params[i]) - m.Point[i]) / float64(t.Round+1)
	}
	return result.Decisions, true
}

// firstSession is the imitation that comes before another method. It has imitation's defaults, since the run's settings
// are that method's.
func (t *Trainer) firstSession() job.Job {
	start := make([]float64, len(t.Origin.Params))
	if t.Parent == "" {
		t.scatterHidden(start)
	}
	return imitate.Job(session{
		Player: t.Player(start, 1), Settings: setting.Defaults[ImitationSettings](),
		Whiten: true, Ridge: imitationRidge,
		Decisions: t.Settings.ImitateFirst, Rand: num.NewRand(t.Settings.Seed, firstSessionStream),
	})
}

type session struct {
	Player    play.Player       `json:"player"`
	Settings  ImitationSettings `json:"settings"`
	Whiten    bool              `json:"whiten"`
	Ridge     float64           `json:"ridge"`
	Decisions int               `json:"decisions"`
	Rand      num.Rand          `json:"rand"`
}

type sessionResult struct {
	Params    job.Packed `json:"params"`
	Decisions int        `json:"decisions"`
}

var imitate = job.Define("imitate.session", func(s session) (sessionResult, error) {
	shape := s.Player.Readout.Shape
	labels := labeller{moments: newMoments(shape.Inputs), samples: newSamples(shape), focus: s.Settings.Focus}
	decisions := 0
	for count := s.Settings.CoursesPerFit; decisions < s.Decisions; {
		played, err := labels.play(play.Batch{Player: s.Player, Courses: drawCourses(&s.Rand, count)})
		var basis Basis
		if err == nil && s.Whiten {
			basis, err = labels.whiten(s.Ridge)
		}
		if err != nil {
			return sessionResult{}, err
		}
		s.Player.Readout = labels.samples.fit(s.Player.Readout, basis, s.Settings.FitSteps)
		// Batches grow, so that all the fits together cost a few times the last, which is cut to about what is left.
		decisions += played
		count = min(count+(count+1)/2, 1+count*(s.Decisions-decisions)/played)
	}
	return sessionResult{s.Player.Readout.Params, decisions}, nil
})
