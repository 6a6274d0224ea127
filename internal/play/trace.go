package play

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
)

// WriteTrace replays some courses and writes a row of CSV for each decision: where the player stands, its choice, what
// it senses, its scores, and h of every cell, in columns named by id.
func WriteTrace(ctx context.Context, out io.Writer, player Player, courses Range) error {
	live, err := NewLive(player, courses.From)
	if err != nil {
		return err
	}
	var cells []graph.Cell
	if wired := live.Graph(); wired != nil {
		cells = wired.Cells
	}
	spec := player.Task.Game.Spec()
	_, located := live.Game.(game.Located)
	rows := csvfile.NewWriter(out, traceColumns(spec, located, cells)...)
	seen := make([]float32, len(spec.Channels)+len(spec.Bypass)+len(spec.Unused))
	activity := make([]float32, len(cells))
	var row []any
	for course := courses.From; course < courses.From+courses.Courses; course++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := live.Start(player, course); err != nil {
			return err
		}
		for ; !live.Done; live.Step(live.Action) {
			if copy(seen, live.Seen); len(cells) > 0 {
				live.Activity(activity)
			}
			row = append(row[:0], course, live.Steps)
			if located {
				x, y := live.Game.(game.Located).Position()
				row = append(row, x, y)
			}
			row = append(row, spec.Actions[live.Action])
			for _, value := range slices.Concat(seen, live.Scores, activity) {
				row = append(row, value)
			}
			rows.Row(row...)
		}
	}
	if err := live.Close(); err != nil {
		return err
	}
	return rows.Flush()
}

func traceColumns(spec game.Spec, located bool, cells []graph.Cell) []string {
	columns := []string{"course", "tick"}
	if located {
		columns = append(columns, "x", "y")
	}
	columns = append(columns, "action")
	for _, channel := range slices.Concat(spec.Channels, spec.Bypass, spec.Unused) {
		columns = append(columns, strings.ReplaceAll(channel, "/", "_"))
	}
	for _, action := range spec.Actions {
		columns = append(columns, "score_"+action)
	}
	for _, cell := range cells {
		columns = append(columns, "h_"+string(cell.ID))
	}
	return columns
}
