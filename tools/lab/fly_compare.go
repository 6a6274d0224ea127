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
	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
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
	flyCommand.AddCommand(experiment(command, evalFlags(), g.planComparison))
	command.Flags().Lookup("courses").DefValue = comparedCourses
	command.Flags().Lookup("controller").Hidden = true
}

func (g *graphs) planComparison(s session) (work, error) {
	if err := g.load(s); err != nil {
		return nil, err
	}
	var checkpoints [2]*checkpoint.Checkpoint
	var values [2]map[string]string
	order := []int{0, 1}
	if isController(s.args[0]) { // it plays whichever game the other does
		slices.Reverse(order)
	}
	for _, i := range order {
		var err error
		if checkpoints[i], values[i], err = g.contender(s, s.args[i], checkpoints[1-i]); err != nil {
			return nil, err
		}
	}
	if _, err := play.OneGame(&checkpoints[0].Task, &checkpoints[1].Task); err != nil {
		return nil, err
	}
	a, errA := g.planEvaluation(checkpoints[0], values[0])
	b, errB := g.planEvaluation(checkpoints[1], values[1])
	if err := cmp.Or(errA, errB); err != nil {
		return nil, err
	}
	maps.DeleteFunc(a.unused, func(name, _ string) bool { return b.unused[name] == "" })
	s.note(a.unused)
	return func() (_ report, err error) {
		r := compareReport{Rules: a.settings.ChangedRules(), spec: a.settings.Game.Spec()}
		var outcomesA, outcomesB []game.Outcome
		if r.A, outcomesA, err = a.run(s); err != nil {
			return nil, err
		}
		if r.B, outcomesB, err = b.run(s); err != nil {
			return nil, err
		}
		if r.spec.Name == game.Default {
			r.Difference = flystudy.Compare(outcomesA, outcomesB)
		} else {
			r.Difference = compareMeasures(r.spec, outcomesA, outcomesB)
		}
		return r, nil
	}, nil
}

// contender finds the player that an argument names, and the values that it plays with. Its checkpoint has only its
// own rules, since those given on the command line are laid over whichever are chosen for both.
func (g *graphs) contender(
	s session, name string, other *checkpoint.Checkpoint,
) (*checkpoint.Checkpoint, map[string]string, error) {
	values, file := map[string]string{"courses": comparedCourses}, ""
	maps.Copy(values, s.values)
	switch {
	case isController(name):
		if values["controller"] = name; other != nil {
			values["game"] = cmp.Or(values["game"], other.Task.Game.Spec().Name)
		}
	case slices.Contains(senses.Sets, name):
		values["senses"] = name
	case name == "":
		return nil, nil, errors.New("a player's name is empty")
	default:
		file = name
		s.reads("the player", file)
	}
	s.values = values
	return g.choose(s, file)
}

func isController(name string) bool {
	controllers, _ := setting.Find(play.Options{}, "controller")
	return slices.Contains(controllers.Options, name)
}

// compareMeasures gives A less B, paired by course, under each measure's name.
func compareMeasures(spec game.Spec, a, b []game.Outcome) map[string]study.Difference {
	differences := map[string]study.Difference{}
	for i, measure := range spec.Measures {
		gaps := game.Values(a, i)
		floats.Sub(gaps, game.Values(b, i))
		differences[measure.Name] = study.Paired(gaps)
	}
	return differences
}

type compareReport struct {
	// Rules are those of the game that both played, where they differ from the defaults.
	Rules map[string]string `json:"rules"`
	A     report            `json:"a"`
	B     report            `json:"b"`
	// Difference is a flystudy.Comparison for the maze, and otherwise what compareMeasures gives.
	Difference any `json:"difference"`

	spec game.Spec
}

func (r compareReport) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Both play %s under %s.\n\n", r.spec.Title,
		cmp.Or(setting.Assignments(r.Rules), "the default rules"))
	fmt.Fprintf(&text, "A: %s\nB: %s\nA − B, paired by course\n", r.A.Text(), r.B.Text())
	d, isMaze := r.Difference.(flystudy.Comparison)
	if !isMaze {
		for _, measure := range r.spec.Measures {
			gap := r.Difference.(map[string]study.Difference)[measure.Name]
			fmt.Fprintf(&text, "%s: %s\n", measure.Label, differenceText(gap))
		}
		return text.String()
	}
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
