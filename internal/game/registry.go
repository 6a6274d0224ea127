package game

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// Default is the game of a command or a checkpoint that names none.
const Default = "maze"

var registry = map[string]Settings{}

// Register adds a game, by its default settings, while initialising a package. A repeated name panics.
func Register(defaults Settings) {
	name := defaults.Spec().Name
	if registry[name] != nil {
		panic("game: registered twice: " + name)
	}
	registry[name] = defaults
}

// Names lists the registered games alphabetically.
func Names() []string { return slices.Sorted(maps.Keys(registry)) }

// Find returns the named game's default settings.
func Find(name string) (Settings, error) {
	if defaults := registry[name]; defaults != nil {
		return defaults, nil
	}
	return nil, setting.Unknown("game", name, Names())
}

// Each is the [Lanes] of games that share nothing.
func Each(lanes int, newGame func() Game) Lanes {
	games := make([]Game, lanes)
	for i := range games {
		games[i] = newGame()
	}
	return Lanes{Games: games}
}

// Usual is a fresh copy of a game's settings, with every declared one at its default.
func Usual(settings Settings) Settings {
	holder := struct{ Settings Settings }{settings}
	setting.Reset(&holder)
	return holder.Settings
}
