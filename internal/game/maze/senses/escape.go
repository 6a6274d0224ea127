package senses

import (
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
)

// Escape inputs run from 0 to 4, like the readout cells' 4·h.
const escapeScale = 4

// A Response is how a pathway's left and right giant fibres answer looming drives from 0 to 1.
type Response interface {
	GiantFibres(left, right float32) (a, b float32)
	Digest() string
}

// A Pathway refers to the response that feeds the escape inputs.
type Pathway = job.Ref[Response]

// Check reports a pathway that the settings need and lack.
func (s Settings) Check() error {
	switch _, loaded := s.Pathway.Value(); {
	case loaded || s.EscapeChannels != EscapePathway:
		return nil
	case s.Pathway.Digest() == "":
		return errors.New(`escapeChannels is "pathway", and no escape pathway is loaded`)
	}
	return fmt.Errorf(`escapeChannels is "pathway", and its escape pathway %.12q is not loaded`, s.Pathway.Digest())
}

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
	if s.Escape() == EscapePathway {
		l.response, _ = s.Pathway.Value()
	}
	return s.Check()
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
