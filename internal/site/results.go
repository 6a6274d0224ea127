package site

import (
	"fmt"
	"html/template"

	"github.com/small-brains/small-brains/internal/site/prose"
	"github.com/small-brains/small-brains/internal/study"
)

// A studySection is one result on the results page.
type studySection struct {
	study.Result
	Name, JSON, CSV string
	Figure, Table   template.HTML
}

const studyFigure = "::: figure study id=figure-%[1]s study=%[1]s\nPress Rerun to repeat this study in your browser and draw your points over ours.\n:::\n"

func (b *builder) studySections(text *prose.Page) ([]studySection, error) {
	var sections []studySection
	for _, name := range b.facts.Names() {
		table, err := b.facts.Table(name)
		if err != nil {
			return nil, err
		}
		sections = append(sections, studySection{
			Result: b.facts.Results[name], Name: name, JSON: b.manifest.Results[name], CSV: b.tables[name],
			Figure: template.HTML(text.Render("results page", fmt.Sprintf(studyFigure, name))), Table: template.HTML(table),
		})
	}
	return sections, nil
}
