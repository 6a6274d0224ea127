package checkpoint

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/num"
)

// Training records where a checkpoint came from. It does not affect play.
type Training struct {
	// Method names the teacher.
	Method string `json:"method"`
	// Imported is set for a readout that Fly Maze trained.
	Imported bool `json:"imported,omitempty"`
	// Revision is the model revision under which it was trained.
	Revision int `json:"modelRevision"`
	// Settings are the trainer's, as --set would give them.
	Settings map[string]string `json:"settings,omitempty"`
	// Parent is the parameter digest of the readout that training continued from.
	Parent string `json:"parent,omitempty"`
	// Decisions counts those played to learn, without validation.
	Decisions int `json:"decisions"`
	// Champion is the validation that chose these parameters, and Curve is every validation.
	Champion Validation   `json:"champion"`
	Curve    []Validation `json:"curve,omitempty"`
}

// A Validation is how some parameters did on the validation courses.
type Validation struct {
	// Round counts the teacher's updates, generations or sessions.
	Round     int     `json:"round"`
	Decisions int     `json:"decisions"`
	Fitness   float64 `json:"fitness"`
	// The maze reports Cleared, a share of the courses from 0 to 1, and Pellets, a mean. Any other game reports the
	// mean of its Score.
	Cleared *float64 `json:"cleared,omitempty"`
	Pellets *float64 `json:"pellets,omitempty"`
	Score   *float64 `json:"score,omitempty"`
}

// Validate sums up the validation courses of a game.
func Validate(settings game.Settings, outcomes []game.Outcome) Validation {
	all := game.Sum(outcomes)
	if _, isMaze := settings.(mazegame.Settings); !isMaze {
		return Validation{Fitness: all.MeanFitness, Score: new(num.Round(all.Means[0]))}
	}
	maze := mazegame.Sum(outcomes)
	return Validation{
		Fitness: all.MeanFitness, Cleared: new(num.Round(maze.ClearRate())), Pellets: new(num.Round(maze.MeanPellets)),
	}
}

// Headline is the game's score, its first measure, in that measure's unit. It is 0 if the file reports none.
func (v Validation) Headline() float64 {
	switch {
	case v.Score != nil:
		return *v.Score
	case v.Cleared != nil:
		return 100 * *v.Cleared
	}
	return 0
}

// Beats is the champion rule: only a strictly better mean fitness takes the title.
func (v Validation) Beats(champion Validation) bool { return v.Fitness > champion.Fitness }

// Champions gives the champion after each validation of the curve.
func (t Training) Champions() []Validation {
	champions := make([]Validation, len(t.Curve))
	for i, tried := range t.Curve {
		if champions[i] = tried; i > 0 && !tried.Beats(champions[i-1]) {
			champions[i] = champions[i-1]
		}
	}
	return champions
}
