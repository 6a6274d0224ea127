package modules

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/api"
)

func TestEveryGroupOfSettingsParsesItsDefaults(t *testing.T) {
	for group := range api.Declared().Settings {
		if _, err := api.Call[any]("settings.parse", map[string]string{"group": group}); err != nil {
			t.Errorf("%s: %v", group, err)
		}
	}
}

func TestNamesGoToTheModuleThatImportsTheirPackage(t *testing.T) {
	offers, err := All()
	if err != nil {
		t.Fatal(err)
	}
	training, studies := offers["training"], offers["studies"]
	if !slices.Contains(training.Runs, "training") || !slices.Contains(training.Settings, "training") {
		t.Errorf("training offers %+v", training)
	}
	// A published result is shown without the module that reruns it.
	if !slices.Contains(studies.Runs, "study") || slices.Contains(studies.Settings, "study") {
		t.Errorf("studies offers %+v", studies)
	}
}
