package api

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	_ "github.com/small-brains/small-brains/internal/study/all" // registers the studies that the page reruns
)

type studySettings struct {
	Measure string `json:"measure" default:"" label:"Measure" help:"what is plotted; the study's first if empty"`
	View    string `json:"view" default:"values" options:"values,differences,curves" label:"Show" help:"each replicate, paired differences, or curves over time"`
	Size    string `json:"size" default:"quick" options:"quick,published" label:"Size of rerun" help:"a few seconds' worth, or everything that was published"`
	Seed    int    `json:"seed" default:"1" range:"1,1000000000" label:"First seed" help:"seed of the first replicate; the others count up from it"`
}

type studyRerun struct {
	Settings studySettings `json:"settings"`
	// Published is the result file, and Only the conditions on show.
	Published Bytes    `json:"published"`
	Only      []string `json:"only"`
	// Circuit and Pathway are the page's own graphs.
	Circuit string `json:"circuit"`
	Pathway string `json:"pathway"`
}

type studyView struct {
	// Result is nil unless a trial has finished since the last view, which spares the page a redraw.
	Result *study.Result `json:"result"`
	Trials int           `json:"trials"`
	// Shared counts the trials that were also published, and Equal those that came out exactly alike.
	Shared int `json:"shared"`
	Equal  int `json:"equal"`
}

type curvePoint struct {
	X float64 `json:"x"`
	study.Summary
}

func init() {
	exportSettings[studySettings]("study")
	exportRun("study", rerunStudy)
	export("study.curve", meanCurve)
}

func rerunStudy(args studyRerun) (Running[studyView], error) {
	var published study.Result
	if err := json.Unmarshal(args.Published, &published); err != nil {
		return Running[studyView]{}, err
	}
	declared, err := study.Find(published.Study.Name)
	if err != nil {
		return Running[studyView]{}, err
	}
	request := published.Request
	request.Seed, request.Only, request.Pathway = args.Settings.Seed, args.Only, args.Pathway
	if args.Settings.Size == "quick" {
		request.Size = declared.Quick
	}
	if _, err := graph.Find(request.Circuit); err != nil {
		request.Circuit = args.Circuit
	}
	run, err := study.NewRun(declared, request)
	shown := 0
	return Running[studyView]{run, func() (view studyView, _ error) {
		result := run.Result()
		for _, finding := range result.Conditions {
			view.Trials += len(finding.Replicates)
		}
		view.Shared, view.Equal = result.Agreement(published)
		if view.Trials > shown {
			view.Result, shown = &result, view.Trials
		}
		return view, nil
	}}, err
}

// meanCurve summarises replicates' curves at each x.
func meanCurve(curves [][][2]float64) ([]curvePoint, error) {
	valuesAt := map[float64][]float64{}
	for _, point := range slices.Concat(curves...) {
		valuesAt[point[0]] = append(valuesAt[point[0]], point[1])
	}
	var points []curvePoint
	for _, x := range slices.Sorted(maps.Keys(valuesAt)) {
		points = append(points, curvePoint{x, study.Summarise(valuesAt[x])})
	}
	return points, nil
}
