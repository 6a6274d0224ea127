package dishtoy

import (
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/num"
)

// The surprise toy's grids have a row for each electrode and a column for each bin, and are stored
// column after column.
const (
	GridRows    = 7
	GridColumns = 20

	gridSize     = GridRows * GridColumns
	templateClip = 0.02
	meanTrials   = 10
	keptTrials   = 200
)

// SurpriseSettings are the surprise toy's controls.
type SurpriseSettings struct {
	Density float64 `json:"density" default:"0.5" range:"0.02,0.5" step:"0.02" label:"Noise density ρ" help:"chance that noise pulses an electrode in a bin"`
	Rate    float64 `json:"rate" default:"0.2" range:"0.05,0.5" step:"0.05" label:"Learning rate" help:"share of the way that a prediction moves toward each burst"`
}

// A Stream is one kind of burst, with the template that learns to predict it. All figures are in bits
// for each electrode and bin.
type Stream struct {
	Stimulus   surprise.Burst    `json:"stimulus"`
	Prediction surprise.Template `json:"prediction"`
	// U is the surprise of the latest trials, each scored before learning from it; Mean averages ten.
	U    []float64 `json:"u"`
	Mean []float64 `json:"mean"`
	// The next burst's expected surprise is Entropy, which nothing can remove, plus KL, the template's error.
	Entropy float64 `json:"entropy"`
	KL      float64 `json:"kl"`
}

// Surprise shows a pattern and noise to one template each.
type Surprise struct {
	Settings SurpriseSettings `json:"-"`
	Trials   int              `json:"trials"`
	Pattern  Stream           `json:"pattern"`
	Noise    Stream           `json:"noise"`

	rand num.Rand
}

// NewSurprise starts both templates at even odds.
func NewSurprise(settings SurpriseSettings, seed int) *Surprise {
	s := &Surprise{rand: num.NewRand(seed, surpriseStream)}
	for _, stream := range []*Stream{&s.Pattern, &s.Noise} {
		*stream = Stream{
			Stimulus: make(surprise.Burst, gridSize), Prediction: surprise.Template{}.Grow(gridSize),
			U: []float64{}, Mean: []float64{},
		}
	}
	s.Configure(settings)
	return s
}

// Configure changes the settings, and with them the split of the expected surprise.
func (s *Surprise) Configure(settings SurpriseSettings) {
	s.Settings = settings
	s.Pattern.split(patternChance)
	s.Noise.split(s.noiseChance)
}

func patternChance(place int) float64 { return float64(1 - place/GridRows%2) }

func (s *Surprise) noiseChance(int) float64 { return s.Settings.Density }

// Step shows each template one burst.
func (s *Surprise) Step() {
	s.Trials++
	s.Pattern.trial(patternChance, s.Settings.Rate, &s.rand)
	s.Noise.trial(s.noiseChance, s.Settings.Rate, &s.rand)
}

func (s *Stream) trial(chance func(place int) float64, rate float64, rand *num.Rand) {
	for place := range s.Stimulus {
		s.Stimulus[place] = 0
		if rand.Float64() < chance(place) {
			s.Stimulus[place] = 1
		}
	}
	s.U = keepLast(s.U, keptTrials, s.Prediction.Bits(s.Stimulus)/gridSize)
	recent, total := s.U[max(0, len(s.U)-meanTrials):], 0.0
	for _, u := range recent {
		total += u
	}
	s.Mean = keepLast(s.Mean, keptTrials, total/float64(len(recent)))
	s.Prediction.Learn(s.Stimulus, rate, templateClip)
	s.split(chance)
}

func (s *Stream) split(chance func(place int) float64) {
	entropy, expected := 0.0, 0.0
	for place, q := range s.Prediction {
		p := chance(place)
		entropy += CoinEntropy(p)
		expected -= p*num.Log2(q) + (1-p)*num.Log2(1-q)
	}
	s.Entropy, s.KL = entropy/gridSize, max(0, expected-entropy)/gridSize
}
