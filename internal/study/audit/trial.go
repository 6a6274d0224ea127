package audit

import (
	"errors"
	"slices"
	"strconv"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/teacher"
)

// Default budgets, in decisions. A teacher that has only rewards to go by gets its usual budget, up to this.
const (
	imitationDecisions = 25_000
	mostDecisions      = 500_000
)

const (
	gainMeasure = "gain"
	// testJobCourses keeps a job on a graph of the larva's size to about a second.
	testJobCourses = 192
)

// Drawn names the settings that each trial draws for itself, and that therefore cannot be given.
var Drawn = []string{"wiring", "wiringSeed", "senseSeed", "readoutSeed"}

func imitates(training teacher.Settings) bool { return training.Method == teacher.Imitate }

// configure gives the settings that all of a request's trials share.
func (s Spec) configure(request study.Request) (trial Trial, training teacher.Settings, err error) {
	trial, values := setting.Defaults[Trial](), map[string]string{"method": teacher.Imitate}
	if s.Game.Spec().Expert == "" {
		values["method"] = teacher.PG
	}
	for name, text := range request.Set {
		if _, err := setting.Find(trial, name); err != nil {
			values[name] = text
		} else if err := setting.Set(&trial, name, text); err != nil {
			return trial, training, err
		}
	}
	if training, err = teacher.Configure(play.NewTask(s.Game, request.Circuit), nil, values); err != nil {
		return trial, training, err
	}
	if _, given := values["gain"]; given {
		if _, both := request.Set["gains"]; both {
			return trial, training, errors.New("give gain or gains, not both")
		}
		trial.Gains = []float64{training.Task.Assumptions.Gain}
	}
	if _, given := values["decisions"]; !given {
		if training.Decisions = min(training.Decisions, mostDecisions); imitates(training) {
			training.Decisions = imitationDecisions
		}
	}
	trial.Courses, training.Decisions = request.Scaled(trial.Courses), request.Scaled(training.Decisions)
	training.ValidationCourses = min(training.ValidationCourses, request.Scaled(training.ValidationCourses))
	return trial, training, nil
}

// Training gives the settings by which one replicate trains one kind of wiring, before its gain is chosen.
func (s Spec) Training(request study.Request, wiring string, seed int) (Trial, teacher.Settings, error) {
	trial, training, err := s.configure(request)
	training.Seed = seed
	if err == nil {
		err = setting.Apply(&training, drawn(wiring, seed))
	}
	if wiring == graph.None {
		trial.Gains = trial.Gains[:1] // there is nothing for a gain to act on
	}
	return trial, training, err
}

func drawn(wiring string, seed int) map[string]string {
	values := map[string]string{}
	for _, name := range Drawn {
		values[name] = strconv.Itoa(seed)
	}
	values["wiring"] = wiring
	return values
}

// A trial trains a readout at each gain, and tests the one that validates best.
type trial struct {
	trainers []*teacher.Trainer
	courses  []int
	chosen   *teacher.Trainer
	// tests are keyed by controller. Beside the measured graph, random play and the expert are tested too.
	tests map[string]*job.List[play.Batch, []game.Outcome]
}

func (s Spec) start(request study.Request, wiring string, seed int) (study.Trial, error) {
	settings, training, err := s.Training(request, wiring, seed)
	if err != nil {
		return study.Trial{}, err
	}
	t := &trial{courses: study.HeldOutBlock(seed, settings.Courses)}
	var stages []job.Stage
	for _, gain := range settings.Gains {
		training.Task.Assumptions.Gain = gain
		trainer, err := teacher.NewTrainer(training, nil)
		if err != nil {
			return study.Trial{}, err
		}
		t.trainers, stages = append(t.trainers, trainer), append(stages, trainer)
	}
	stage := job.Sequence(func() (job.Stage, error) { return job.Together(stages...), nil }, t.test)
	return study.Trial{Stage: stage, Outcome: t.outcome}.With(drawn(wiring, seed)), nil
}

func (t *trial) test() (job.Stage, error) {
	t.chosen = teacher.Best(t.trainers)
	champion, controllers := t.chosen.Champion(), []string{play.Trained}
	if champion.Task.Wiring.Kind == graph.Intact {
		if controllers = append(controllers, play.Random); champion.Task.Game.Spec().Expert != "" {
			controllers = append(controllers, play.Expert)
		}
	}
	t.tests = map[string]*job.List[play.Batch, []game.Outcome]{}
	parts := job.Split(t.courses, 1, testJobCourses)
	var stages []job.Stage
	for _, controller := range controllers {
		player, err := champion.Player(play.Playing(controller))
		if err != nil {
			return nil, err
		}
		t.tests[controller] = job.NewList(play.Playout, len(parts), func(i int) play.Batch {
			return play.Batch{Player: player, Courses: parts[i]}
		})
		stages = append(stages, t.tests[controller])
	}
	return job.Together(stages...), nil
}

func (t *trial) outcome() study.Outcome {
	task, values := t.chosen.Settings.Task, map[string]float64{}
	means := func(controller string) []float64 {
		return game.Sum(slices.Concat(t.tests[controller].Results...)).Means
	}
	for i, mean := range means(play.Trained) {
		values[task.Game.Spec().Measures[i].Name] = mean
	}
	if task.Wiring.Kind != graph.None {
		values[gainMeasure] = task.Assumptions.Gain
	}
	for controller, measure := range map[string]string{play.Random: study.Chance, play.Expert: study.Best} {
		if t.tests[controller] != nil {
			values[measure] = means(controller)[0]
		}
	}
	if bounded, is := task.Game.(game.Bounded); is && t.tests[play.Random] != nil && t.tests[play.Expert] == nil {
		if _, high, known := bounded.ScoreRange(); known {
			values[study.Best] = high
		}
	}
	return study.Outcome{Values: values}
}
