// Package auditstudy publishes the default audit of each ready circuit in each game, as audit-CIRCUIT-GAME.
package auditstudy

import (
	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all" // the games below
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
)

func init() {
	for _, circuit := range []string{"fly", "worm", "larva", "compass"} {
		for _, name := range []string{"maze", "pong", "arena"} {
			played, _ := game.Find(name) // registered above
			declared := audit.Spec{Game: played, CircuitName: circuit}.Study()
			declared.Name, declared.Command = "audit-"+circuit+"-"+name, nil
			if circuit != "fly" {
				declared.Circuit = circuit
			}
			study.Register(declared)
		}
	}
}
