package loop

import "github.com/small-brains/small-brains/internal/brain/culture"

// Totals count everything since a culture began. A success is a kill or a return; a failure is a hit
// taken or a ball missed.
type Totals struct {
	Ticks     int `json:"ticks"`
	BurstBins int `json:"burstBins"`
	Successes int `json:"successes"`
	Failures  int `json:"failures"`
	Shots     int `json:"shots"`
	// Patterns and Noises count finished bursts; PatternU and NoiseU sum their surprise.
	Patterns int     `json:"patterns"`
	Noises   int     `json:"noises"`
	PatternU float64 `json:"patternU"`
	NoiseU   float64 `json:"noiseU"`
}

// Minutes is the time spent in play.
func (t Totals) Minutes() float64 { return float64(t.Ticks) / TicksPerMinute }

// Bins counts the bins of play and of feedback together.
func (t Totals) Bins() int { return t.Ticks*culture.BinsPerTick + t.BurstBins }

// Metrics describe a stretch of play. One that is undefined, in this game or this stretch, is nil.
type Metrics struct {
	KillsPerMin *float64 `json:"kills_per_min,omitempty"`
	HitsPerMin  *float64 `json:"hits_per_min,omitempty"`
	// Accuracy is kills per shot, and FireShare shots per tick.
	Accuracy  *float64 `json:"accuracy,omitempty"`
	FireShare *float64 `json:"fire_share,omitempty"`
	// ReturnRate is the share of balls returned, from 0 to 1.
	ReturnRate *float64 `json:"return_rate,omitempty"`
	// Entropy is the policy's, in bits.
	Entropy *float64 `json:"entropy,omitempty"`
	// PatternU and NoiseU are the mean surprise of each kind of burst.
	PatternU *float64 `json:"pattern_u,omitempty"`
	NoiseU   *float64 `json:"noise_u,omitempty"`
}

// MetricNames are the JSON names of the metrics, in the order of [Metrics.List].
var MetricNames = []string{"kills_per_min", "hits_per_min", "accuracy", "fire_share", "return_rate", "entropy", "pattern_u", "noise_u"}

// List gives the metrics in the order of [MetricNames].
func (m *Metrics) List() []*float64 {
	return []*float64{m.KillsPerMin, m.HitsPerMin, m.Accuracy, m.FireShare, m.ReturnRate, m.Entropy, m.PatternU, m.NoiseU}
}

// Since measures the play since the totals were as given, all but the entropy.
func (l *Loop) Since(then Totals) Metrics {
	now := l.Totals
	ticks, shots := now.Ticks-then.Ticks, now.Shots-then.Shots
	successes, failures := now.Successes-then.Successes, now.Failures-then.Failures
	m := Metrics{
		PatternU: ratio(now.PatternU-then.PatternU, now.Patterns-then.Patterns),
		NoiseU:   ratio(now.NoiseU-then.NoiseU, now.Noises-then.Noises),
	}
	if l.Pong != nil {
		m.ReturnRate = ratio(float64(successes), successes+failures)
		return m
	}
	m.KillsPerMin, m.HitsPerMin = ratio(float64(successes*TicksPerMinute), ticks), ratio(float64(failures*TicksPerMinute), ticks)
	m.Accuracy, m.FireShare = ratio(float64(successes), shots), ratio(float64(shots), ticks)
	return m
}

func ratio(amount float64, count int) *float64 {
	if count == 0 {
		return nil
	}
	return new(amount / float64(count))
}

// A Sample is one point of a learning curve: the metrics of the stretch that ends at Minute.
type Sample struct {
	Minute float64 `json:"minute"`
	Metrics
}

// Unlearned counts the electrodes for which a policy takes the right action no more than half the time.
func (l *Loop) Unlearned(policy culture.Policy) (count int) {
	for electrode, actions := range policy {
		if actions[l.CorrectPool(electrode)] <= 0.5 {
			count++
		}
	}
	return count
}
