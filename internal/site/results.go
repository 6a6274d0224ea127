package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"github.com/small-brains/small-brains/internal/site/prose"
	"github.com/small-brains/small-brains/internal/study"
)

// A studySection is one result on the results page.
type studySection struct {
	study.Result
	Name, JSON, CSV string
	// Brain heads the study in the index.
	Brain         string
	Figure, Table template.HTML
}

const studyFigure = "::: figure study id=figure-%[1]s study=%[1]s\n" +
	"Press Rerun to repeat this study in your browser and draw your points over ours.\n:::\n"

func (b *builder) studySections(text *prose.Page) ([]studySection, error) {
	var sections []studySection
	for _, name := range b.facts.Names() {
		table, err := b.facts.Table(name)
		if err != nil {
			return nil, err
		}
		result, brain := b.facts.Results[name], "The dish"
		if result.Study.UsesCircuit || result.Study.UsesPathway {
			brain = "The fly"
		}
		sections = append(sections, studySection{
			Result: result,
			Brain:  brain,
			Name:   name,
			JSON:   b.manifest.Results[name],
			CSV:    b.tables[name],
			Figure: template.HTML(
				text.Render("results page", fmt.Sprintf(studyFigure, name)),
			),
			Table: template.HTML(table),
		})
	}
	slices.SortStableFunc(sections, func(a, b studySection) int { return cmp.Compare(a.Brain, b.Brain) })
	return sections, nil
}

// studyOutline lists the studies under their brains.
func studyOutline(sections []studySection) (parts []heading) {
	for i, section := range sections {
		id := "study-" + section.Name
		if i == 0 || section.Brain != sections[i-1].Brain {
			parts = append(parts, heading{ID: id, Text: template.HTML(section.Brain)})
		}
		part := &parts[len(parts)-1]
		part.Sections = append(
			part.Sections,
			heading{ID: id, Text: template.HTML(template.HTMLEscapeString(section.Study.Title))},
		)
	}
	return parts
}
