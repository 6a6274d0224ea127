package main

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

// A subject says in a report who played what.
type subject struct {
	// Game is left out for the maze, and Senses for any other game.
	Game          string `json:"game,omitempty"`
	Circuit       string `json:"circuit"`
	CircuitName   string `json:"circuit_name,omitempty"`
	CircuitDigest string `json:"circuit_digest"`
	Wiring        string `json:"wiring"`
	Senses        string `json:"senses,omitempty"`
	// Changed holds the other settings of the game and the brain that differ from the defaults.
	Changed map[string]string `json:"changed,omitempty"`
}

func describe(task play.Task) subject {
	s := subject{
		Circuit: graph.None, CircuitDigest: task.Wiring.Circuit.Digest(), Wiring: task.Wiring.Kind,
		Changed: setting.Changed(task, play.NewTask(game.Usual(task.Game), graph.Ref{})),
	}
	delete(s.Changed, "wiring")
	if maze, err := mazegame.Of(task.Game); err == nil {
		s.Senses = maze.Senses.Set
		rewards := setting.Texts(maze.Objective) // they do not affect play
		maps.DeleteFunc(s.Changed, func(name, _ string) bool { return name == "senses" || rewards[name] != "" })
	} else {
		s.Game = gameName(task.Game)
	}
	if task.Silenced != "" {
		s.Changed["silenced"] = task.Silenced
	}
	if s.CircuitDigest != "" {
		s.Circuit = graph.KindOf(s.CircuitDigest)
	}
	if base, loaded := task.Wiring.Circuit.Value(); loaded && s.Circuit == "custom" {
		s.CircuitName = base.Name
	}
	return s
}

// changes is a line that names the changed settings and some more, or nothing if there are none.
func (s subject) changes(more map[string]string) string {
	all := map[string]string{}
	maps.Copy(all, s.Changed)
	maps.Copy(all, more)
	return changesLine(all)
}

func changesLine(changed map[string]string) string {
	if len(changed) == 0 {
		return ""
	}
	return "with " + setting.Assignments(changed) + "\n"
}

func (s subject) String() string {
	played, circuit := cmp.Or(s.Game, s.Senses+" senses"), cmp.Or(s.CircuitName, s.Circuit)
	switch s.Wiring {
	case graph.None:
		return played + ", no circuit"
	case graph.Intact:
		return fmt.Sprintf("%s, %s circuit", played, circuit)
	}
	return fmt.Sprintf("%s, %s circuit (%s)", played, circuit, s.Wiring)
}
