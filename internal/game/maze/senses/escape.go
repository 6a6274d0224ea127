package senses

import (
	"errors"
	"fmt"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze"
)

// Escape inputs run from 0 to 4, like the readout cells' 4·h.
const escapeScale = 4

// A Response is how a pathway's left and right giant fibres answer looming drives from 0 to 1.
type Response interface {
	GiantFibres(left, right float32) (a, b float32)
}

var responses sync.Map // digest → Response

// LoadResponse makes a pathway available to settings that name its digest.
func LoadResponse(digest string, response Response) { responses.Store(digest, response) }

func (e *Encoder) proximityGate(_ *maze.Game, out *Observation) {
	for d, distance := range e.hunters {
		out[Escape+d] = e.gate[distance]
	}
}

type loomingEscape struct {
	absolute, relative encoding
	// response is nil when looming goes to the readout raw.
	response Response
}

func (l *loomingEscape) prepare(s Settings) error {
	l.absolute = newEncoding("absolute", s.ThreatContrast, s.ThreatRange)
	l.relative = newEncoding("relative", s.ThreatContrast, s.ThreatRange)
	if s.Escape() == EscapeLooming {
		return nil
	}
	response, loaded := responses.Load(s.Pathway)
	switch {
	case loaded:
		l.response = response.(Response)
		return nil
	case s.Pathway == "":
		return errors.New(`escapeChannels is "pathway", and no escape pathway is loaded`)
	}
	return fmt.Errorf(`escapeChannels is "pathway", and its escape pathway %.12q is not loaded`, s.Pathway)
}

// loomingEscape takes looming as absolute × relative threat. Each eye is driven by its own side, or
// by half of what looms ahead.
func (e *Encoder) loomingEscape(g *maze.Game, out *Observation) {
	var looming, relative [4]float32
	e.looming.absolute.encode(&looming, &e.hunters)
	e.looming.relative.encode(&relative, &e.hunters)
	for d := range looming {
		looming[d] *= relative[d]
	}
	escape := out.Modality(Escape)
	if e.looming.response == nil {
		for d, value := range looming {
			escape[d] = escapeScale * value
		}
		return
	}
	ahead, right, left := g.Heading&3, (g.Heading+1)&3, (g.Heading+3)&3
	a, b := e.looming.response.GiantFibres(max(looming[left], looming[ahead]/2), max(looming[right], looming[ahead]/2))
	escape[left], escape[right], escape[ahead] = escapeScale*a, escapeScale*b, escapeScale/2*(a+b)
}
