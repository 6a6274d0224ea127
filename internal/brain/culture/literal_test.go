package culture

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
)

// These tests hold the fast culture to the model written out literally, in float64.

// literalRule keeps traces, tags and weights bin by bin, from spikes that it is shown.
type literalRule struct {
	Params
	x, y []float64
	e, w [][]float64
}

func newLiteralRule(c *Culture) *literalRule {
	l := &literalRule{Params: c.params, y: make([]float64, c.motorCount())}
	for _, weights := range c.Weights() {
		row := make([]float64, len(weights))
		for j, weight := range weights {
			row[j] = float64(weight)
		}
		l.x, l.e, l.w = append(l.x, 0), append(l.e, make([]float64, len(row))), append(l.w, row)
	}
	return l
}

func multiply(values []float64, factor float64) {
	for i := range values {
		values[i] *= factor
	}
}

func (l *literalRule) bin(s Spikes) {
	causal, acausal := 1.0, -l.AMinus
	if l.MirrorWindow {
		causal, acausal = acausal, causal
	}
	multiply(l.x, math.Exp(-5/l.TraceTau))
	multiply(l.y, math.Exp(-5/l.TraceTau))
	for i := range l.x {
		if s.Sensory[i/l.SensoryCells]>>(i%l.SensoryCells)&1 == 1 {
			l.x[i]++
			for j := range l.y {
				l.e[i][j] += acausal * l.y[j]
			}
		}
	}
	for j := range l.y {
		if s.Motor[j/l.MotorCells]>>(j%l.MotorCells)&1 == 1 {
			l.y[j]++
			for i := range l.x {
				l.e[i][j] += causal * l.x[i]
			}
		}
	}
}

// learn leaves out the jitter.
func (l *literalRule) learn(u, d float64) {
	m := 0.0
	for _, tags := range l.e {
		for _, tag := range tags {
			m = max(m, math.Abs(tag))
		}
	}
	if m < 1e-9 {
		return
	}
	for i, weights := range l.w {
		total := 0.0
		for j, w := range weights {
			g := max(0, math.Abs(l.e[i][j])/m-l.TagThreshold) / (1 - l.TagThreshold)
			weights[j] = max(0, w+l.Eta*(1-u)*math.Copysign(g, l.e[i][j])+u*d*g*l.Kappa*(l.MeanWeight-w))
			total += weights[j]
		}
		multiply(weights, l.MeanWeight*float64(len(weights))/total)
		clear(l.e[i])
	}
}

func TestRuleMatchesTheLiteralOne(t *testing.T) {
	for seed := range 24 {
		c, rand := randomCulture(seed), num.NewRand(seed)
		c.params.Sigma, c.params.Eta = 0, 0.03
		literal := newLiteralRule(c)
		for range 12 {
			c.Observe = literal.bin
			for range 5 + rand.IntN(3*logTicks) {
				for _, tags := range literal.e {
					multiply(tags, literal.TagDecay)
				}
				c.Play(rand.IntN(c.shape.Electrodes), rand.Float64())
			}
			c.Observe = nil
			c.Stimulate([]uint8{3, 0, 1})
			u, dose := rand.Float64(), 2*rand.Float64()
			c.Learn(u, dose)
			literal.learn(u, dose)
		}
		for i, weights := range c.Weights() {
			for j, weight := range weights {
				if math.Abs(float64(weight)-literal.w[i][j]) > 2e-6 {
					t.Fatalf("seed %d: weight [%d][%d] is %v, and literally %v", seed, i, j, weight, literal.w[i][j])
				}
			}
		}
	}
}

func TestJitterHasItsSize(t *testing.T) {
	params := defaults()
	params.WeightSpread, params.Kappa = 0, 0
	squares, count := 0.0, 0.0
	for seed := range 10 {
		c := New(arenaShape, params, seed)
		c.Erase(0, 0.5)
		for _, weights := range c.Weights()[:10] {
			for _, weight := range weights {
				squares, count = squares+math.Pow(float64(weight)-0.12, 2), count+1
			}
		}
	}
	// The budget takes one degree of freedom from each row of thirty.
	near(t, "the jitter's standard deviation", math.Sqrt(squares/count), 0.5*0.25*0.12*math.Sqrt(29.0/30), 0.0007)
}

// literalTrial is one probe trial with a fresh uniform draw for every cell in every bin.
func literalTrial(weights [][]float32, electrode int, r *rand.Rand) (winner int) {
	var v [30]float64
	var before, total [3]float64
	for range BinsPerTick {
		multiply(v[:], 0.75)
		for i, row := range weights {
			chance := 0.0025
			if i/10 == electrode {
				chance = 0.55
			}
			if r.Float64() < chance {
				for j, weight := range row {
					v[j] += float64(weight)
				}
			}
		}
		var now [3]float64
		for j := range v {
			v[j] -= 0.5 * (before[0] + before[1] + before[2] - before[j/10])
			if r.Float64() < 0.5/(1+math.Exp(-(v[j]-2.5)/0.6)) {
				v[j], now[j/10], total[j/10] = 0, now[j/10]+1, total[j/10]+1
			}
		}
		before = now
	}
	for pool := range total {
		total[pool] += r.Float64() / 2 // settles ties
		if total[pool] > total[winner] {
			winner = pool
		}
	}
	return winner
}

// A slight lean makes the policy most sensitive to any flaw in the tabulated noise.
func TestPolicyMatchesIndependentDraws(t *testing.T) {
	const cultures, trials = 8, 4000
	params := defaults()
	params.Eta = 0.025
	fast, literal := 0.0, 0.0
	for seed := range cultures {
		c := New(Shape{Electrodes: 2, Pools: 3}, params, seed)
		c.Reinforce(1, 2)
		fast += c.Probe(trials)[1][2] / cultures
		weights, r := c.Weights(), rand.New(rand.NewPCG(uint64(seed), 0))
		for range trials {
			if literalTrial(weights, 1, r) == 2 {
				literal += 1.0 / (cultures * trials)
			}
		}
	}
	near(t, "the favoured action's probability", fast, literal, 0.012)
}
