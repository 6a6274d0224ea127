package flyfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

// Open reads the checkpoint of a fly that plays the maze, on the graphs that the page has loaded.
func Open(file []byte) (*checkpoint.Checkpoint, error) {
	fly, _, err := checkpoint.ParseMaze(file, api.Library, senses.Pathway{})
	return fly, err
}
