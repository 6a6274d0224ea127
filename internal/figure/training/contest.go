package training

import (
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/figure/flyfig"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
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
	Checkpoint api.Bytes `json:"checkpoint"`
	Controller string    `json:"controller"`
	// Silence names what to lesion, as in [play.Options].
	Silence string `json:"silence,omitempty"`
}

// A contestScore gives the percentage of courses cleared, with its 95% Wilson interval.
type contestScore struct {
	Cleared  float64        `json:"cleared"`
	Interval [2]float64     `json:"interval"`
	Tally    mazegame.Tally `json:"tally"`
}

type contestOutcome struct {
	Scores     [2]contestScore     `json:"scores"`
	Comparison flystudy.Comparison `json:"comparison"`
	// ChangedRules words each rule of the one game that both played, where it is not the standard maze's.
	ChangedRules []string `json:"changedRules"`
}

func init() { api.ExportRun("training.contest", startContest) }

// startContest's view is nil until both have played every course.
func startContest(args contest) (running api.Running[*contestOutcome], err error) {
	courses := play.HeldOut(args.Courses)
	if args.Validation {
		courses.From = game.FirstValidation
	}
	var players [2]play.Player
	for i, entrant := range args.Players {
		if players[i], err = entrant.player(); err != nil {
			return running, err
		}
	}
	changed, err := play.OneGame(&players[0].Task, &players[1].Task)
	if err != nil {
		return running, err
	}
	var plays [2]*play.Evaluation
	for i, player := range players {
		if plays[i], err = play.NewEvaluation(player, courses); err != nil {
			return running, err
		}
	}
	running.Stage = job.Sequence(
		func() (job.Stage, error) { return plays[0], nil },
		func() (job.Stage, error) { return plays[1], nil },
	)
	running.View = func() (outcome *contestOutcome, _ error) {
		if a, b := plays[0].Outcomes, plays[1].Outcomes; len(b) == courses.Courses {
			scores := [2]contestScore{scoreContender(a), scoreContender(b)}
			outcome = &contestOutcome{scores, flystudy.Compare(a, b), inWords(changed)}
		}
		return outcome, nil
	}
	return running, nil
}

// inWords gives each setting's label and value, in the order of their controls.
func inWords(texts map[string]string) []string {
	words := []string{}
	for _, s := range setting.Declared(runSettings{}) {
		if text, given := texts[s.Name]; given {
			words = append(words, strings.TrimSpace(s.Label+" "+strings.ReplaceAll(text, ",", ", ")+" "+s.Unit))
		}
	}
	return words
}

func (c contender) player() (play.Player, error) {
	checkpoint, err := flyfig.Open(c.Checkpoint)
	if err != nil {
		return play.Player{}, err
	}
	options := play.Playing(c.Controller)
	options.Silence = c.Silence
	return checkpoint.Player(options)
}

func scoreContender(outcomes []game.Outcome) contestScore {
	tally := mazegame.Sum(outcomes)
	low, high := study.Wilson(tally.Cleared, tally.Courses)
	interval := [2]float64{num.Round(100 * low), num.Round(100 * high)}
	return contestScore{num.Round(100 * tally.ClearRate()), interval, tally}
}
