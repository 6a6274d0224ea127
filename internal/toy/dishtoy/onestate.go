package dishtoy

import (
	"slices"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/num"
)

const (
	// PatternU is the surprise of a well-learned pattern.
	PatternU = 0.03

	// The toy's own η, κ and σ, which are larger than the culture's so that a few bursts show.
	gain, pull, jitter = 0.3, 0.3, 0.3

	sharpness  = 4
	lockedOdds = 0.9
	keptSteps  = 300
)

// OneStateSettings are the one-state toy's controls.
type OneStateSettings struct {
	NoiseU float64 `json:"noiseU" default:"1" range:"0,1" step:"0.05" label:"Surprise of noise, u" help:"surprise of the burst that follows a wrong action"`
}

// A Lesson is the policy after one burst.
type Lesson struct {
	// Action is the one that the burst followed; it is −1 at the start.
	Action  int     `json:"action"`
	U       float64 `json:"u"`
	P       Triple  `json:"p"`
	Entropy float64 `json:"entropy"`
}

// OneState is the rule in one situation, an imp dead ahead: three weights, and p = softmax(4w).
type OneState struct {
	Settings OneStateSettings `json:"-"`
	Trials   int              `json:"trials"`
	Weights  Triple           `json:"weights"`
	// Lesson is the latest of Trail.
	Lesson Lesson   `json:"latest"`
	Trail  []Lesson `json:"trail"`
	// Locked is the action whose probability is above 0.9, or −1.
	Locked int `json:"locked"`

	rand num.Rand
}

// NewOneState starts with equal weights.
func NewOneState(settings OneStateSettings, seed int) *OneState {
	s := &OneState{Settings: settings, Weights: Triple{1, 1, 1}, rand: num.NewRand(seed, oneStateStream)}
	s.note(-1, 0)
	return s
}

// Step draws an action from the policy. Fire earns the pattern, and the others noise.
func (s *OneState) Step() {
	if action := s.Draw(); action == arena.Fire {
		s.Pattern(action)
	} else {
		s.Noise(action)
	}
}

// Draw picks an action by the policy.
func (s *OneState) Draw() int {
	switch draw, p := s.rand.Float64(), s.Lesson.P; {
	case draw < p[0]:
		return 0
	case draw < p[0]+p[1]:
		return 1
	}
	return 2
}

// Pattern sends the pattern after an action.
func (s *OneState) Pattern(action int) { s.burst(action, PatternU) }

// Noise sends noise after an action.
func (s *OneState) Noise(action int) { s.burst(action, s.Settings.NoiseU) }

func (s *OneState) burst(action int, u float64) {
	w := s.Weights[action]
	s.Weights[action] = max(0, w+gain*(1-u)+u*(pull*(1-w)+jitter*s.rand.Normal()))
	if total := s.Weights.sum(); total > 0 {
		s.Weights = s.Weights.scaled(3 / total)
	} else {
		s.Weights = Triple{1, 1, 1}
	}
	s.Trials++
	s.note(action, u)
}

func (s *OneState) note(action int, u float64) {
	var odds Triple
	for i, w := range s.Weights {
		odds[i] = num.Exp(sharpness * w)
	}
	p := odds.scaled(1 / odds.sum())
	s.Lesson = Lesson{action, u, p, p.Entropy()}
	s.Trail = keepLast(s.Trail, keptSteps, s.Lesson)
	s.Locked = slices.IndexFunc(p[:], func(p float64) bool { return p > lockedOdds })
}
