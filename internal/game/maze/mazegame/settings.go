// Package mazegame is the maze as a brain meets it: the rules of package maze, seen through package senses, with an
// objective, an expert, a critic and some baselines.
//
//   - [Settings] implements game.Settings; [Defaults] are the usual ones.
//   - To look at a course in play, use [Board] and [Observation]; to read outcomes, [ResultOf] and [Sum].
package mazegame

import (
	"fmt"
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

func init() { game.Register(Defaults()) }

// Settings are all that the maze is played under.
type Settings struct {
	Rules     maze.Rules      `json:"rules"`
	Senses    senses.Settings `json:"senses"`
	Objective Objective       `json:"objective"`
}

// Defaults are the usual settings.
func Defaults() Settings { return setting.Defaults[Settings]() }

// Of returns a game's settings as the maze's, or says that it is another game.
func Of(settings game.Settings) (Settings, error) {
	s, isMaze := settings.(Settings)
	if !isMaze {
		return s, fmt.Errorf("it plays %s, and only the maze is played here", settings.Spec().Title)
	}
	return s, nil
}

// An Objective prices a course for training. It is not the game's score.
type Objective struct {
	Pellet    float64 `json:"pellet" default:"10" range:"-1e6,1e6" step:"1" label:"Pellet reward" help:"reward for each pellet"`
	Ghost     float64 `json:"ghost" default:"200" range:"-1e6,1e6" step:"10" label:"Ghost reward" help:"reward for each ghost eaten"`
	Clear     float64 `json:"clear" default:"3000" range:"-1e6,1e6" step:"100" label:"Clear reward" help:"reward for clearing the maze"`
	TimeSaved float64 `json:"timeSaved" default:"2" range:"-1e6,1e6" step:"0.5" label:"Speed reward" help:"reward on a clear for each tick short of the time limit"`
	PerStep   float64 `json:"perStep" default:"0.1" range:"-1e6,1e6" step:"0.1" label:"Tick reward" help:"reward for each tick played"`
	Caught    float64 `json:"caught" default:"500" range:"-1e6,1e6" step:"100" label:"Capture penalty" help:"penalty for being caught"`
}

// Fitness is what a course has earned so far.
func (o *Objective) Fitness(g *maze.Game) float64 {
	fitness := o.Pellet*float64(g.PelletsEaten) + o.Ghost*float64(g.GhostsEaten) + o.PerStep*float64(g.Tick)
	switch g.Status {
	case maze.Cleared:
		return fitness + o.Clear + o.TimeSaved*float64(g.Rules.MaxSteps-g.Tick)
	case maze.Caught:
		return fitness - o.Caught
	}
	return fitness
}

// Spec implements game.Settings.
func (s Settings) Spec() game.Spec {
	o := s.Objective
	spec := game.Spec{
		Name: game.Default, Title: "the maze", Channels: graph.SenseNames, Actions: graph.Channels, Measures: measures,
		RewardScale: max(math.Abs(o.Pellet), math.Abs(o.Ghost), math.Abs(o.Clear), math.Abs(o.Caught),
			math.Abs(o.PerStep), math.Abs(o.TimeSaved)*float64(s.Rules.MaxSteps)),
		Expert: aboutTheExpert, Situations: situations, Scripts: scripts,
	}
	if s.Senses.Escape() == senses.EscapeNone {
		spec.Unused = escapeChannels
	} else {
		spec.Bypass = escapeChannels
	}
	return spec
}

var escapeChannels = graph.InEachDirection("escape")

// Check implements game.Settings.
func (s Settings) Check() error {
	if err := s.Rules.Check(); err != nil {
		return err
	}
	return s.Senses.Check()
}

// Tuning implements game.Tuned.
func (s Settings) Tuning(method, recipe string) map[string]string {
	switch {
	case recipe != "improved":
	case method == "cem":
		// Pellets alone rank candidates with far less noise than a rare, large reward for a clear.
		return map[string]string{"ghost": "0", "clear": "0", "timeSaved": "0", "perStep": "0", "caught": "0"}
	case method == "pg" && s.Senses.Set == senses.Classic:
		// Classic threat says nothing of distance, so a short horizon and a costly capture make a fly too timid to eat.
		return map[string]string{"discount": "0.997"}
	case method == "pg":
		return map[string]string{"caught": "1000"}
	}
	return nil
}

// WithPathway gives a game whose escape inputs come through a pathway that pathway, unless it already names one. Any
// other game is returned as it is.
func WithPathway(settings game.Settings, pathway senses.Pathway) game.Settings {
	s, isMaze := settings.(Settings)
	if !isMaze || s.Senses.EscapeChannels != senses.EscapePathway || s.Senses.Pathway.Digest() != "" {
		return settings
	}
	s.Senses.Pathway = pathway
	return s
}
