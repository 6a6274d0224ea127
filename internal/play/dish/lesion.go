package dish

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// A site is an electrode or a pool, with its entry in a set of cells.
type site struct {
	name  string
	cells int
	set   *uint16
}

func (s *Settings) sites(in *culture.Spikes) (sites []site) {
	electrodes, actions := s.Names()
	for i, name := range electrodes {
		sites = append(sites, site{name, s.Culture.SensoryCells, &in.Sensory[i]})
	}
	for i, name := range actions {
		sites = append(sites, site{name, s.Culture.MotorCells, &in.Motor[i]})
	}
	return sites
}

// DeadCells reads the lesions setting. Each item is an electrode or a pool, whole ("C") or with cells
// numbered from 1 ("Fire:3", "L1:1-5").
func (s *Settings) DeadCells() (dead culture.Spikes, err error) {
	sites := s.sites(&dead)
	separates := func(r rune) bool { return strings.ContainsRune("+, ", r) }
	for item := range strings.FieldsFuncSeq(s.Tampering.Lesions, separates) {
		at, cells, err := parseLesion(item, sites)
		if err != nil {
			return culture.Spikes{}, fmt.Errorf("lesions: %w", err)
		}
		*at.set |= cells
	}
	return dead, nil
}

func parseLesion(item string, sites []site) (at site, cells uint16, err error) {
	name, span, partial := strings.Cut(item, ":")
	i := slices.IndexFunc(sites, func(s site) bool { return strings.EqualFold(s.name, name) })
	if i < 0 {
		var names []string
		for _, s := range sites {
			names = append(names, s.name)
		}
		return at, 0, setting.Unknown("electrode or pool", name, names)
	}
	at = sites[i]
	first, last := 1, at.cells
	if partial {
		from, to, isRange := strings.Cut(span, "-")
		if !isRange {
			to = from
		}
		// Text that is no number reads as 0, which the range check refuses.
		first, _ = strconv.Atoi(from)
		last, _ = strconv.Atoi(to)
	}
	if first < 1 || last < first || last > at.cells {
		return at, 0, fmt.Errorf("%s has cells 1 to %d, not %.20q", at.name, at.cells, span)
	}
	return at, 1<<last - 1<<(first-1), nil
}

// ToggleLesion rewrites the lesions setting so that the cells named by one item are revived, if all were
// dead, and otherwise silenced.
func (s *Settings) ToggleLesion(item string) error {
	dead, err := s.DeadCells()
	if err != nil {
		return err
	}
	sites := s.sites(&dead)
	at, cells, err := parseLesion(item, sites)
	if err != nil {
		return err
	}
	if *at.set&cells == cells {
		*at.set &^= cells
	} else {
		*at.set |= cells
	}
	var items []string
	for _, at := range sites {
		if *at.set == 1<<at.cells-1 {
			items = append(items, at.name)
			continue
		}
		for cell := range at.cells {
			if *at.set>>cell&1 == 1 {
				items = append(items, fmt.Sprintf("%s:%d", at.name, cell+1))
			}
		}
	}
	s.Tampering.Lesions = strings.Join(items, "+")
	return nil
}
