package checkpoint

import (
	"strconv"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/play"
)

// Fly Maze's readouts have this hidden width unless they say otherwise.
const flyMazeHidden = 12

type flyMazeFile struct {
	Version            int       `json:"version"`
	Params             []float32 `json:"params"`
	ChampionGeneration int       `json:"championGeneration,omitempty"`
	ChampionValidation *float64  `json:"championValidation"`
	CircuitSHA256      string    `json:"circuitSha256"`
	Config             struct {
		Seed      *float64           `json:"seed"`
		Hidden    int                `json:"hidden,omitempty"`
		Updates   *float64           `json:"updates"`
		Rules     flyMazeRules       `json:"rules"`
		Objective mazegame.Objective `json:"objective"`
	} `json:"config"`
}

// Fly Maze keeps the rules of play and of sensing in one object.
type flyMazeRules struct {
	maze.Rules
	senses.Settings
	// Set hides the one field that Fly Maze lacks.
	Set string `json:"senses,omitempty"`
}

func importFlyMaze(opened jsonfile.File, library job.Library, pathway senses.Pathway) (file, error) {
	var f flyMazeFile
	f.Config.Hidden = flyMazeHidden
	if err := opened.Decode(&f); err != nil {
		return file{}, err
	}
	settings := mazegame.Settings{
		Rules: f.Config.Rules.Rules, Senses: f.Config.Rules.Settings, Objective: f.Config.Objective,
	}
	if settings.Senses.Set = senses.Classic; settings.Senses.EscapeChannels != senses.EscapeProximity {
		settings.Senses.EscapeChannels = senses.EscapePathway
	}
	circuit := job.Unbound[*graph.Graph](f.CircuitSHA256)
	if held, ok := library[f.CircuitSHA256].(*graph.Graph); ok {
		circuit = job.Refer(held)
	} else if f.CircuitSHA256 == graph.MeasuredFileSHA256 { // the measured circuit, however it was saved
		circuit = job.Unbound[*graph.Graph](graph.MeasuredDigest)
	}
	task := play.NewTask(mazegame.WithPathway(settings, pathway), circuit)
	training := Training{Method: "cem", Imported: true, Champion: Validation{Round: f.ChampionGeneration}}
	if f.Config.Updates != nil {
		training.Method = "pg"
	}
	if f.ChampionValidation != nil {
		training.Champion.Fitness = *f.ChampionValidation
	}
	if f.Config.Seed != nil {
		training.Settings = map[string]string{"seed": strconv.FormatFloat(*f.Config.Seed, 'f', -1, 64)}
	}
	return file{Version: f.Version, Task: task, Hidden: f.Config.Hidden, Params: f.Params, Training: training}, nil
}
