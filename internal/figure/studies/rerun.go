package studies

import (
	"encoding/json"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/figure/studyfig"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	_ "github.com/small-brains/small-brains/internal/study/all" // registers the studies that the page reruns
)

type studyRerun struct {
	Settings studyfig.StudySettings `json:"settings"`
	// Published is the result file, and Only the conditions on show.
	Published api.Bytes `json:"published"`
	Only      []string  `json:"only"`
	// Circuit and Pathway are the page's own graphs.
	Circuit graph.Ref      `json:"circuit"`
	Pathway senses.Pathway `json:"pathway"`
}

type studyView struct {
	// Result is nil unless a trial has finished since the last view, which spares the page a redraw.
	Result *study.Result `json:"result"`
	Trials int           `json:"trials"`
	// Shared counts the trials that were also published, and Equal those that came out exactly alike.
	Shared int `json:"shared"`
	Equal  int `json:"equal"`
}

func init() { api.ExportRun("study", rerunStudy) }

func rerunStudy(args studyRerun) (api.Running[studyView], error) {
	var published study.Result
	if err := json.Unmarshal(args.Published, &published); err != nil {
		return api.Running[studyView]{}, err
	}
	declared, err := study.Find(published.Study.Name)
	if err != nil {
		return api.Running[studyView]{}, err
	}
	request := published.Request
	api.Library.Bind(&request)
	request.Seed, request.Only, request.Pathway = args.Settings.Seed, args.Only, args.Pathway
	if args.Settings.Size == "quick" {
		// Fewer trials, but none shorter: a fly with less practice would look like a failure to replicate.
		request.Replicates = declared.Quick.Replicates
	}
	if _, err := graph.Resolve(request.Circuit); err != nil {
		request.Circuit = args.Circuit
	}
	run, err := study.NewRun(declared, request)
	shown := 0
	return api.Running[studyView]{Stage: run, View: func() (view studyView, _ error) {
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
