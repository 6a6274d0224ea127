package culture

// A bin is the time step of the cells; a tick is the time of one action.
const (
	BinSeconds  = 0.005
	BinsPerTick = 10
)

// Limits of a culture's shape. They let the motor cells fit one row of vectors.
const (
	MaxElectrodes = 8
	MaxPools      = 3
	// MaxCells bounds the cells of one electrode or one pool.
	MaxCells = 10
)

// Cells holds the constants of the spiking cells.
type Cells struct {
	SensoryCells   int     `json:"sensoryCells" default:"10" range:"1,10" label:"Cells per electrode" help:"sensory cells under each electrode"`
	MotorCells     int     `json:"motorCells" default:"10" range:"1,10" label:"Cells per pool" help:"motor cells in each pool"`
	FarRate        float64 `json:"farRate" default:"60" range:"0,200" step:"2" unit:"Hz" label:"Rate when far" help:"firing rate of the coding electrode's cells at the greatest distance"`
	NearRate       float64 `json:"nearRate" default:"160" range:"0,200" step:"2" unit:"Hz" label:"Rate when near" help:"firing rate of the coding electrode's cells at the least distance"`
	BackgroundRate float64 `json:"backgroundRate" default:"0.5" range:"0,20" step:"0.5" unit:"Hz" label:"Background firing" help:"firing rate of sensory cells that nothing drives"`
	PulseChance    float64 `json:"pulseChance" default:"0.9" range:"0,1" step:"0.05" label:"Pulse reliability" help:"chance that a feedback pulse fires a cell"`
	Leak           float64 `json:"leak" default:"0.75" range:"0,0.99" step:"0.01" label:"Potential kept" help:"share of a motor cell's potential that survives one bin"`
	Inhibition     float64 `json:"inhibition" default:"0.5" range:"0,3" step:"0.05" label:"Inhibition" help:"potential lost for each spike of a rival pool in the bin before"`
	SpikeThreshold float64 `json:"spikeThreshold" default:"2.5" range:"0,10" step:"0.1" label:"Spike threshold" help:"potential at which a motor cell reaches half its peak chance of spiking"`
	PeakChance     float64 `json:"peakChance" default:"0.5" range:"0.05,1" step:"0.05" label:"Peak spike chance" help:"a motor cell's greatest chance of spiking in one bin"`
	Temperature    float64 `json:"temperature" default:"0.6" range:"0.01,3" step:"0.05" label:"Temperature T" help:"softness of the spike threshold"`
}

// Rule holds the constants of the synapses and their plasticity.
type Rule struct {
	MeanWeight   float64 `json:"meanWeight" default:"0.12" range:"0.01,1" step:"0.01" label:"Mean weight w₀" help:"mean of each sensory cell's weights, which the budget keeps"`
	WeightSpread float64 `json:"weightSpread" default:"0.05" range:"0,1" step:"0.05" label:"Initial spread" help:"relative standard deviation of a new culture's weights"`
	TraceTau     float64 `json:"traceTau" default:"20" range:"5,200" step:"5" unit:"ms" label:"Pairing window τ" help:"time constant of the spike traces"`
	AMinus       float64 `json:"aMinus" default:"0.5" range:"0,3" step:"0.05" label:"Depression A₋" help:"weight of an output-first pairing, against 1 for input-first"`
	MirrorWindow bool    `json:"mirrorWindow" default:"false" label:"Mirror the window" help:"reverse time in the pairing window, so that output-first pairings raise the tag"`
	TagDecay     float64 `json:"tagDecay" default:"0.9" range:"0.1,1" step:"0.01" label:"Tag kept" help:"share of a tag that survives one tick"`
	TagThreshold float64 `json:"tagThreshold" default:"0.2" range:"0,0.95" step:"0.05" label:"Tag threshold" help:"tags below this share of the largest are ignored"`
	Eta          float64 `json:"eta" default:"0.08" range:"0,1" step:"0.005" label:"Learning rate η" help:"weight gained by the most tagged synapse after a fully expected burst (0.02 in Pong)"`
	Kappa        float64 `json:"kappa" default:"0.35" range:"0,1" step:"0.05" label:"Forgetting κ" help:"pull of a surprising burst on tagged weights, toward their mean"`
	Sigma        float64 `json:"sigma" default:"0.25" range:"0,2" step:"0.05" label:"Jitter σ" help:"random change that a surprising burst gives tagged weights, in mean weights"`
}

// Params are all of a culture's constants.
type Params struct {
	Cells
	Rule
}

// Shape counts a culture's inputs and outputs, which its game decides.
type Shape struct{ Electrodes, Pools int }

// Spikes names a set of cells: bit k of an entry stands for cell k of that electrode or pool.
type Spikes struct {
	Sensory [MaxElectrodes]uint16
	Motor   [MaxPools]uint16
}
