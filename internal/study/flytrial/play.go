// Package flytrial holds what studies of the fly are made of: frozen flies on blocks of courses, and
// flies trained afresh.
package flytrial

import (
	"maps"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/public"
)

// The measures of play.
var (
	Cleared = study.Measure{Name: "cleared", Label: "Courses cleared", Unit: "%"}
	Pellets = study.Measure{Name: "pellets", Label: "Pellets eaten"}
	Steps   = study.Measure{Name: "steps", Label: "Ticks played"}
	Score   = study.Measure{Name: "score", Label: "Score"}
	Fitness = study.Measure{Name: "fitness", Label: "Fitness"}
)

// Values reports a tally under the measures of play.
func Values(t mazegame.Tally) map[string]float64 {
	return map[string]float64{
		Cleared.Name: 100 * t.ClearRate(), Pellets.Name: t.MeanPellets, Steps.Name: t.MeanSteps,
		Score.Name: t.MeanScore, Fitness.Name: t.MeanFitness,
	}
}

// Block is a seed's own run of held-out courses, of this size at full effort.
func Block(request study.Request, seed, size int) []int {
	return study.HeldOutBlock(seed, request.Scaled(size))
}

// Merged joins sets of settings; later ones win.
func Merged(sets ...map[string]string) map[string]string {
	merged := map[string]string{}
	for _, set := range sets {
		maps.Copy(merged, set)
	}
	return merged
}

// Published sets up the published fly for some senses, with the request's settings and then values.
func Published(request study.Request, senses string, values map[string]string) (play.Player, error) {
	fly, err := public.Checkpoint(request.Circuit, senses)
	if err != nil {
		return play.Player{}, err
	}
	return PlayerOf(request, fly, values)
}

// PlayerOf sets up a fly, with the request's settings and then values.
func PlayerOf(request study.Request, fly *checkpoint.Checkpoint, values map[string]string) (play.Player, error) {
	settings := struct {
		play.Options
		play.Task
	}{play.Playing(play.Trained), fly.Task}
	if err := request.Override(&settings); err != nil {
		return play.Player{}, err
	}
	if err := setting.Apply(&settings, values); err != nil {
		return play.Player{}, err
	}
	fly.Task = settings.Task
	return fly.Player(settings.Options)
}

// Playing is the trial in which a player plays some courses.
func Playing(player play.Player, courses []int) study.Trial {
	return study.Single(play.Playout, play.Batch{Player: player, Courses: courses},
		func(outcomes []game.Outcome) study.Outcome {
			return study.Outcome{Values: Values(mazegame.Sum(outcomes))}
		})
}

// Frozen starts trials in which a published fly plays a block of so many courses. A null model is
// drawn afresh for each block.
func Frozen(
	request study.Request, senses string, values map[string]string, size int,
) func(seed int) (study.Trial, error) {
	return WithPublished(request, senses, values, func(player play.Player, seed int) study.Trial {
		return Playing(player, Block(request, seed, size))
	})
}

// WithPublished starts trials of any kind on a published fly, which it reads only once.
func WithPublished(
	request study.Request, senses string, values map[string]string, trial func(play.Player, int) study.Trial,
) func(seed int) (study.Trial, error) {
	var player *play.Player
	return func(seed int) (study.Trial, error) {
		if player == nil {
			published, err := Published(request, senses, values)
			if err != nil {
				return study.Trial{}, err
			}
			player = &published
		}
		own := *player
		if own.Task.Wiring.IsNull() {
			own.Task.Wiring.Seed = seed
		}
		return trial(own, seed).With(values), nil
	}
}
