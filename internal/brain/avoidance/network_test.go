package avoidance

import (
	"math"
	"reflect"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// literal is the model as docs/avoidance.md states it, step by step in float64.
type literal struct {
	Params
	w       [Cells][Cells]float64
	v, x, u [Cells]float64
}

// bin takes the fast code's word for a cell within rounding of the threshold, so that the two cannot drift apart.
func (m *literal) bin(noise *row, electrodes uint8, strength float64, fast Spikes) (spikes Spikes) {
	var fired []int
	for j := range Cells {
		m.v[j] = m.Leak*m.v[j] + m.u[j] + m.Noise*float64(noise[j])
		if group := j / GroupCells; group >= Pools && electrodes>>(group-Pools)&1 == 1 {
			m.v[j] += strength
		}
		if near := math.Abs(m.v[j]-1) < 1e-4; near && fast.Has(j) || !near && m.v[j] >= 1 {
			m.v[j], fired = 0, append(fired, j)
			spikes.add(j)
		}
	}
	step := m.Plasticity
	if m.Mirrored {
		step = -step
	}
	change := func(i, j int, by float64) {
		if i != j {
			m.w[i][j] = min(m.MaxWeight, max(0, m.w[i][j]+by))
		}
	}
	for _, j := range fired {
		for i := range Cells {
			change(i, j, step*m.x[i])
		}
	}
	for j := range Cells {
		m.u[j] = 0
		for _, i := range fired {
			change(i, j, -m.Balance*step*m.x[j])
			m.u[j] += m.w[i][j] - m.Inhibition*m.MaxWeight
		}
		if spikes.Has(j) {
			m.x[j]++
		}
		m.x[j] *= math.Exp(-BinMilliseconds / m.Window)
	}
	return spikes
}

var variants = map[string]map[string]string{
	"default": nil, "mirrored": {"mirrored": "true"}, "runaway": {"inhibition": "0", "balance": "0.9"},
	"short window": {"window": "10", "plasticity": "0.005"}, "quiet": {"noise": "0.1", "window": "100"},
}

func paramsWith(t *testing.T, values map[string]string) Params {
	params := setting.Defaults[Params]()
	if err := setting.Apply(&params, values); err != nil {
		t.Fatal(err)
	}
	return params
}

// someStimulus holds a few electrodes on for a tick, and now and then changes them within it.
func someStimulus(rand *num.Rand) (stimulus Stimulus) {
	for bin := range stimulus {
		if stimulus[bin] = uint8(rand.IntN(256) >> rand.IntN(9)); bin > 0 && rand.IntN(10) > 0 {
			stimulus[bin] = stimulus[bin-1]
		}
	}
	return stimulus
}

func TestFollowsTheLiteralModel(t *testing.T) {
	for name, values := range variants {
		n, rand := New(paramsWith(t, values), 1001), num.NewRand(1)
		m := literal{Params: n.params}
		for i := range Cells {
			for j := range Cells {
				m.w[i][j] = float64(n.Weight(i, j))
			}
		}
		for tick := range 100 {
			stimulus, draws := someStimulus(&rand), n.rand
			n.Run(stimulus, 1.5)
			for bin, fast := range n.Spikes() {
				if m.bin(sharedTables().noiseAt(draws.Uint64()), stimulus[bin], 1.5, fast) != fast {
					t.Fatalf("%s: the spikes differ in tick %d, bin %d", name, tick, bin)
				}
			}
		}
		for i := range Cells {
			for j := range Cells {
				if got := float64(n.Weight(i, j)); math.Abs(got-m.w[i][j]) > 1e-4*m.MaxWeight {
					t.Fatalf("%s: weight %d→%d is %v, and should be %v", name, i, j, got, m.w[i][j])
				}
			}
		}
	}
}

func TestVectorKernelsMatchThePlainOnes(t *testing.T) {
	if num.VectorBits() == 0 {
		t.Skip("the kernels are plain")
	}
	live := func(values map[string]string) State {
		n, rand := New(paramsWith(t, values), 1002), num.NewRand(2)
		for range 100 {
			n.Run(someStimulus(&rand), 2)
		}
		return n.State()
	}
	vectorFire, vectorTransmit, vectorSettle := fire, transmit, settle
	for name, values := range variants {
		fire, transmit, settle = plainFire, plainTransmit, plainSettle
		want := live(values)
		if fire, transmit, settle = vectorFire, vectorTransmit, vectorSettle; !reflect.DeepEqual(live(values), want) {
			t.Errorf("%s: the states differ", name)
		}
	}
}

func TestNoiseIsStandardNormal(t *testing.T) {
	noise := sharedTables().noise[:]
	var tail, neighbours float64
	for i := range normals {
		if neighbours += float64(noise[i]*noise[i+1]) / normals; noise[i] > 2 {
			tail += 1.0 / normals
		}
	}
	// Each bound is three standard errors.
	if math.Abs(tail-0.02275) > 0.0018 || math.Abs(neighbours) > 0.012 {
		t.Errorf("%v of the draws exceed 2, and neighbours correlate by %v", tail, neighbours)
	}
}
