package escapestudy

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
)

// playArgs are some courses, and what is done to the player's pathway during them.
type playArgs struct {
	play.Batch
	// Rewiring is the seed by which the pathway is scrambled, or 0 to leave it intact.
	Rewiring int `json:"rewiring"`
	// Override is a pathway whose giant fibres take over the move, if any do.
	Override senses.Pathway `json:"override"`
}

var playJob = job.Define("escape.play", func(args playArgs) ([]game.Outcome, error) {
	settings, _ := mazegame.Of(args.Player.Task.Game)
	if args.Rewiring != 0 {
		intact, err := pathway.Resolve(settings.Senses.Pathway)
		if err != nil {
			return nil, err
		}
		settings.Senses.Pathway = job.Refer[senses.Response](intact.Scrambled(args.Rewiring))
		args.Player.Task.Game = settings
	}
	if args.Override.Digest() == "" {
		return play.Play(args.Batch, nil)
	}
	watching := settings.Senses
	watching.EscapeChannels, watching.Pathway = senses.EscapePathway, args.Override
	encoder, err := senses.NewEncoder(watching)
	if err != nil {
		return nil, err
	}
	return play.Play(args.Batch, &reflex{encoder: encoder})
})

// reflexThreshold is an escape input of 4·h with h = 0.3: just above the most that a hunter straight
// behind can cause, since turning back would then be fatal.
const reflexThreshold = 4 * 0.3

// A reflex is the pathway used as an override. Once an escape input passes the threshold, the fly
// takes the open direction with the least input, and between equals the one that its readout prefers.
type reflex struct {
	encoder *senses.Encoder
	seen    senses.Observation
}

func (r *reflex) Ended(*play.Seat) {}

func (r *reflex) Decided(seat *play.Seat) {
	board := mazegame.Board(seat.Game)
	r.encoder.Observe(board, &r.seen)
	inputs := r.seen.Modality(senses.Escape)
	if max(inputs[0], inputs[1], inputs[2], inputs[3]) <= reflexThreshold {
		return
	}
	best := -1
	for d, cell := range board.Layout.Steps(board.Player) {
		if cell != maze.None &&
			(best < 0 || inputs[d] < inputs[best] || inputs[d] == inputs[best] && seat.Scores[d] > seat.Scores[best]) {
			best = d
		}
	}
	seat.Action = best
}
