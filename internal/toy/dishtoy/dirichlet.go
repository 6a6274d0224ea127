package dishtoy

import "gonum.org/v1/gonum/stat/distmv"

// DirichletSettings are the Dirichlet toy's controls.
type DirichletSettings struct {
	Kappa float64 `json:"kappa" default:"0.35" range:"0.05,0.9" step:"0.05" label:"Forgetting κ" help:"share of the evidence that one noise burst erases"`
}

// Dirichlet is a belief about which action is right, kept as tallies.
type Dirichlet struct {
	Settings DirichletSettings `json:"-"`
	Alpha    Triple            `json:"alpha"`
	// Mean is α/Σα, Entropy the mean's, in bits, and Total Σα.
	Mean    Triple  `json:"mean"`
	Entropy float64 `json:"entropy"`
	Total   float64 `json:"total"`
	// Plasticity, 1/(Σα+1), is the share of the way to certainty that the next pattern moves the mean.
	Plasticity float64 `json:"plasticity"`
}

// NewDirichlet starts from the flat prior.
func NewDirichlet(settings DirichletSettings) *Dirichlet {
	d := &Dirichlet{Settings: settings}
	d.believe(Triple{1, 1, 1})
	return d
}

// Pattern adds one to an action's tally.
func (d *Dirichlet) Pattern(action int) {
	d.Alpha[action]++
	d.believe(d.Alpha)
}

// Forget raises the likelihood to the power 1 − κ, which shrinks the tallies toward the prior.
func (d *Dirichlet) Forget() {
	for i, alpha := range d.Alpha {
		d.Alpha[i] = 1 + (1-d.Settings.Kappa)*(alpha-1)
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
		inside := Weigh(point).P
		return distribution.Prob(inside[:])
	}
}
