package culture

import (
	"math"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

var arenaShape = Shape{Electrodes: 7, Pools: 3}

func defaults() Params { return setting.Defaults[Params]() }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, want %.6g ± %.2g", what, got, want, tolerance)
	}
}

// exercise plays and teaches a culture at random.
func exercise(c *Culture, rand *num.Rand, ticks int) {
	for range ticks {
		c.Play(rand.IntN(c.shape.Electrodes+1)-1, rand.Float64())
		if rand.IntN(12) == 0 {
			c.Stimulate([]uint8{uint8(rand.IntN(1 << c.shape.Electrodes)), 0, 1})
			c.Learn(rand.Float64(), 2*rand.Float64())
		}
	}
}

func randomCulture(seed int) *Culture {
	rand, p := num.NewRand(seed), defaults()
	if seed%3 == 0 {
		p.SensoryCells, p.MotorCells = 1+rand.IntN(MaxCells), 1+rand.IntN(MaxCells)
	}
	p.AMinus, p.MirrorWindow, p.TagDecay = 1.5*rand.Float64(), seed%4 == 0, 0.7+0.3*rand.Float64()
	p.TraceTau, p.TagThreshold, p.BackgroundRate = 5+50*rand.Float64(), 0.5*rand.Float64(), 10*rand.Float64()
	return New(Shape{2 + rand.IntN(MaxElectrodes-1), 2 + seed%2}, p, seed)
}

// The reference rates come from the original's model, within 5%.
func TestUntrainedMotorRates(t *testing.T) {
	for _, want := range []struct {
		electrode       int
		closeness, rate float64
	}{{-1, 0, 1.3}, {2, 0, 4.7}, {2, 0.5, 9.1}, {2, 1, 13.7}} {
		const ticks = 20_000
		c, spikes := New(arenaShape, defaults(), 1), 0
		c.Observe = func(s Spikes) {
			for _, pool := range s.Motor {
				spikes += bits.OnesCount16(pool)
			}
		}
		for range ticks {
			c.Play(want.electrode, want.closeness)
		}
		near(t, "the motor rate", float64(spikes)/30/(ticks*BinsPerTick*BinSeconds), want.rate, 0.05*want.rate)
	}
}

func TestSensoryRates(t *testing.T) {
	const bins = 200_000
	c := New(arenaShape, defaults(), 2)
	var counts [MaxElectrodes]float64
	c.Observe = func(s Spikes) {
		for electrode, cells := range s.Sensory {
			counts[electrode] += float64(bits.OnesCount16(cells)) / (10 * bins)
		}
	}
	for range bins / BinsPerTick {
		c.Play(1, 0.4)
	}
	near(t, "the coding chance", counts[1], 0.5, 0.002)
	near(t, "the background chance", (counts[0]+counts[6])/2, 0.0025, 0.0001)
	near(t, "an absent electrode's chance", counts[7], 0, 0)

	counts = [MaxElectrodes]float64{}
	c.Stimulate(slices.Repeat([]uint8{0b101, 0b001}, bins/2))
	near(t, "the pulsed chance", counts[0], 0.9, 0.002)
	near(t, "the half-pulsed chance", counts[2], (0.9+0.0025)/2, 0.002)
}

func TestTossedBitsAreIndependent(t *testing.T) {
	const tosses = 200_000
	for _, p := range []float64{0, 0.3, 1} {
		rand, chance := num.NewRand(3), NewChance(p)
		var together [10][10]float64
		for range tosses {
			set := chance.Toss(&rand)
			for i := range 10 {
				for j := range i + 1 {
					together[i][j] += float64(set >> i & (set >> j) & 1)
				}
			}
		}
		for i := range 10 {
			near(t, "one bit's share", together[i][i]/tosses, p, 0.005)
			for j := range i {
				near(t, "a pair's share", together[i][j]/tosses, p*p, 0.003)
			}
		}
	}
}

func TestThresholdsGiveTheSigmoid(t *testing.T) {
	c := New(arenaShape, defaults(), 1)
	for v := -2.0; v < 9; v += 0.25 {
		below := 0.0
		for _, threshold := range c.motor.thresholds[:thresholdDraws] {
			if float64(threshold) < v {
				below++
			}
		}
		near(t, "the spike chance", below/thresholdDraws, 0.5/(1+math.Exp(-(v-2.5)/0.6)), 1.0/thresholdDraws)
	}
}

