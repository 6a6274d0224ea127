package match

import (
	"fmt"
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/public"
)

// An Opponent is a brain and the game that it plays. Both sides play under its rules.
type Opponent struct {
	Game        Game
	Name, About string
	setUp       func(*Match) error
}

// Open reads a checkpoint or a saved culture, or names its fault. Origin is a sentence on where it came
// from. The library and the pathway are as for [checkpoint.Parse].
func Open(name, origin string, data []byte, library job.Library, pathway senses.Pathway) (*Opponent, error) {
	file, err := jsonfile.Open(data, jsonfile.Checkpoint, jsonfile.FlyMaze, jsonfile.Culture)
	if err != nil {
		return nil, err
	}
	if file.Kind != jsonfile.Culture {
		fly, settings, err := checkpoint.ParseMaze(data, library, pathway)
		if err != nil {
			return nil, err
		}
		return flyOpponent(name, fmt.Sprintf("%s A fly with %s senses.", origin, settings.Senses.Set), fly)
	}
	grown, err := dish.Load(data)
	if err != nil {
		return nil, err
	}
	about := fmt.Sprintf("%s A culture that has played for %.1f minutes.", origin, grown.Totals.Minutes())
	return cultureOpponent(grown.Settings.Game, name, about, grown.File), nil
}

// Published lists the project's own brains: flies on the given circuit, or on the
// synthetic one if that has none, and cultures at three stages of practice.
func Published(circuit *graph.Graph) ([]*Opponent, error) {
	if circuit.Kind() == "custom" {
		circuit = graph.Synthetic()
	}
	var opponents []*Opponent
	for _, fly := range [...]struct{ senses, name, about string }{
		{"looming", "Fly, looming senses", "The article's fly. It senses a ghost growing as it nears."},
		{"classic", "Fly, classic senses", "It has the senses of Fly Maze, the original game."},
		{"lookahead", "Fly, lookahead senses", "Engineered help: its senses plan ten cells ahead."},
	} {
		published, err := public.Checkpoint(job.Refer(circuit), fly.senses)
		if err != nil {
			return nil, err
		}
		about := fmt.Sprintf("%s It runs on the %s circuit.", fly.about, circuit.Kind())
		opponent, err := flyOpponent(fly.name, about, published)
		if err != nil {
			return nil, err
		}
		opponents = append(opponents, opponent)
	}
	for game := range dishGames {
		for _, stage := range stages {
			about := stage.practice + ". It learns as it plays."
			saved := sync.OnceValue(func() *dish.File { return grow(game, stage.successes) })
			opponents = append(opponents, cultureOpponent(game, stage.name, about, saved))
		}
	}
	return opponents, nil
}

// cultureSeed grows the published cultures. In both games it improves from each stage to the next.
const cultureSeed = 1

// stages are the published cultures. Each practises for twenty minutes, or until so many kills or returns.
var stages = [...]struct {
	name, practice string
	successes      int
}{
	{"Culture, learning", "It has practised until it scored 50", 50},
	{"Culture, trained", "It has practised for twenty minutes", math.MaxInt},
	{"Culture, newborn", "It has never played before", 0},
}

func grow(game string, successes int) *dish.File {
	grown := dish.New(dish.Defaults(game), cultureSeed)
	for grown.Totals.Minutes() < 20 && grown.Totals.Successes < successes {
		grown.Tick()
	}
	return grown.File()
}
