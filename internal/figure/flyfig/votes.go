package flyfig

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/toy/flytoy"
)

type votesSettings struct {
	Temperature float64   `json:"temperature" default:"1" range:"0,500" step:"0.05" label:"Temperature" help:"how much chance the lower scores get; the fly trains at 1 and plays at 0.1"`
	Course      int       `json:"course" default:"3100001" range:"1,1000000000" label:"Course" help:"the course from which the decision is taken"`
	Nudges      []float64 `json:"nudges" default:"0,0,0,0" range:"-1e12,1e12" label:"Nudges" help:"what has been added to the scores for up, right, down and left"`
}

type votesFork struct {
	Checkpoint api.Bytes `json:"checkpoint"`
	Course     int       `json:"course"`
}

// A votesDecision is a real decision: the fly's surroundings, and its scores less their mean, which
// changes no chance. They lie within ±Reach.
type votesDecision struct {
	Pixels api.Pixels     `json:"pixels"`
	Tick   int            `json:"tick"`
	Scores mazegame.Votes `json:"scores"`
	Reach  float64        `json:"reach"`
}

type votesCount struct {
	Scores   mazegame.Votes `json:"scores"`
	Settings votesSettings  `json:"settings"`
}

// forkSight is how many tiles are shown on each side of the fly.
const forkSight = 3

func init() {
	api.ExportSettings[votesSettings]("votes")
	api.Export("votes.decision", findDecision)
	api.Export("votes.count", func(args votesCount) (flytoy.Ballot, error) {
		if len(args.Settings.Nudges) != maze.Directions {
			return flytoy.Ballot{},
				fmt.Errorf("nudges must be %d numbers, not %d", maze.Directions, len(args.Settings.Nudges))
		}
		for d, nudge := range args.Settings.Nudges {
			args.Scores[d] += float32(nudge)
		}
		return flytoy.NewBallot(args.Scores, args.Settings.Temperature, args.Settings.Course), nil
	})
}

func findDecision(args votesFork) (votesDecision, error) {
	player, err := watchedPlayer(args.Checkpoint, play.Trained, "")
	if err != nil {
		return votesDecision{}, err
	}
	live, err := play.NewLive(player, args.Course)
	if err != nil {
		return votesDecision{}, err
	}
	game, view := flytoy.PlayToCloseCall(live), scene.NewMaze()
	view.Draw(&game, scene.Moment{Between: 1})
	x, y := game.Layout.XY(game.Player)
	decision := votesDecision{
		Pixels: cropMaze(view, image.Rect(x, y, x+1, y+1).Inset(-forkSight)), Tick: game.Tick,
		Scores: mazegame.Votes(live.Scores),
	}
	for d := range decision.Scores {
		decision.Scores[d] -= (live.Scores[0] + live.Scores[1] + live.Scores[2] + live.Scores[3]) / maze.Directions
	}
	const headroom = 2
	decision.Reach = headroom + math.Ceil(float64(max(slices.Max(decision.Scores[:]), -slices.Min(decision.Scores[:]))))
	return decision, nil
}
