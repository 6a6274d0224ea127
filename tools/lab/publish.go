package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/teacher"
)

// A publication is a file of the checkout that lab makes.
type publication struct {
	name string
	plan planner
	// check says why the file must be made again, or is nil.
	check func(session) error
}

func init() {
	var only []string
	var pathway string
	command := &cobra.Command{
		Use: "publish flies|studies", Short: "Remake the checkout's stale or named results", Hidden: true,
		Long:      "`make results` runs this for the flies, builds them into lab, and then runs it for the studies.",
		ValidArgs: []string{"flies", "studies"}, Args: cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(command *cobra.Command, args []string) error {
			kinds := map[string][]publication{"flies": publishedFlies(), "studies": publishedStudies(pathway)}
			names := []string{"all"}
			for _, p := range slices.Concat(kinds["flies"], kinds["studies"]) {
				names = append(names, p.name)
			}
			for _, name := range only {
				if !slices.Contains(names, name) {
					return setting.Unknown("result", name, names)
				}
			}
			return publish(session{agenda: newAgenda(command.Context(), 0)}, kinds[args[0]], only)
		},
	}
	command.Flags().StringSliceVar(&only, "only", nil, "remake these `results`, or all, stale or not")
	command.Flags().StringVar(&pathway, "pathway", "", "escape pathway `FILE`")
	rootCommand.AddCommand(command)
}

// publish remakes what is named or, if nothing is, what is stale.
func publish(s session, publications []publication, only []string) error {
	var planned []work
	for _, p := range publications {
		why := errors.New("it is named")
		if len(only) == 0 {
			why = p.check(s)
		} else if !slices.Contains(only, p.name) && !slices.Contains(only, "all") {
			why = nil
		}
		if err := s.ctx.Err(); err != nil {
			return err
		}
		if why == nil {
			continue
		}
		fmt.Fprintf(os.Stderr, "Remaking %s: %v\n", p.name, why)
		run, err := p.plan(s)
		if err != nil {
			return err
		}
		planned = append(planned, run)
	}
	return s.carryOut(func() error {
		for _, run := range planned {
			if _, err := run(); err != nil {
				return err
			}
		}
		return nil
	})
}

func publishedFlies() (flies []publication) {
	for _, circuit := range []string{inputs.Measured, inputs.Synthetic} {
		for _, set := range senses.Sets {
			flies = append(flies, publishedFly(circuit+"-"+set, circuit, map[string]string{
				"senses": set, "decisions": "16000000",
			}))
		}
		flies = append(flies, publishedFly(circuit+"-classic-best", circuit, bestRecipe(graph.Intact)))
	}
	return append(flies, publishedFly("none-classic-best", inputs.Synthetic, bestRecipe(graph.None)))
}

// bestRecipe makes our best fly on Fly Maze's own task.
func bestRecipe(wiring string) map[string]string {
	return map[string]string{
		"senses": senses.Classic, "wiring": wiring, "hidden": "32", "imitateFirst": "100000", "decisions": "32000000",
		"learningRate": "0.02", "discount": "0.98", "caught": "1500",
	}
}

// publishedFly is a checkpoint and the table of its held-out courses.
func publishedFly(name, circuit string, recipe map[string]string) publication {
	c := &trainCommand{graphs: graphs{circuitChoice: circuit}, outFile: "public/checkpoints/" + name + ".json"}
	recipe["validateEvery"], recipe["validationCourses"] = "64", "512"
	plan := func(s session) (work, error) {
		s.values = recipe
		train, err := c.plan(s)
		return func() (report, error) {
			if _, err := train(); err != nil {
				return nil, err
			}
			s.values = map[string]string{"courses": "3000"}
			evaluate, err := (&evalCommand{graphs: c.graphs, checkpointFile: c.outFile}).plan(s)
			if err != nil {
				return nil, err
			}
			played, err := evaluate()
			if err != nil {
				return nil, err
			}
			return played, writeTable(strings.TrimSuffix(c.outFile, ".json")+".csv", played)
		}, err
	}
	return publication{name, plan, func(s session) error {
		s.values = recipe
		settings, _, err := c.configure(s)
		if err != nil {
			return err
		}
		held, err := c.readCheckpoint(c.outFile)
		if err != nil {
			return err
		}
		run, err := teacher.NewTrainer(settings, nil)
		if err != nil {
			return err
		}
		now, then := run.Champion(), held.Training
		if then.Revision != now.Training.Revision || then.Decisions < settings.Decisions ||
			!maps.Equal(then.Settings, now.Training.Settings) || !reflect.DeepEqual(held.Task, now.Task) {
			return errors.New("its recipe or the model revision has changed, or it is unfinished")
		}
		return nil
	}}
}

func publishedStudies(pathway string) (studies []publication) {
	for _, name := range study.Names() {
		c := &studyCommand{outFile: "public/results/" + name + ".json"}
		if declared, _ := study.Find(name); declared.UsesPathway {
			if c.pathwayFile = pathway; pathway == "" {
				continue // kept as it is
			}
		}
		studies = append(studies, publishedStudy(name, name, c))
	}
	// The tests check this one where the measured circuit is absent.
	return append(studies, publishedStudy("synthetic-benchmark", "fly-benchmark", &studyCommand{
		graphs: graphs{circuitChoice: inputs.Synthetic}, quick: true,
		outFile: "internal/study/all/testdata/synthetic-benchmark.json",
	}))
}

func publishedStudy(name, studyName string, c *studyCommand) publication {
	plan := func(s session) (work, error) {
		s.args = []string{studyName}
		return c.plan(s)
	}
	return publication{name, plan, func(s session) error {
		held, err := inputs.Read(c.outFile, func(data []byte) (result study.Result, err error) {
			err = jsonfile.Read(data, jsonfile.Result, &result)
			return result, err
		})
		if err != nil {
			return err
		}
		declared, _ := study.Find(studyName)
		request, err := c.request(s, declared)
		if err != nil {
			return err
		}
		run, err := study.NewRun(declared, request)
		if err != nil {
			return err
		}
		if !reflect.DeepEqual(run.Result().Request, held.Request) {
			return errors.New("its size, seed or graphs are not the published ones")
		}
		// A group's conditions share a fly or a design, so its first speaks for it.
		var firsts []string
		for i, finding := range held.Conditions {
			inGroup := func(f study.Finding) bool { return f.Group == finding.Group }
			if !slices.ContainsFunc(held.Conditions[:i], inGroup) {
				firsts = append(firsts, finding.Name)
			}
		}
		return held.CheckFresh(s.ctx, s.threads, firsts...)
	}}
}
