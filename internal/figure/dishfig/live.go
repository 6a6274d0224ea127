package dishfig

import (
	"maps"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/live"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/scope"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

type seededDish struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Culture" help:"seed of the culture and its game"`
	dish.Settings
}

// experimentSettings are those of the live dish and of Pong.
type experimentSettings struct {
	seededDish
	Brush string `json:"brush" default:"pattern" options:"pattern,noise" label:"Brush" help:"what a click on the policy paints"`
}

// A shownDish is a culture at play, with the views that draw it.
type shownDish struct {
	*live.Dish
	paint      scene.Painter
	microscope *scope.Microscope
	raster     *scope.Raster
	bins       []dish.Frame
	// shown is the totals at the previous frame, if there has been one.
	shown *metrics.Totals
}

type dishOpened struct {
	Dish       api.Handle[shownDish] `json:"dish"`
	Game       string                `json:"game" options:"arena,pong"`
	Electrodes []string              `json:"electrodes"`
	Actions    []string              `json:"actions"`
	// SensoryCells and MotorCells count the cells of one electrode and of one pool.
	SensoryCells int `json:"sensoryCells"`
	MotorCells   int `json:"motorCells"`
}

type dishChange struct {
	Dish     api.Handle[shownDish] `json:"dish"`
	Settings dish.Settings         `json:"settings"`
}

type dishStroke struct {
	Dish      api.Handle[shownDish] `json:"dish"`
	Kind      bursts.Kind           `json:"kind" options:"pattern,noise"`
	Electrode int                   `json:"electrode"`
	Pool      int                   `json:"pool"`
}

func init() {
	api.ExportResolvedSettings("dish", resolveDish)
	api.ExportResolvedSettings("pong", func(texts map[string]string) (experimentSettings, error) {
		inPong := map[string]string{"game": dish.Pong}
		maps.Copy(inPong, texts)
		return resolveDish(inPong)
	})
	api.Export("dish.new", func(s seededDish) (dishOpened, error) {
		if err := s.Check(); err != nil {
			return dishOpened{}, err
		}
		return openDish(live.New(dish.New(s.Settings, s.Seed))), nil
	})
	api.Export("dish.configure", func(c dishChange) (api.None, error) {
		return api.None{}, c.Dish.Value.Configure(c.Settings)
	})
	api.Export("dish.brush", func(s dishStroke) (api.None, error) {
		return api.None{}, s.Dish.Value.Brush(s.Kind, s.Electrode, s.Pool)
	})
}

func resolveDish(texts map[string]string) (s experimentSettings, err error) {
	s = setting.Defaults[experimentSettings]()
	s.Seed = live.ShowcaseSeed
	err = resolveAround(&s, &s.Settings, texts, "seed", "brush")
	return s, err
}

// resolveAround sets a group that holds the model's settings beside some of its own, which are named.
func resolveAround(group any, model *dish.Settings, texts map[string]string, own ...string) (err error) {
	rest := maps.Clone(texts)
	for _, name := range own {
		delete(rest, name)
	}
	if *model, err = dish.Resolve(rest); err != nil {
		return err
	}
	return setting.Apply(group, texts)
}

func openDish(l *live.Dish) dishOpened {
	d := &shownDish{Dish: l, paint: scene.PainterOf(l.Game), microscope: scope.NewMicroscope(l.Culture.Shape())}
	electrodes, actions := l.Settings.Names()
	cells := l.Settings.Culture
	return dishOpened{api.Hold(d), l.Settings.Game, electrodes, actions, cells.SensoryCells, cells.MotorCells}
}
