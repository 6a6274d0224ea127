package studyfig

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/study"
)

// StudySettings say how a result is plotted, and how it is rerun.
type StudySettings struct {
	Measure string `json:"measure" default:"" label:"Measure" help:"what is plotted; the study's first if empty"`
	View    string `json:"view" default:"values" options:"values,differences,curves" label:"Show" help:"each replicate, paired differences, or curves over time"`
	Shown   string `json:"shown" default:"" label:"Single curves" help:"the conditions whose replicates are drawn one by one; all if empty"`
	Size    string `json:"size" default:"quick" options:"quick,published" label:"Size of rerun" help:"a few replicates, or all that were published; each is as long as ours"`
	Seed    int    `json:"seed" default:"1" range:"1,1000000000" label:"First seed" help:"seed of the first replicate; the others count up from it"`
}

type curvePoint struct {
	X float64 `json:"x"`
	study.Summary
}

func init() {
	api.ExportSettings[StudySettings]("study")
	api.Export("study.curve", meanCurve)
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
