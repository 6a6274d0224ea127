package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flystudy"
)

const comparedCourses = "1000"

func init() {
	var g graphs
	command := &cobra.Command{
		Use: "compare A B", Short: "Compare two players, course by course", Args: cobra.ExactArgs(2),
		Long: "Compare two players on the same courses. Each is a checkpoint file, a controller such as greedy,\n" +
			"or a set of senses for its published fly. Both play under A's rules, unless only B has rules of its own.",
	}
	g.addFlags(command)
	flyCommand.AddCommand(experiment(command, evalSettings{}, g.planComparison))
	command.Flags().Lookup("courses").DefValue = comparedCourses
	command.Flags().Lookup("controller").Hidden = true
}

func (g *graphs) planComparison(s session) (work, error) {
	if err := g.load(s); err != nil {
		return nil, err
	}
	var checkpoints [2]*readout.Checkpoint
	var values [2]map[string]string
	for i, name := range s.args {
		var err error
		if checkpoints[i], values[i], err = g.contender(s, name); err != nil {
			return nil, err
		}
	}
	flystudy.OneGame(&checkpoints[0].Task, &checkpoints[1].Task)
	a, errA := g.planEvaluation(checkpoints[0], values[0])
	b, errB := g.planEvaluation(checkpoints[1], values[1])
	if err := cmp.Or(errA, errB); err != nil {
		return nil, err
	}
	maps.DeleteFunc(a.unused, func(name, _ string) bool { return b.unused[name] == "" })
	s.note(a.unused)
	return func() (_ report, err error) {
		r := compareReport{Rules: setting.Changed(a.settings.Rules, setting.Defaults[maze.Rules]())}
		if r.A, err = a.run(s); err != nil {
			return nil, err
		}
		if r.B, err = b.run(s); err != nil {
			return nil, err
		}
		r.Difference = flystudy.Compare(r.A.outcomes, r.B.outcomes)
		return r, nil
	}, nil
}

// contender finds the player that an argument names, and the values that it plays with. Its checkpoint has only its
// own rules, since those given on the command line are laid over whichever are chosen for both.
func (g *graphs) contender(s session, name string) (*readout.Checkpoint, map[string]string, error) {
	values, file := map[string]string{"courses": comparedCourses}, ""
	maps.Copy(values, s.values)
	switch controllers, _ := setting.Find(play.Options{}, "controller"); {
	case slices.Contains(controllers.Options, name):
		values["controller"] = name
	case slices.Contains(senses.Sets, name):
		values["senses"] = name
	case name == "":
		return nil, nil, errors.New("a player's name is empty")
	default:
		file = name
		s.reads("the player", file)
	}
	checkpoint, err := g.choose(file, values)
	return checkpoint, values, err
}

type compareReport struct {
	// Rules are those of the game that both played, where they differ from the defaults.
	Rules      map[string]string   `json:"rules"`
	A          *evalReport         `json:"a"`
	B          *evalReport         `json:"b"`
	Difference flystudy.Comparison `json:"difference"`
}

func (r compareReport) Text() string {
	var text strings.Builder
	d := r.Difference
	fmt.Fprintf(&text, "Both play the maze under %s.\n\n", cmp.Or(setting.Assignments(r.Rules), "the default rules"))
	fmt.Fprintf(&text, "A: %s\nB: %s\nA − B, paired by course\n", r.A.Text(), r.B.Text())
	fmt.Fprintf(&text, "cleared (points)  %s\npellets           %s\nscore             %s\n",
		differenceText(d.ClearedPoints), differenceText(d.Pellets), differenceText(d.Score))
	fmt.Fprintf(&text, "cleared by both %d, by A only %d, by B only %d\n", d.Both, d.OnlyA, d.OnlyB)
	return text.String()
}

func differenceText(d study.Difference) string {
	if d.N < 2 {
		return fmt.Sprintf("%+.4g (no interval)", d.Mean)
	}
	text := fmt.Sprintf("%+.4g (%+.4g to %+.4g)", d.Mean, d.Low, d.High)
	if !d.Detectable {
		text += ", no detectable difference"
	}
	return text
}

func (r compareReport) Table() ([]string, iter.Seq[[]any]) {
	return stack([]string{"player"}, [][]any{{"a"}, {"b"}}, []report{r.A, r.B})
}
