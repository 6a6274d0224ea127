// Package teacher teaches a readout, by policy gradient or by the cross-entropy method. Nothing else in
// the fly changes. Both are a [Run], which keeps as its champion the parameters that validate best.
package teacher

import (
	"errors"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// Methods and recipes.
const (
	PG       = "pg"
	CEM      = "cem"
	Improved = "improved"
	// Plain is Fly Maze's own settings.
	Plain = "plain"
)

// Settings are all that a training run depends on, but for a starting checkpoint. Make them with
// [Configure], since some defaults depend on the method, recipe and senses.
type Settings struct {
	Learning
	Task readout.Task `json:"task"`
}

// Learning holds the trainers' own settings.
type Learning struct {
	Method    string `json:"method" default:"pg" options:"pg,cem" label:"Method" help:"policy gradient, or the cross-entropy method"`
	Recipe    string `json:"recipe" default:"improved" options:"improved,plain" label:"Recipe" help:"our defaults, or Fly Maze's plain ones"`
	Seed      int    `json:"seed" default:"1" range:"0,1000000000" label:"Seed" help:"seed of the training courses and of the search"`
	Decisions int    `json:"decisions" default:"8000000" range:"1,2000000000" step:"500000" unit:"decisions" label:"Budget" help:"training ends with the round that reaches so many decisions, validation not counted"`
	Hidden    int    `json:"hidden" default:"0" range:"0,256" unit:"units" label:"Hidden layer" help:"width of the readout's hidden layer; 0 for a linear readout"`

	Whiten       bool    `json:"whiten" default:"true" label:"Whiten" help:"search in coordinates in which the readout's inputs are uncorrelated"`
	Ridge        float64 `json:"ridge" default:"0.00003" range:"1e-9,100" label:"Whitening ridge" help:"added to each variance before whitening, so that faint directions are not blown up"`
	InitialSigma float64 `json:"initialChampionSigma" default:"0" range:"0,10" step:"0.05" label:"Starting spread" help:"spread of the first champion's parameters; 0 starts from zero weights"`
	Temperature  float64 `json:"temperature" default:"1" range:"0.01,100" step:"0.05" label:"Training temperature" help:"randomness of the moves while learning"`

	ValidateEvery         int     `json:"validateEvery" default:"16" range:"1,1000000" unit:"rounds" label:"Validate every" help:"updates or generations between validations"`
	ValidationCourses     int     `json:"validationCourses" default:"256" range:"1,512" label:"Validation courses" help:"courses on which a champion is chosen"`
	ValidationOffset      int     `json:"validationOffset" default:"0" range:"0,511" label:"Validation offset" help:"where among the 512 validation courses those start; they wrap round"`
	ValidationTemperature float64 `json:"validationTemperature" default:"0.1" range:"0,100" step:"0.05" label:"Validation temperature" help:"randomness of the moves while validating"`

	Gradient GradientSettings `json:"pg"`
	Search   SearchSettings   `json:"cem"`
}

// GradientSettings are policy gradient's own.
type GradientSettings struct {
	Updates           int     `json:"updates" default:"0" range:"0,100000000" label:"Updates" help:"stop after so many updates; 0 leaves it to the budget"`
	EpisodesPerUpdate int     `json:"episodesPerUpdate" default:"64" range:"1,4096" unit:"courses" label:"Batch" help:"courses played for each update"`
	LearningRate      float64 `json:"learningRate" default:"0.12" range:"0,10" step:"0.001" label:"Learning rate" help:"size of Adam's step"`
	Anneal            bool    `json:"anneal" default:"true" label:"Anneal" help:"lower the learning rate in a straight line to 0 over the run"`
	Discount          float64 `json:"discount" default:"0.91" range:"0,1" step:"0.001" label:"Discount γ" help:"what a reward is worth for each tick that it lies ahead"`
	Critic            bool    `json:"critic" default:"true" label:"Critic" help:"judge moves against a learned table of what each situation is worth"`
	Trace             float64 `json:"trace" default:"0.85" range:"0,1" step:"0.01" label:"Trace λ" help:"how far real rewards are followed before the critic's estimate takes over"`
	Entropy           float64 `json:"entropy" default:"0.004" range:"0,10" step:"0.005" label:"Entropy bonus" help:"reward for staying undecided"`
	Shaping           float64 `json:"shaping" default:"0" range:"0,100000" step:"1" label:"Shaping" help:"weight of a potential that grows with distance from the ghosts"`
	Openness          float64 `json:"openness" default:"0" range:"0,1" step:"0.1" label:"Openness" help:"how much the shaping potential values exits when a ghost is near"`
	Avoidance         float64 `json:"avoidance" default:"0" range:"0,1000" step:"0.5" label:"Avoidance" help:"weight of a supervised push toward escaping moves when a ghost is near"`
}

// SearchSettings are the cross-entropy method's own.
type SearchSettings struct {
	Generations          int     `json:"generations" default:"0" range:"0,100000000" label:"Generations" help:"stop after so many generations; 0 leaves it to the budget"`
	Candidates           int     `json:"candidates" default:"96" range:"2,2048" label:"Candidates" help:"readouts tried in each generation, the champion among them"`
	Elites               int     `json:"elites" default:"16" range:"1,2048" label:"Elites" help:"the best candidates, toward which the search moves"`
	CoursesPerGeneration int     `json:"coursesPerGeneration" default:"7" range:"1,512" label:"Courses a generation" help:"courses played by a candidate that stays in the race"`
	Heats                int     `json:"heats" default:"3" range:"1,8" label:"Heats" help:"parts into which those courses are split; the worse half drops out after each"`
	SigmaInit            float64 `json:"sigmaInit" default:"0.5" range:"0,100" step:"0.05" label:"First spread" help:"spread of the first generation"`
	SigmaFloor           float64 `json:"sigmaFloor" default:"0.3" range:"0,100" step:"0.01" label:"Least spread" help:"spread below which the search never narrows"`
	Smoothing            float64 `json:"smoothing" default:"0.7" range:"0,1" step:"0.05" label:"Smoothing" help:"share of the way to the elites that the search moves"`
	Mirrored             bool    `json:"mirrored" default:"true" label:"Mirrored samples" help:"draw candidates in opposite pairs about the mean, so that chance moves the search less"`
	ValidateMean         bool    `json:"validateMean" default:"true" label:"Validate the mean" help:"put the centre of the search up for champion, rather than the generation's best"`
}

// presets hold each method's and recipe's departures from the declared defaults.
var presets = map[[2]string]map[string]string{
	{PG, Improved}: {"caught": "1000"},
	// Pellets alone rank candidates with far less noise than a rare, large reward for a clear.
	{CEM, Improved}: {"ridge": "0.001", "validateEvery": "4", "temperature": "0.3", "ghost": "0", "clear": "0", "timeSaved": "0", "perStep": "0", "caught": "0"},
	{PG, Plain}: {
		"whiten": "false", "initialChampionSigma": "0.1", "validateEvery": "200", "validationCourses": "512", "validationTemperature": "1",
		"updates": "4000", "episodesPerUpdate": "32", "learningRate": "0.02", "anneal": "false", "discount": "0.99", "critic": "false", "entropy": "0.01",
	},
	{CEM, Plain}: {
		"whiten": "false", "hidden": "12", "initialChampionSigma": "0.7", "temperature": "1", "validateEvery": "1", "validationCourses": "32", "validationTemperature": "1",
		"generations": "400", "candidates": "64", "elites": "8", "coursesPerGeneration": "24", "heats": "1",
		"sigmaInit": "0.8", "sigmaFloor": "0.07", "smoothing": "0.7", "mirrored": "false", "validateMean": "false",
	},
}

// Classic threat says nothing of distance, so a short horizon and a dear capture make the fly too timid to eat.
var classicPreset = map[string]string{"discount": "0.997"}

// Configure makes settings for the circuit with the given digest: the defaults of the method, recipe and
// senses that values name; the task and shape of the checkpoint to continue from, if start is not nil; and
// then values themselves.
func Configure(circuit string, start *readout.Checkpoint, values map[string]string) (Settings, error) {
	s := setting.Defaults[Settings]()
	if err := setting.Apply(&s, values); err != nil {
		return s, err
	}
	s.Task.Wiring.Circuit = circuit
	set := s.Task.Senses.Set
	if start != nil {
		set = start.Task.Senses.Set
	}
	preset := presets[[2]string{s.Method, s.Recipe}]
	if s.Method == PG && s.Recipe == Improved && set == senses.Classic {
		preset = classicPreset
	}
	if err := setting.Apply(&s, preset); err != nil {
		return s, err
	}
	if start != nil {
		objective := s.Task.Objective
		s.Task, s.Hidden = start.Task, start.Readout.Hidden
		if start.Training.Method != s.Method {
			s.Task.Objective = objective // each method's steps are sized for its own
		}
	}
	if err := setting.Apply(&s, values); err != nil {
		return s, err
	}
	return s, nil
}

func (s *Settings) check() error {
	switch search := s.Search; {
	case s.Method == CEM && search.Elites > search.Candidates:
		return errors.New("elites cannot outnumber candidates")
	case s.Method == CEM && search.Heats > search.CoursesPerGeneration:
		return errors.New("heats cannot outnumber coursesPerGeneration")
	}
	if err := setting.Check(s); err != nil {
		return err
	}
	return s.Task.Check()
}

// record lists the settings that the method uses, by name.
func (l Learning) record() map[string]string {
	record, unused := setting.Texts(l), setting.Declared(l.Search)
	if l.Method == CEM {
		unused = setting.Declared(l.Gradient)
	}
	for _, s := range unused {
		delete(record, s.Name)
	}
	return record
}
