package main

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/spf13/cobra"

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
		Long: "Compare two players on the same courses. Each is a checkpoint file, a controller such as greedy,\nor a set of senses for its published fly.",
	}
	g.addFlags(command)
	flyCommand.AddCommand(experiment(command, evalSettings{}, g.compare))
	command.Flags().Lookup("courses").DefValue = comparedCourses
	command.Flags().Lookup("controller").Hidden = true
}

func (g *graphs) compare(s session) (report, error) {
	if err := g.load(); err != nil {
		return nil, err
	}
	controllers, _ := setting.Find(play.Options{}, "controller")
	var played [2]*evalReport
	for i, name := range s.args {
		values, file := map[string]string{"courses": comparedCourses}, ""
		maps.Copy(values, s.values)
		switch {
		case slices.Contains(controllers.Options, name):
			values["controller"] = name
		case slices.Contains(senses.Sets, name):
			values["senses"] = name
		default:
			file = name
		}
		var err error
		if played[i], err = g.evaluate(s, file, values); err != nil {
			return nil, err
		}
	}
	return compareReport{played[0], played[1], flystudy.Compare(played[0].outcomes, played[1].outcomes)}, nil
}

type compareReport struct {
	A          *evalReport         `json:"a"`
	B          *evalReport         `json:"b"`
	Difference flystudy.Comparison `json:"difference"`
}

func (r compareReport) Text() string {
	d := r.Difference
	return fmt.Sprintf("A: %s\nB: %s\nA − B, paired by course\ncleared (points)  %s\npellets           %s\nscore             %s\ncleared by both %d, by A only %d, by B only %d\n",
		r.A.Text(), r.B.Text(), differenceText(d.ClearedPoints), differenceText(d.Pellets), differenceText(d.Score), d.Both, d.OnlyA, d.OnlyB)
}

func differenceText(d study.Difference) string {
	text := fmt.Sprintf("%+.4g (%+.4g to %+.4g)", d.Mean, d.Low, d.High)
	if !d.Detectable {
		text += ", no detectable difference"
	}
	return text
}

func (r compareReport) Table() ([]string, iter.Seq[[]any]) {
	return stack("player", []any{"a", "b"}, []report{r.A, r.B})
}
