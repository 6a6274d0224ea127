package all

import (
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
