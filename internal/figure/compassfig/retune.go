package compassfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/play/heading"
)

type compassRetuning struct {
	// Found is nil until the tuning has been tested.
	Found *compassFinding `json:"found"`
}

type compassFinding struct {
	// Retuned is the text for the setting of that name, and Error is as in compass-wiring.
	Retuned string  `json:"retuned"`
	Error   float64 `json:"error"`
}

func init() { api.ExportRun("compass.retune", retune) }

func retune(shown compassRing) (api.Running[compassRetuning], error) {
	r, err := shown.wire()
	if err != nil {
		return api.Running[compassRetuning]{}, err
	}
	tuner := heading.NewTuner(heading.NewSubject(r), heading.Quick, shown.Settings.Seed)
	return api.Running[compassRetuning]{Stage: tuner, View: func() (view compassRetuning, err error) {
		if tuner.Assessment != nil {
			view.Found = &compassFinding{Error: tuner.Assessment.Error}
			view.Found.Retuned, err = shown.Settings.retuning(tuner.Best())
		}
		return view, err
	}}, nil
}
