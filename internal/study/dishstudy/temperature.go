package dishstudy

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

type temperatureArgs struct {
	Settings    dish.Settings
	Seed, Ticks int
	Temperature float64
}

var temperatureJob = job.Define("dish-temperature", func(a temperatureArgs) (map[string]float64, error) {
	const trials = 200
	trained, nudged := dish.New(a.Settings, a.Seed), dish.New(a.Settings, a.Seed)
	for range a.Ticks {
		trained.Tick()
	}
	for electrode := range nudged.Culture.Shape().Electrodes {
		nudged.Culture.Reinforce(electrode, nudged.CorrectPool(electrode))
	}
	found := map[string]float64{}
	a.Settings.Culture.Temperature = a.Temperature
	for name, l := range map[string]*dish.Loop{
		"trained": trained, "nudged": nudged, "untrained": dish.New(a.Settings, a.Seed),
	} {
		if err := l.Configure(a.Settings); err != nil {
			return nil, err
		}
		found[name] = l.Culture.Probe(trials).Entropy()
	}
	return found, nil
})

func init() {
	study.Register(study.Study{
		Name: "dish-temperature", Title: "What the temperature does",
		Question: "Does the cells' temperature T set the policy's entropy, as the temperature of a softmax would?",
		Method: "One culture is trained for 20 minutes at the default T; a twin gets one pattern brush on each " +
			"sector's right action, and another nothing. T is then changed and each policy is probed with 200 " +
			"trials a sector.",
		Replicate: "culture", Axis: "Temperature T", Published: size(32), Quick: size(6),
		Measures: []study.Measure{
			{Name: "trained", Label: "Entropy of a trained policy", Unit: "bits"},
			{Name: "nudged", Label: "Entropy after one brush", Unit: "bits"},
			{Name: "untrained", Label: "Entropy of an untrained policy", Unit: "bits"},
		},
		Conditions: func(request study.Request) (conditions []study.Condition, err error) {
			settings, err := settingsFor(request, dish.Arena, nil)
			ticks := int(standardMinutes * game.TicksPerMinute * request.Effort)
			for _, a := range sweep("t", "T", "temperature", 0.01, 0.2, 0.6, 1.5) {
				start := func(seed int) (study.Trial, error) {
					return study.Single(temperatureJob, temperatureArgs{settings, seed, ticks, a.x}, outcomeOf), nil
				}
				conditions = append(conditions, study.Condition{Name: a.name, Label: a.label, X: a.x, Start: start})
			}
			return conditions, err
		},
	})
}
