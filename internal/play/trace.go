package play

import (
	"context"
	"io"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/graph"
)

// WriteTrace replays some courses and writes a row of CSV for each decision: where the fly stands, what
// it senses, its votes, its choice, and h of every cell, in columns named by bodyId.
func WriteTrace(ctx context.Context, out io.Writer, player Player, courses Range) error {
	live, err := NewLive(player, courses.From)
	if err != nil {
		return err
	}
	var cells []graph.Cell
	if circuit := live.Graph(); circuit != nil {
		cells = circuit.Cells
	}
	rows, activity := csvfile.NewWriter(out, traceColumns(cells)...), make([]float32, len(cells))
	var row []any
	for course := courses.From; course < courses.From+courses.Courses; course++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := live.Start(player, course); err != nil {
			return err
		}
		for ; live.Game.Status == maze.Playing; live.Step(live.Action) {
			if len(cells) > 0 {
				live.Activity(activity)
			}
			x, y := live.Game.Layout.XY(live.Game.Player)
			row = append(row[:0], course, live.Game.Tick, x, y, live.Action)
			for _, values := range [][]float32{live.Seen[:], live.Scores[:], activity} {
				for _, value := range values {
					row = append(row, value)
				}
			}
			rows.Row(row...)
		}
	}
	return rows.Flush()
}

func traceColumns(cells []graph.Cell) []string {
	columns := []string{"course", "tick", "x", "y", "action"}
	for _, names := range [][]string{graph.Modalities, {"escape", "score"}} {
		for _, name := range names {
			for _, direction := range graph.Channels {
				columns = append(columns, name+"_"+direction)
			}
		}
	}
	for _, cell := range cells {
		columns = append(columns, "h_"+string(cell.ID))
	}
	return columns
}
