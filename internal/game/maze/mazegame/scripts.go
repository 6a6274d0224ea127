package mazegame

import (
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

// The maze's own baselines.
const (
	// Greedy heads for the nearest pellet and ignores ghosts.
	Greedy = "greedy"
	// Idle requests its heading.
	Idle = "idle"
	// Follow, before a modality's name, takes the open direction in which that sense is strongest, or
	// for threat weakest.
	Follow = "follow-"
)

var scripts = func() []string {
	names := []string{Greedy, Idle}
	for _, modality := range graph.Modalities {
		names = append(names, Follow+modality)
	}
	return names
}()

// Script implements game.Scripted.
func (l *lane) Script(name string) game.Script {
	switch name {
	case Greedy:
		return func([]float32, *num.Rand) int {
			pellets := l.board.PelletDistances()
			return l.bestOpen(func(d int) float32 { return -float32(pellets[d]) })
		}
	case Idle:
		return func([]float32, *num.Rand) int { return int(l.board.Heading) }
	}
	modality, sign := maze.Directions*slices.Index(graph.Modalities, strings.TrimPrefix(name, Follow)), float32(1)
	if modality == senses.Threat {
		sign = -1
	}
	return func(observed []float32, _ *num.Rand) int {
		return l.bestOpen(func(d int) float32 { return sign * observed[modality+d] })
	}
}

func (l *lane) bestOpen(merit func(direction int) float32) int {
	best := -1
	for d, cell := range l.board.Layout.Steps(l.board.Player) {
		if cell != maze.None && (best < 0 || merit(d) > merit(best)) {
			best = d
		}
	}
	return max(0, best)
}
