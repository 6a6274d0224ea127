package dish

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

// The games that a culture can play.
const (
	Arena = arena.Name
	Pong  = pong.Name
)

// A pairing is all that the dish knows of one game beyond [game.Coded]: chiefly where its rules lie in [Settings]
// and its state in a [State], which the culture file's format fixes. No other file here tells the games apart.
type pairing struct {
	electrodes, actions []string
	scoring             metrics.Scoring
	// tuning holds the settings whose defaults differ in this game.
	tuning   map[string]string
	start    func(s *Settings, seed int) game.Coded
	setRules func(g game.Coded, s *Settings)
	// save and load copy the game into and out of a state. Load gives nil if it is missing.
	save func(g game.Coded, s *State)
	load func(s *State) game.Coded
}

var pairings = map[string]pairing{
	Arena: {
		electrodes: arena.ElectrodeNames, actions: arena.ActionNames, scoring: metrics.Shooting,
		start:    func(s *Settings, seed int) game.Coded { return arena.New(s.Arena, seed) },
		setRules: func(g game.Coded, s *Settings) { g.(*arena.Game).Rules = s.Arena },
		save:     func(g game.Coded, s *State) { s.Arena = new(*g.(*arena.Game)) },
		load:     func(s *State) game.Coded { return copyOf(s.Arena) },
	},
	Pong: {
		electrodes: pong.ElectrodeNames, actions: pong.ActionNames, scoring: metrics.Returning,
		// Pong learns slowly and forgets hard, since a whole rally of actions shares one burst.
		tuning:   map[string]string{"eta": "0.02", "failureDose": "2.5"},
		start:    func(s *Settings, seed int) game.Coded { return pong.New(s.Pong, seed) },
		setRules: func(g game.Coded, s *Settings) { g.(*pong.Game).Rules = s.Pong },
		save:     func(g game.Coded, s *State) { s.Pong = new(*g.(*pong.Game)) },
		load:     func(s *State) game.Coded { return copyOf(s.Pong) },
	},
}

func copyOf[G any](g *G) game.Coded {
	if g == nil {
		return nil
	}
	return any(new(*g)).(game.Coded)
}

func (s *Settings) pairing() pairing { return pairings[s.Game] }

// NewGame starts a game under the settings' rules.
func (s *Settings) NewGame(seed int) game.Coded { return s.pairing().start(s, seed) }

// Names gives the game's electrodes and actions, by index.
func (s *Settings) Names() (electrodes, actions []string) {
	return s.pairing().electrodes, s.pairing().actions
}

func (s *Settings) shape() culture.Shape {
	electrodes, actions := s.Names()
	return culture.Shape{Electrodes: len(electrodes), Pools: len(actions)}
}

// Refuse says why a culture cannot play a game that other brains can, if a setting's value names one.
func (*Settings) Refuse(name, text string) error {
	known, _ := game.Find(text)
	if _, paired := pairings[text]; name != "game" || paired || known == nil {
		return nil
	}
	spec := known.Spec()
	return fmt.Errorf("a culture cannot play %s, which has %d actions and %d senses: a culture has at most %d pools, "+
		"and senses one of %d electrodes at a time. It plays %s", spec.Title, len(spec.Actions), len(spec.Channels),
		culture.MaxPools, culture.MaxElectrodes, strings.Join(slices.Sorted(maps.Keys(pairings)), " and "))
}
