package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all" // what --game can name
	"github.com/small-brains/small-brains/internal/game/external"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// chooseGame finds the game that --game names or, for a command that starts from a checkpoint, that checkpoint's. It
// returns the values that apply to it, and notes those that do not. The checkpoint of an external game is given its
// program.
func (s session) chooseGame(from *checkpoint.Checkpoint) (chosen game.Settings, values map[string]string, err error) {
	name, named := s.values["game"]
	_, runsProgram := s.gameCommand()
	if runsProgram {
		name = external.Name
	}
	if from == nil {
		chosen, err = game.Find(cmp.Or(name, game.Default))
	} else if chosen = from.Task.Game; named && name != chosen.Spec().Name {
		err = fmt.Errorf("the checkpoint plays %s: leave out --game", chosen.Spec().Title)
	}
	if recorded, isExternal := chosen.(external.Settings); isExternal && !runsProgram {
		err = recorded.NeedsCommand()
	}
	if err != nil {
		return nil, nil, err
	}
	values, notes := game.Sift(s.values, chosen)
	for name, owner := range notes {
		notes[name] = noEffect("--"+setting.Setting{Name: name}.Flag(), "it belongs to "+owner)
	}
	s.note(notes)
	if runsProgram {
		chosen, err = s.externalGame(from, values)
	}
	return chosen, values, err
}

// gameCommand is the COMMAND of --game exec:COMMAND. A session's values come from the command line alone.
func (s session) gameCommand() (command string, given bool) {
	return strings.CutPrefix(s.values["game"], external.Prefix)
}

// externalGame starts the session's program, unless an earlier run did, and gives it to the checkpoint if there is one.
// It takes the program's limits out of values, so that a run which met one can resume with it raised.
func (s session) externalGame(from *checkpoint.Checkpoint, values map[string]string) (game.Settings, error) {
	limits := setting.Defaults[external.Limits]()
	if err := take(values, &limits); err != nil {
		return nil, err
	}
	command, _ := s.gameCommand()
	if s.games[command] == nil {
		program, err := external.Start(s.ctx, command, limits)
		if err != nil {
			return nil, err
		}
		s.games[command] = program
	}
	settings := s.games[command].Settings(limits)
	if from != nil {
		recorded := from.Task.Game.(external.Settings).Declaration
		if part := recorded.Differs(settings.Declaration); part != "" {
			return nil, fmt.Errorf("the checkpoint was trained on %s and the program plays %s, which differs in its %s",
				recorded.Name, settings.Declaration.Name, part)
		}
		from.Task.Game = settings
	}
	return settings, nil
}

// closeGames ends the programs that the command started.
func (a *agenda) closeGames() {
	for _, program := range a.games {
		program.Close()
	}
}

// gameName is what a report calls a game: its name for --game, or an external game's own.
func gameName(played game.Settings) string {
	if declared, isExternal := played.(external.Settings); isExternal {
		return declared.Declaration.Name
	}
	return played.Spec().Name
}
