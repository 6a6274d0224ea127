package compassfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/game/compass"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
)

// mostTicks bounds one call.
const mostTicks = 50_000

type compassOpening struct {
	compassRing
	// Published holds the values of a replicate of compass-wiring.
	Published map[string]float64 `json:"published"`
}

type compassOpened struct {
	Compass api.Handle[shownCompass] `json:"compass"`
	Kinds   []string                 `json:"kinds"`
	Edges   []graph.Edge             `json:"edges"`
	// Ready is the tick from which the fly moves.
	Ready int `json:"ready"`
}

type compassChange struct {
	Compass   api.Handle[shownCompass] `json:"compass"`
	Settings  compassSettings          `json:"settings"`
	Published map[string]float64       `json:"published"`
}

type compassSteering struct {
	Compass api.Handle[shownCompass] `json:"compass"`
	// Degrees are anticlockwise: from home, or if Further, on from where the fly was already going.
	Degrees float64 `json:"degrees"`
	Further bool    `json:"further"`
}

type compassAdvance struct {
	Compass api.Handle[shownCompass] `json:"compass"`
	Steps   int                      `json:"steps"`
	Between float64                  `json:"between"`
}

// A compassFrame's angles are in degrees, anticlockwise from home.
type compassFrame struct {
	// Settled and Awake each rise from 0 to 1, one after the other.
	Settled float64 `json:"settled"`
	Awake   float64 `json:"awake"`
	// Places has x and y for each cell, with home along x, and Brightness runs from 0 to 1.
	Places     api.Floats `json:"places"`
	Brightness api.Floats `json:"brightness"`
	Heading    float64    `json:"heading"`
	// Home glides toward where the fly thought home was at the last reading, and Miss is the size of that angle.
	Home float64 `json:"home"`
	Miss float64 `json:"miss"`
	// Turning is whether the fly has yet to finish a turn that it was asked to make.
	Turning bool `json:"turning"`
}

func init() {
	api.Export("compass.open", compassOpening.open)
	api.Export("compass.change", compassChange.apply)
	api.Export("compass.steer", compassSteering.apply)
	api.Export("compass.advance", compassAdvance.apply)
	api.Export("compass.misses", func(c api.Handle[shownCompass]) ([][2]float64, error) { return c.Value.misses, nil })
}

func (o compassOpening) open() (opened compassOpened, err error) {
	r, err := o.wire()
	if err != nil {
		return opened, err
	}
	tuning, _, err := o.Settings.tuning(o.Published)
	if err != nil {
		return opened, err
	}
	settling, layout := settle(r)
	fly := heading.NewLive(heading.Subject{Ring: r, Angles: layout.Angles()}, tuning, o.Settings.Seed)
	shown := &shownCompass{fly: fly, settling: settling, tuning: tuning, kinds: r.Kinds}
	shown.findHome()
	opened = compassOpened{Compass: api.Hold(shown), Edges: r.Edges, Ready: settlingTicks + wakingTicks}
	for _, kind := range r.Kinds {
		opened.Kinds = append(opened.Kinds, kind.String())
	}
	return opened, nil
}

// apply gives a running fly the settings, and reports whether its tuning is the reader's own.
func (c compassChange) apply() (own bool, err error) {
	shown := c.Compass.Value
	tuning, own, err := c.Settings.tuning(c.Published)
	if err != nil {
		return false, err
	}
	shown.fly.Lit, shown.fly.Wander = c.Settings.Light, c.Settings.Wander
	shown.fly.Silence(map[string][]ring.Kind{"left": {ring.LeftPEN}, "right": {ring.RightPEN}}[c.Settings.Silenced]...)
	if tuning != shown.tuning {
		shown.fly.Retune(tuning)
		shown.tuning = tuning
		shown.findHome()
	}
	return own, nil
}

func (s compassSteering) apply() (api.None, error) {
	fly, angle := s.Compass.Value.fly, s.Degrees*compass.Degree
	if s.Further {
		// A key that is held down must not leave the fly with a long way still to turn.
		const furthest = 30 * compass.Degree
		fly.Turn = max(-furthest, min(furthest, fly.Turn+compass.Wrap(angle)))
	} else {
		fly.Turn = compass.Wrap(angle - fly.Heading)
	}
	return api.None{}, nil
}

func (a compassAdvance) apply() (compassFrame, error) {
	shown := a.Compass.Value
	for range min(a.Steps, mostTicks) {
		shown.tick()
	}
	return shown.frame(a.Between), nil
}
