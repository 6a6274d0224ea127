package dishtoy

import (
	"fmt"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat/distmv"
)

// DirichletSettings are the Dirichlet toy's controls.
type DirichletSettings struct {
	Kappa  float64 `json:"kappa" default:"0.35" range:"0.05,0.9" step:"0.05" label:"Forgetting κ" help:"share of the evidence that one noise burst erases"`
	Bursts string  `json:"bursts" default:"" label:"Bursts" help:"the bursts so far: l, r or f for a pattern after left, right or fire, and n for noise, followed by its κ if that is not the present one"`
}

// Dirichlet is a belief about which action is right, kept as tallies.
type Dirichlet struct {
	// Bursts is the history with each noise's own κ written out, so that a later κ cannot change it.
	Bursts string `json:"bursts"`
	Alpha  Triple `json:"alpha"`
	// Mean is α/Σα, Entropy the mean's, in bits, and Total Σα.
	Mean    Triple  `json:"mean"`
	Entropy float64 `json:"entropy"`
	Total   float64 `json:"total"`
	// Plasticity, 1/(Σα+1), is the share of the way to certainty that the next pattern moves the mean.
	Plasticity float64 `json:"plasticity"`
}

const (
	mostDirichletBursts = 1000
	actionLetters       = "lrf"
)

// NewDirichlet starts from the flat prior, and takes in the settings' bursts.
func NewDirichlet(settings DirichletSettings) (*Dirichlet, error) {
	d := &Dirichlet{}
	d.believe(Triple{1, 1, 1})
	for sent, rest := 0, settings.Bursts; rest != ""; sent++ {
		if sent == mostDirichletBursts {
			return nil, fmt.Errorf("this toy remembers %d bursts at most: reset it to go on", mostDirichletBursts)
		}
		later := strings.TrimLeft(rest[1:], "0123456789.")
		burst := rest[:len(rest)-len(later)]
		switch kappa, err := strconv.ParseFloat(burst[1:], 64); {
		case strings.Contains(actionLetters, burst):
			d.pattern(strings.Index(actionLetters, burst))
		case burst == "n":
			d.forget(settings.Kappa)
		case burst[0] == 'n' && err == nil && kappa <= 1:
			d.forget(kappa)
		default:
			return nil, fmt.Errorf("bursts must be made of l, r, f, n and the like of n0.35, not %.20q", rest)
		}
		rest = later
	}
	return d, nil
}

// pattern adds one to an action's tally.
func (d *Dirichlet) pattern(action int) {
	d.Bursts += actionLetters[action : action+1]
	d.Alpha[action]++
	d.believe(d.Alpha)
}

// forget raises the likelihood to the power 1 − κ, which shrinks the tallies toward the prior.
func (d *Dirichlet) forget(kappa float64) {
	d.Bursts += "n" + strconv.FormatFloat(kappa, 'f', -1, 64)
	for i, alpha := range d.Alpha {
		d.Alpha[i] = 1 + (1-kappa)*(alpha-1)
	}
	d.believe(d.Alpha)
}

func (d *Dirichlet) believe(alpha Triple) {
	d.Alpha, d.Total = alpha, alpha.sum()
	d.Mean, d.Plasticity = alpha.scaled(1/d.Total), 1/(d.Total+1)
	d.Entropy = d.Mean.Entropy()
}

// Density gives the belief's density as a function of the point of the simplex. The flat prior's is 2.
func (d *Dirichlet) Density() func(Triple) float64 {
	distribution := distmv.NewDirichlet(d.Alpha[:], nil)
	return func(point Triple) float64 {
		inside := point.shares(0.001) // the density is undefined on the rim
		return distribution.Prob(inside[:])
	}
}
