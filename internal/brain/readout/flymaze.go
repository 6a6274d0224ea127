package readout

import (
	"strconv"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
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
		Seed      *float64     `json:"seed"`
		Hidden    int          `json:"hidden,omitempty"`
		Updates   *float64     `json:"updates"`
		Rules     flyMazeRules `json:"rules"`
		Objective Objective    `json:"objective"`
	} `json:"config"`
}

// Fly Maze keeps the rules of play and of sensing in one object.
type flyMazeRules struct {
	maze.Rules
	senses.Settings
	// Set hides the one field that Fly Maze lacks.
	Set string `json:"senses,omitempty"`
}

func importFlyMaze(file jsonfile.File, pathway string) (checkpointFile, error) {
	var f flyMazeFile
	f.Config.Hidden = flyMazeHidden
	if err := file.Decode(&f); err != nil {
		return checkpointFile{}, err
	}
	task := NewTask(f.CircuitSHA256)
	if circuit, err := graph.Find(f.CircuitSHA256); err == nil {
		task.Wiring.Circuit = circuit.Digest()
	}
	task.Rules, task.Senses, task.Objective = f.Config.Rules.Rules, f.Config.Rules.Settings, f.Config.Objective
	task.Senses.Set = senses.Classic
	if task.Senses.EscapeChannels != senses.EscapeProximity {
		task.Senses.EscapeChannels, task.Senses.Pathway = senses.EscapePathway, pathway
	}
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
	return checkpointFile{Version: f.Version, Task: task, Hidden: f.Config.Hidden, Params: f.Params, Training: training}, nil
}
