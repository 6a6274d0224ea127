package untaught

import (
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// Settings declares every constant of the culture and its loop. The first key of a setting's path names its group.
type Settings struct {
	Culture avoidance.Params `json:"culture"`
	Coding  Coding           `json:"coding"`
	Motor   Motor            `json:"motor"`
	Bursts  Bursts           `json:"bursts"`
	Yoked   string           `json:"yoked" default:"none" options:"none,stimulus,bursts" label:"Yoked" help:"what the culture receives from another's game, in place of its own"`
	Pong    pong.Rules       `json:"pong"`
}

// Coding says how the ball's height becomes stimulation.
type Coding struct {
	Code     string  `json:"code" default:"sides" options:"sides,both,none,reversed,level-both,level-third,bands,quiet-bands" label:"Code" help:"which electrodes are on; sides has one for a ball above the paddle, one for a ball below, and none while it is level"`
	Level    float64 `json:"levelZone" default:"0.0625" range:"0,0.25" step:"0.03125" label:"Level zone z" help:"how far the ball may be from the paddle's centre and count as level, as a share of the court"`
	Stimulus float64 `json:"stimulus" default:"1.5" range:"0,5" step:"0.25" label:"Stimulus I" help:"input in each bin to the cells of an electrode that is on"`
	Delay    int     `json:"delay" default:"0" range:"0,200" step:"5" unit:"ms" label:"Delay" help:"how late the stimulus comes, in whole bins of 5 ms"`
}

// Motor says which pool moves the paddle which way.
type Motor struct {
	UpPool    string  `json:"upPool" default:"coin" options:"coin,first,second" label:"Pool that means Up" help:"which pool moves the paddle up at the start"`
	SwapPools bool    `json:"swapPools" default:"false" label:"Swap the pools" help:"exchange the effects of the two pools"`
	SwapAt    float64 `json:"swapAt" default:"0" range:"0,100000" step:"1" unit:"min" label:"Swap pools at" help:"minute of play at which the pools are exchanged; 0 is never"`
}

// Bursts adds feedback like DishBrain's, which here acts only by making cells fire.
type Bursts struct {
	ReturnBurst bool   `json:"returnBurst" default:"false" label:"Burst after a return" help:"pulse all electrodes together, at 100 Hz for 100 ms"`
	MissBurst   string `json:"missBurst" default:"none" options:"none,random,regular" label:"Burst after a miss" help:"timing of 4 s of pulses on every electrode"`
	Synchronous bool   `json:"synchronous" default:"false" label:"Synchronous" help:"after a miss, pulse all electrodes in the same bins"`
	MissRate    int    `json:"missRate" default:"5" range:"1,100" unit:"Hz" label:"Rate after a miss" help:"pulses a second on each electrode; it must divide 200"`
}

// Defaults gives the model as published.
func Defaults() Settings { return setting.Defaults[Settings]() }

// With gives the settings with some named values changed, and checks them.
func (s Settings) With(values map[string]string) (Settings, error) {
	if err := setting.Apply(&s, values); err != nil {
		return s, err
	}
	return s, s.Check()
}

// Check reports the first setting that is out of range, or does not fit the bins.
func (s *Settings) Check() error {
	if err := setting.Check(s); err != nil {
		return err
	}
	if delay := s.Coding.Delay; delay%avoidance.BinMilliseconds != 0 {
		return fmt.Errorf("delay must be a multiple of %d ms, not %d", avoidance.BinMilliseconds, delay)
	}
	if binsPerSecond%s.Bursts.MissRate != 0 {
		return errors.New("missRate must be 1, 2, 4, 5, 8, 10, 20, 25, 40, 50 or 100, which divide a second's 200 bins")
	}
	return nil
}
