package main

import (
	"cmp"
	"fmt"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all" // what --game can name
	"github.com/small-brains/small-brains/internal/job/setting"
)

// chooseGame finds the game that --game names or, for a command that starts from a checkpoint, that checkpoint's. It
// returns the values that apply to it, and notes those that do not.
func (s session) chooseGame(from *checkpoint.Checkpoint) (chosen game.Settings, values map[string]string, err error) {
	name, named := s.values["game"]
	if from == nil {
		chosen, err = game.Find(cmp.Or(name, game.Default))
	} else if chosen = from.Task.Game; named && name != chosen.Spec().Name {
		err = fmt.Errorf("the checkpoint plays %s: leave out --game", chosen.Spec().Title)
	}
	if err != nil {
		return nil, nil, err
	}
	values, notes := game.Sift(s.values, chosen)
	for name, owner := range notes {
		notes[name] = noEffect("--"+setting.Setting{Name: name}.Flag(), "it belongs to "+owner)
	}
	s.note(notes)
	return chosen, values, nil
}
