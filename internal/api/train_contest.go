package api

import (
	"reflect"

	"github.com/small-brains/small-brains/internal/fly/maze"
	"github.com/small-brains/small-brains/internal/fly/readout"
	"github.com/small-brains/small-brains/internal/fly/rollout"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flystudy"
)

// A contest has two players play the same courses.
type contest struct {
	Players [2]contender `json:"players"`
	Courses int          `json:"courses"`
	// Validation takes the courses on which champions are chosen, in place of held-out ones.
	Validation bool `json:"validation,omitempty"`
}

// A contender is a checkpoint's readout, or a baseline playing by its rules.
type contender struct {
	Checkpoint Bytes  `json:"checkpoint"`
	Controller string `json:"controller"`
	// Silence names what to lesion, as in [rollout.Options].
	Silence string `json:"silence,omitempty"`
}

// A contestScore gives the percentage of courses cleared, with its 95% Wilson interval.
type contestScore struct {
	Cleared  float64       `json:"cleared"`
	Interval [2]float64    `json:"interval"`
	Tally    rollout.Tally `json:"tally"`
}

type contestOutcome struct {
	Scores     [2]contestScore     `json:"scores"`
	Comparison flystudy.Comparison `json:"comparison"`
	SameRules  bool                `json:"sameRules"`
}

func init() { exportRun("training.contest", startContest) }

// startContest's view is nil until both have played every course.
func startContest(args contest) (running Running[*contestOutcome], err error) {
	courses := rollout.HeldOut(args.Courses)
	if args.Validation {
		courses.From = maze.FirstValidation
	}
	var players [2]rollout.Player
	var plays [2]*rollout.Evaluation
	for i, entrant := range args.Players {
		if players[i], err = entrant.player(); err != nil {
			return running, err
		}
		if plays[i], err = rollout.NewEvaluation(players[i], courses); err != nil {
			return running, err
		}
	}
	running.Stage = job.Sequence(
		func() (job.Stage, error) { return plays[0], nil },
		func() (job.Stage, error) { return plays[1], nil },
	)
	running.View = func() (outcome *contestOutcome, _ error) {
		if a, b := plays[0].Outcomes, plays[1].Outcomes; len(b) == courses.Courses {
			sameRules := reflect.DeepEqual(players[0].Task.Rules, players[1].Task.Rules)
			outcome = &contestOutcome{[2]contestScore{scoreContender(a), scoreContender(b)}, flystudy.Compare(a, b), sameRules}
		}
		return outcome, nil
	}
	return running, nil
}

func (c contender) player() (rollout.Player, error) {
	checkpoint, err := readout.Parse(c.Checkpoint, "")
	if err != nil {
		return rollout.Player{}, err
	}
	options := rollout.Playing(c.Controller)
	options.Silence = c.Silence
	return rollout.NewPlayer(checkpoint, options)
}

func scoreContender(outcomes []rollout.Outcome) contestScore {
	tally := rollout.Sum(outcomes)
	low, high := study.Wilson(tally.Cleared, tally.Courses)
	return contestScore{num.Round(100 * tally.ClearRate()), [2]float64{num.Round(100 * low), num.Round(100 * high)}, tally}
}
