package all

import (
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/teacher"
)

func TestNoGameTakesASettingsNameFromTheTrainer(t *testing.T) {
	taken := setting.Texts(teacher.Settings{})
	for _, s := range setting.Declared(game.NewCatalogue()) {
		if _, clashes := taken[s.Name]; clashes {
			t.Errorf("%s is declared twice", s.Name)
		}
	}
	if texts := setting.Texts(game.NewCatalogue()); texts["ballSpeed"] != "0.04" || texts["maxSteps"] != "1000" {
		t.Errorf("the catalogue holds %v", texts)
	}
}
