// Package external plays a game that runs in another program, over the protocol of docs/games.md.
//
//   - To start a program, use [Start]; to play it, [Program.Settings]; and when all is played, [Program.Close].
//   - A [Declaration] is what the program says of its game, and is all that a checkpoint keeps of it.
//
// Only [Start] takes a command. Settings that were read from a file have no program, and refuse to be played.
package external

import (
	"cmp"
	"fmt"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
)

const (
	// Name is what files call every external game.
	Name = "external"
	// Prefix comes before a command in --game.
	Prefix = "exec:"
)

func init() { game.Register(setting.Defaults[Settings]()) }

// Settings implement [game.Settings].
type Settings struct {
	Declaration Declaration `json:"rules"`
	// Limits change no result, so files leave them out.
	Limits Limits `json:"-"`

	program *Program
}

// Limits say when a program is taken to be stuck.
type Limits struct {
	Timeout       float64 `json:"gameTimeout" default:"30" range:"0,86400" unit:"s" label:"Timeout" help:"how long an exec: game may take to start or to reply; 0 for no limit"`
	LongestCourse int     `json:"longestCourse" default:"10000" range:"0,100000000" unit:"ticks" label:"Longest course" help:"an exec: game that has not ended a course by then is an error; 0 for no limit"`
}

// Spec implements [game.Settings].
func (s Settings) Spec() game.Spec {
	d := s.Declaration
	spec := game.Spec{
		Name: Name, Title: cmp.Or(d.Name, "an external game"), Actions: d.Actions, Expert: d.Expert,
		Measures: []game.Measure{{Name: "return", Label: "Return"}}, RewardScale: d.rewardScale(),
	}
	for _, observation := range d.Observations {
		spec.Channels = append(spec.Channels, observation.Name)
	}
	return spec
}

// ScoreRange implements [game.Bounded].
func (s Settings) ScoreRange() (low, high float64, known bool) {
	if score := s.Declaration.Score; score != nil {
		return *score.Low, *score.High, true
	}
	return 0, 0, false
}

// Check implements [game.Settings].
func (s Settings) Check() error { return s.Declaration.check() }

// Open implements [game.Settings]. The lanes have one of the program's processes to themselves until they are closed.
func (s Settings) Open(lanes int) (game.Lanes, error) {
	if s.program == nil {
		return game.Lanes{}, s.NeedsCommand()
	}
	return s.program.open(lanes, s.Limits)
}

// NeedsCommand is the error for playing settings that have no program.
func (s Settings) NeedsCommand() error {
	return fmt.Errorf("%s runs in a program of its own: name that on lab's command line, as --game %sCOMMAND",
		s.Spec().Title, Prefix)
}

// Tuning implements [game.Tuned]. A tick in another program is slow, so the budget is smaller. With no situations a
// critic is only a constant, so moves are judged by the rewards that follow them, far ahead.
func (Settings) Tuning(method, recipe string) map[string]string {
	if method != "pg" || recipe != "improved" {
		return nil
	}
	return map[string]string{
		"decisions": "500000", "episodesPerUpdate": "32", "validateEvery": "8", "validationCourses": "64",
	}
}
