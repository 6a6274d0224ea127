package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/site/prose"
	"github.com/small-brains/small-brains/internal/study"
)

// A studySection is one result, as the results pages show it.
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
		result, brain := b.facts.Results[name], "Dishes"
		if result.Study.UsesCircuit || result.Study.UsesPathway {
			brain = "Measured circuits"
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

// OpensGroup says whether the study at an index is the first about its brain.
func (c common) OpensGroup(i int) bool { return i == 0 || c.Studies[i].Brain != c.Studies[i-1].Brain }

// resultsPages gives the list of studies, and then a page for each.
func (l *layout) resultsPages() ([]*page, error) {
	list := &page{
		Name: "results", Title: "Results", Kicker: "Evidence you can rerun", Level: "medium",
		Description: "Every study behind the article, with its question, command and data.",
	}
	var pages []*page
	for _, section := range l.Studies {
		var body strings.Builder
		if err := l.templates.ExecuteTemplate(&body, "study", section); err != nil {
			return nil, err
		}
		pages = append(pages, &page{
			Name: "study-" + section.Name, template: "plain", Hub: list.File(), Level: list.Level,
			Title: section.Study.Title, Kicker: section.Brain, Description: section.Study.Question,
			Body: template.HTML(body.String()),
		})
	}
	list.Forwards = placesIn(pages...).forwards(list)
	return append(pages, list), l.generate(list)
}
