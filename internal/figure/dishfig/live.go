package dishfig

import (
	"maps"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/dish/loop"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/scope"
)

type dishSettings struct {
	Seed int `json:"seed" default:"1" range:"1,1000000000" label:"Culture" help:"seed of the culture and its game"`
	loop.Settings
}

// A dish is a culture at play, with the views that draw it.
type dish struct {
	*loop.Live
	arena      *scene.Arena
	pong       *scene.Pong
	microscope *scope.Microscope
	raster     *scope.Raster
	bins       []loop.Frame
	// first is the sample from before any play, which starts the charts.
	first loop.Sample
	// shown is the totals at the previous frame, if there has been one.
	shown *loop.Totals
}

type dishOpened struct {
	Dish       api.Handle[dish] `json:"dish"`
	Game       string           `json:"game" options:"arena,pong"`
	Electrodes []string         `json:"electrodes"`
	Actions    []string         `json:"actions"`
	// SensoryCells and MotorCells count the cells of one electrode and of one pool.
	SensoryCells int `json:"sensoryCells"`
	MotorCells   int `json:"motorCells"`
}

type dishChange struct {
	Dish     api.Handle[dish] `json:"dish"`
	Settings loop.Settings    `json:"settings"`
}

type dishStroke struct {
	Dish      api.Handle[dish] `json:"dish"`
	Kind      loop.Kind        `json:"kind" options:"pattern,noise"`
	Electrode int              `json:"electrode"`
	Pool      int              `json:"pool"`
}

func init() {
	api.ExportResolvedSettings("dish", resolveDish)
	api.ExportResolvedSettings("pong", func(texts map[string]string) (dishSettings, error) {
		inPong := map[string]string{"game": loop.Pong}
		maps.Copy(inPong, texts)
		return resolveDish(inPong)
	})
	api.Export("dish.new", func(s dishSettings) (dishOpened, error) {
		if err := s.Check(); err != nil {
			return dishOpened{}, err
		}
		return openDish(loop.New(s.Settings, s.Seed)), nil
	})
	api.Export("dish.configure", func(c dishChange) (api.None, error) { return api.None{}, c.Dish.Value.Configure(c.Settings) })
	api.Export("dish.brush", func(s dishStroke) (api.None, error) {
		return api.None{}, s.Dish.Value.Brush(s.Kind, s.Electrode, s.Pool)
	})
}

func resolveDish(texts map[string]string) (s dishSettings, err error) {
	s.Seed = loop.ShowcaseSeed
	err = resolveAround(&s, &s.Settings, texts, "seed")
	return s, err
}

// resolveAround sets a group that holds the model's settings beside some of its own, which are named.
func resolveAround(group any, model *loop.Settings, texts map[string]string, own ...string) (err error) {
	rest := maps.Clone(texts)
	for _, name := range own {
		delete(rest, name)
	}
	if *model, err = loop.Resolve(rest); err != nil {
		return err
	}
	return setting.Apply(group, texts)
}

func openDish(l *loop.Loop) dishOpened {
	d := &dish{Live: loop.NewLive(l), microscope: scope.NewMicroscope(l.Culture.Shape())}
	d.first = d.Latest
	if l.Pong != nil {
		d.pong = scene.NewPong()
	} else {
		d.arena = scene.NewArena()
	}
	electrodes, actions := l.Settings.Names()
	return dishOpened{api.Hold(d), l.Settings.Game, electrodes, actions, l.Settings.Culture.SensoryCells, l.Settings.Culture.MotorCells}
}
