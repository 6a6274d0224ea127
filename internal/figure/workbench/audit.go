package workbench

import (
	"bytes"
	"encoding/json"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	"github.com/small-brains/small-brains/internal/study/audit/report"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// circuitFileName is what commands call a circuit that is not a ready one, and what the page saves it as.
const circuitFileName = "circuit.json"

type workbenchAudit struct {
	Result study.Result `json:"result"`
	// Trials counts those finished, of Total.
	Trials int `json:"trials"`
	Total  int `json:"total"`
	// CircuitFile names the file that the result's command needs, if it needs one.
	CircuitFile string `json:"circuitFile"`
}

type workbenchExport struct {
	Result study.Result `json:"result"`
	Format string       `json:"format" options:"html,svg,csv,json"`
}

func init() {
	api.ExportRun("workbench.audit", startAudit)
	api.ExportAsync("workbench.export", export)
}

func startAudit(task workbenchTask) (running api.Running[workbenchAudit], err error) {
	g, err := graph.Resolve(task.Circuit)
	if err != nil {
		return running, err
	}
	played, err := task.Settings.Game.find()
	if err != nil {
		return running, err
	}
	if err := checkPorts(g, played.Spec()); err != nil {
		return running, err
	}
	spec := audit.Spec{Game: played, CircuitName: commandName(g)}
	run, err := audit.New(g, spec, task.Settings.values(), nil)
	return api.Running[workbenchAudit]{Stage: run, View: func() (workbenchAudit, error) {
		view := workbenchAudit{Result: run.Result()}
		for _, finding := range view.Result.Conditions {
			view.Trials, view.Total = view.Trials+len(finding.Replicates), view.Total+task.Settings.Replicates
		}
		if spec.CircuitName == circuitFileName {
			view.CircuitFile = circuitFileName
		}
		return view, nil
	}}, err
}

// commandName is what --circuit takes for a graph.
func commandName(g *graph.Graph) string {
	for _, known := range ready.Circuits {
		if known.Is(g) {
			return known.Name
		}
	}
	if g.Kind() == graph.Random {
		return graph.Random
	}
	return circuitFileName
}

func export(e workbenchExport) (file api.Bytes, err error) {
	var out bytes.Buffer
	switch e.Format {
	case "html":
		err = report.Write(&out, e.Result)
	case "svg":
		err = report.Chart(&out, e.Result)
	case "csv":
		err = e.Result.WriteCSV(&out)
	default:
		err = json.NewEncoder(&out).Encode(e.Result)
	}
	return out.Bytes(), err
}