func TestTiesAreFair(t *testing.T) {
	rand := num.NewRand(1)
	var silent, tied [MaxPools]float64
	for range 30_000 {
		silent[votes(0).winner(3, &rand)] += 1.0 / 30_000
		tied[votes(4|2<<voteBits|4<<(2*voteBits)).winner(3, &rand)] += 1.0 / 30_000
	}
	for pool := range MaxPools {
		near(t, "a silent pool's share", silent[pool], 1.0/3, 0.01)
		near(t, "a pool's share of a tie", tied[pool], []float64{0.5, 0, 0.5}[pool], 0.01)
	}
}

// The reference figures are the original's: about 0.94 after one pattern click; about 0.9, then 1.4 bits
// after two noise clicks on a trained row (tested with the loop).
func TestOnePatternBrush(t *testing.T) {
	c := New(arenaShape, defaults(), 1)
	c.Reinforce(4, 1)
	policy := c.Probe(2000)
	near(t, "the brushed action's probability", policy[4][1], 0.94, 0.03)
	near(t, "another row's entropy", Entropy(policy[3]...), math.Log2(3), 0.02)
	near(t, "the brushed mean weight", c.MeanWeights()[4][1], 0.2*3.6/4.4, 0.002)
}

func TestWeightsKeepTheirBudget(t *testing.T) {
	for seed := range 12 {
		c, rand := randomCulture(seed), num.NewRand(seed)
		exercise(c, &rand, 500)
		params := c.params
		params.MeanWeight = 0.3
		if err := c.Configure(params); err != nil {
			t.Fatal(err)
		}
		exercise(c, &rand, 50)
		for _, weights := range c.Weights() {
			total := 0.0
			for _, weight := range weights {
				total += float64(weight)
			}
			near(t, "a cell's mean weight", total/float64(len(weights)), 0.3, 1e-6)
			if slices.Min(weights) < 0 {
				t.Fatal("a weight is negative")
			}
		}
	}
}

func TestLesionedCellsNeverSpike(t *testing.T) {
	c, rand := New(arenaShape, defaults(), 1), num.NewRand(1)
	dead := Spikes{Sensory: [MaxElectrodes]uint16{3: 0x3ff, 4: 1}, Motor: [MaxPools]uint16{2: 0b110}}
	var seen Spikes
	c.Lesion(dead)
	c.Observe = func(s Spikes) {
		for i := range s.Sensory {
			seen.Sensory[i] |= s.Sensory[i]
		}
		for i := range s.Motor {
			seen.Motor[i] |= s.Motor[i]
		}
	}
	exercise(c, &rand, 500)
	want := Spikes{
		[MaxElectrodes]uint16{0x3ff, 0x3ff, 0x3ff, 0, 0x3fe, 0x3ff, 0x3ff}, [MaxPools]uint16{0x3ff, 0x3ff, 0x3f9},
	}
	if seen != want {
		t.Errorf("the cells that spiked are %x, want %x", seen, want)
	}
}

func TestRestoredAndProbedCulturesContinueExactly(t *testing.T) {
	for seed := range 12 {
		c, rand := randomCulture(seed), num.NewRand(seed)
		exercise(c, &rand, 100+seed)
		twin, err := Restore(c.shape, c.params, seed, c.State())
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(c.Probe(10), c.Probe(10)) {
			t.Error("two probes of one culture differ")
		}
		twinRand := rand
		exercise(c, &rand, 200)
		exercise(twin, &twinRand, 200)
		if !reflect.DeepEqual(c.State(), twin.State()) {
			t.Fatalf("seed %d: the restored culture went its own way", seed)
		}
	}
}

func TestVectorKernelsEqualPlainOnes(t *testing.T) {
	if num.VectorBits() == 0 {
		t.Skip("needs the vector kernels of make test")
	}
	run := func() (states []State) {
		for seed := range 12 {
			c, rand := randomCulture(seed), num.NewRand(seed)
			exercise(c, &rand, 300)
			states = append(states, c.State())
		}
		return states
	}
	inUse := run()
	swap(t, &integrate, plainIntegrate)
	swap(t, &pairSpikes, plainPairSpikes)
	swap(t, &carryTags, plainCarryTags)
	swap(t, &creditTags, plainCreditTags)
	swap(t, &peak, plainPeak)
	swap(t, &exceeding, plainExceeding)
	swap(t, &reweigh, plainReweigh)
	swap(t, &scale, plainScale)
	swap(t, &sumSubsets, plainSumSubsets)
	if !reflect.DeepEqual(inUse, run()) {
		t.Error("the kernels in use and the plain ones disagree")
	}
}

func swap[T any](t *testing.T, kernel *T, plain T) {
	inUse := *kernel
	*kernel = plain
	t.Cleanup(func() { *kernel = inUse })
}
