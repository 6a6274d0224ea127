package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/public"
)

type evalSettings struct {
	play.Range
	play.Options
	play.Task
}

// evalFlags declares the flags of evalSettings, for any game.
func evalFlags() any {
	return struct {
		play.Range
		play.Options
		game.Catalogue
		play.Brain
	}{Catalogue: game.NewCatalogue()}
}

type evalCommand struct {
	graphs
	checkpointFile, traceFile string
}

func init() {
	var c evalCommand
	command := &cobra.Command{Use: "eval", Short: "Play courses with a checkpoint or a baseline", Args: cobra.NoArgs}
	command.Flags().StringVar(&c.checkpointFile, "checkpoint", "",
		"checkpoint `FILE`, ours or Fly Maze's (default: the published fly for --senses)")
	command.Flags().StringVar(&c.traceFile, "trace", "",
		"write every tick's senses, cell activity and votes to `FILE`, as CSV")
	c.addFlags(command)
	flyCommand.AddCommand(experiment(command, evalFlags(), c.plan))
}

func (c *evalCommand) plan(s session) (work, error) {
	s.reads("--checkpoint", c.checkpointFile)
	trace := s.writes("--trace", c.traceFile)
	if err := c.load(s); err != nil {
		return nil, err
	}
	chosen, values, err := c.choose(s, c.checkpointFile)
	if err != nil {
		return nil, err
	}
	e, err := c.planEvaluation(chosen, values)
	if err != nil {
		return nil, err
	}
	s.note(e.unused)
	return func() (report, error) {
		played, _, err := e.run(s)
		if err != nil {
			return nil, err
		}
		return played, writeIfNamed(trace, func(out io.Writer) error {
			return play.WriteTrace(s.ctx, out, e.player, e.settings.Range)
		})
	}, nil
}

// choose reads a checkpoint file or, if there is none, makes one for the controller that the session's values name. It
// also returns those of the values that apply to its game.
func (g *graphs) choose(s session, file string) (chosen *checkpoint.Checkpoint, values map[string]string, err error) {
	if file != "" {
		if chosen, err = g.readCheckpoint(file); err != nil {
			return nil, nil, err
		}
	}
	played, values, err := s.chooseGame(chosen)
	if err != nil {
		return nil, nil, err
	}
	maze, notMaze := mazegame.Of(played)
	set, controller := cmp.Or(values["senses"], maze.Senses.Set), cmp.Or(values["controller"], play.Trained)
	switch {
	case chosen != nil && set != maze.Senses.Set:
		err = fmt.Errorf("%s plays with its own %s senses: leave out --senses", file, maze.Senses.Set)
	case chosen != nil:
	case play.UsesReadout(controller) && g.requireCircuit() != nil:
		err = g.requireCircuit()
	case controller != play.Trained && controller != play.Silenced:
		chosen = &checkpoint.Checkpoint{Task: play.NewTask(played, g.circuit)}
	case notMaze != nil:
		err = fmt.Errorf("no readout is published for %s: train one with lab fly train, and give it as --checkpoint",
			played.Spec().Title)
	default:
		chosen, err = public.Checkpoint(g.circuit, set)
	}
	return chosen, values, err
}

// An evaluation is a player who is ready to play some courses.
type evaluation struct {
	settings evalSettings
	player   play.Player
	// unused has a note for each given setting that has no effect.
	unused map[string]string
}

// planEvaluation lays values over a checkpoint's own task.
func (g *graphs) planEvaluation(chosen *checkpoint.Checkpoint, values map[string]string) (*evaluation, error) {
	settings := setting.Defaults[evalSettings]()
	settings.Task = chosen.Task
	if err := setting.Apply(&settings, values); err != nil {
		return nil, err
	}
	settings.Game = mazegame.WithPathway(settings.Game, g.pathway)
	player, err := play.NewPlayer(settings.Task, chosen.Readout, settings.Options)
	if err != nil {
		return nil, err
	}
	e := &evaluation{settings, player, unused(flyRules, settings, values)}
	if player.Lesion.Gate && settings.Controller != play.Silenced && len(settings.Game.Spec().Bypass) == 0 {
		e.unused["silence"] = noEffect("silencing the gate", "this fly has no gate")
	}
	return e, nil
}

func (e *evaluation) run(s session) (report, []game.Outcome, error) {
	run, err := play.NewEvaluation(e.player, e.settings.Range)
	if err == nil {
		err = s.drive("playing", run, nil)
	}
	if err != nil {
		return nil, nil, err
	}
	heading := evalHeading{
		Revision: num.Revision, subject: describe(e.settings.Task), Options: e.settings.Options,
		From: e.settings.From, NotHeldOut: notHeldOut(e.settings.Range), outcomes: run.Outcomes,
	}
	if _, isMaze := e.settings.Game.(mazegame.Settings); isMaze {
		return newMazeReport(heading), run.Outcomes, nil
	}
	return newGameReport(heading, e.settings.Game.Spec().Measures), run.Outcomes, nil
}

// notHeldOut names the kinds of course in a range that training meets.
func notHeldOut(r play.Range) (kinds []string) {
	if r.From <= game.TrainingCourses {
		kinds = append(kinds, "training")
	}
	if r.From < game.FirstValidation+game.ValidationCourses && r.From+r.Courses > game.FirstValidation {
		kinds = append(kinds, "validation")
	}
	return kinds
}
