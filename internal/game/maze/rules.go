package maze

import (
	"errors"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// A course number fixes separate random streams. Package play takes the next for the player.
const (
	layoutStream = iota
	startStream
	ghostStream
)

// Points scored.
const (
	PelletScore = 10
	PowerScore  = 50
	ClearScore  = 1000
)

// Rules are the settings of play. Lists by ghost wrap round if they are short.
type Rules struct {
	GhostChase         []float64 `json:"ghostChase" default:"0.8,0.6,0.4" range:"0,1" label:"Ghost aim" help:"chance that each ghost takes its best turn rather than a random one"`
	GhostRelease       []int     `json:"ghostRelease" default:"0,50,100" range:"0,1000000" unit:"ticks" label:"Ghost release" help:"when each ghost leaves home"`
	GhostRestEvery     int       `json:"ghostRestEvery" default:"4" range:"-1000000,1000000" unit:"ticks" label:"Ghost rest" help:"hunting ghosts skip one tick in this many; 0 or less for never"`
	ScatterTicks       int       `json:"scatterTicks" default:"40" range:"0,1000000" unit:"ticks" label:"Scatter" help:"time in each cycle that ghosts head for their corners"`
	ChaseTicks         int       `json:"chaseTicks" default:"80" range:"0,1000000" unit:"ticks" label:"Chase" help:"time in each cycle that ghosts head for the fly"`
	PowerPellets       bool      `json:"powerPellets" default:"true" label:"Power pellets" help:"whether power pellets frighten the ghosts"`
	FrightenedTicks    int       `json:"frightenedTicks" default:"40" range:"1,1000000" unit:"ticks" label:"Fright" help:"how long a power pellet lasts"`
	GhostEatScore      int       `json:"ghostEatScore" default:"200" range:"0,100000" unit:"points" label:"Ghost score" help:"score for eating a frightened ghost"`
	RespawnTicks       int       `json:"respawnTicks" default:"30" range:"0,1000000" unit:"ticks" label:"Respawn" help:"how long an eaten ghost waits at home"`
	MaxSteps           int       `json:"maxSteps" default:"1000" range:"1,20000" unit:"ticks" label:"Time limit" help:"longest course"`
	RandomStart        bool      `json:"randomStart" default:"true" label:"Random start" help:"whether the fly starts on a random cell"`
	StartGhostDistance int       `json:"startGhostDistance" default:"8" range:"0,20" unit:"cells" label:"Start distance" help:"least distance from a random start to the ghosts' chamber; more could leave no start cell"`
	ReleaseJitter      int       `json:"releaseJitter" default:"30" range:"0,1000000" unit:"ticks" label:"Release jitter" help:"largest random delay to a ghost's release"`
	RandomMaze         bool      `json:"randomMaze" default:"true" label:"Random maze" help:"whether each course has a maze of its own"`
}

// Check reports the first rule that cannot be played.
func (r *Rules) Check() error {
	if r.ScatterTicks == 0 && r.ChaseTicks == 0 {
		return errors.New("scatterTicks and chaseTicks cannot both be 0")
	}
	return setting.Check(r)
}
