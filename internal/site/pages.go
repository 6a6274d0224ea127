package site

import (
	"context"
	"errors"
	"html/template"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/site/proofread"
	"github.com/small-brains/small-brains/internal/site/prose"
)

// A page is the data of one run of a template in web/templates.
type page struct {
	// Name is the address without ".html", and the name of the template.
	Name, Title, Description string
	// Opening is the text before the first part, and Body the rest.
	Opening, Body template.HTML
	Contents      []heading
	Glossary      []prose.Definition
	References    []prose.Reference
	Studies       []studySection

	sources []string
}

// common is what all pages' templates are given.
type common struct {
	URL                        string
	Manifest                   manifest
	Checkpoints                map[string]string
	Notices                    []notice
	Styles, Boot, Reader, Main bundle
	Arcade                     bundle
}

func (b *builder) addPages(ctx context.Context) error {
	library, err := b.library()
	if err != nil {
		return err
	}
	templates, err := template.ParseFS(b.source, "web/templates/*.html")
	if err != nil {
		return err
	}
	pages := []*page{
		{Name: "index", sources: b.glob("web/article/[0-9][0-9]-*.md"), Description: "Two small nervous systems play games in your browser. Break them, and find out what is really doing the work."},
		{Name: "lesson", sources: b.glob("web/article/lesson.md"), Description: "A lesson for the classroom, with a printable worksheet and answers."},
		{Name: "results", Title: "Results", Description: "Every study behind the article, with its question, method, command and data."},
	}
	if b.Arcade == nil {
		// The text links to the arcade all the same.
		b.Files["arcade.html"] = []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Arcade</title>` +
			`<p>This build leaves out the arcade. <a href="index.html">Back to the article</a></p></html>`)
	} else {
		pages = append(pages, &page{Name: "arcade", Title: "Arcade", Description: "Play the maze, the arena or Pong against a small brain."})
		if _, err := templates.ParseFS(b.source, "web/arcade/page.html"); err != nil {
			return err
		}
	}
	for _, p := range pages {
		if err := b.addPage(ctx, p, prose.NewPage(library), templates); err != nil {
			return err
		}
	}
	b.Faults = append(b.Faults, checkLinks(b.Files)...)
	return nil
}

// proofread checks the text against the figures' stills. It is written for the measured circuit: on another, the
// figures carry notes and menus of their own.
func (b *builder) proofread(context.Context) error {
	library, err := b.library()
	if err != nil || b.manifest.CircuitKind != "measured" {
		return err
	}
	b.Faults = slices.Concat(b.Faults,
		proofread.Words(b.Files, []string{"index.html"}, library.Glossary), proofread.Exercises(b.Files, b.Files.pages()))
	return nil
}

func (b *builder) library() (*prose.Library, error) {
	glossary, glossaryErr := prose.Gather[prose.Term](b.source, "web/article/glossary")
	references, referencesErr := prose.Gather[prose.Reference](b.source, "web/article/references")
	return &prose.Library{
		Figures: slices.Sorted(maps.Keys(b.figures)), Glossary: glossary, References: references, Fills: b.facts.Fills(),
	}, errors.Join(glossaryErr, referencesErr)
}

func (b *builder) addPage(ctx context.Context, p *page, text *prose.Page, templates *template.Template) error {
	if err := b.write(p, text); err != nil {
		return err
	}
	p.Glossary = text.Glossary(p.Name == "index")
	p.References = text.References()

	var out strings.Builder
	if err := templates.ExecuteTemplate(&out, p.Name+".html", struct {
		*page
		common
	}{p, b.common()}); err != nil {
		return err
	}
	document, err := text.Typeset(out.String(), func(formulas []prose.Formula) (set []prose.Typeset, err error) {
		err = b.node(ctx, "typeset.mjs", formulas, &set)
		return set, err
	})
	b.Files[p.Name+".html"] = []byte(document)
	b.Faults = append(b.Faults, text.Faults...)
	return err
}

// write renders a page's own text.
func (b *builder) write(p *page, text *prose.Page) (err error) {
	if p.Name == "results" {
		p.Studies, err = b.studySections(text)
		p.Contents = studyOutline(p.Studies)
		return err
	}
	var body strings.Builder
	for _, file := range p.sources {
		data, err := fs.ReadFile(b.source, file)
		if err != nil {
			return err
		}
		source := string(data)
		if titled, ok := strings.CutPrefix(source, "# "); ok {
			p.Title, source, _ = strings.Cut(titled, "\n")
		}
		body.WriteString(text.Render(file, source))
	}
	opening, parts := splitOpening(body.String())
	p.Opening, p.Body, p.Contents = template.HTML(opening), template.HTML(parts), outline(body.String())
	return nil
}

func (b *builder) common() common {
	entries := b.bundles.entries
	c := common{
		Manifest: b.manifest, Notices: b.notices, Checkpoints: b.checkpoints,
		Styles: entries[stylesEntry], Boot: entries[bootEntry], Reader: entries[readerEntry], Main: entries[mainEntry], Arcade: entries[arcadeEntry],
	}
	if b.URL != "" {
		c.URL = strings.TrimSuffix(b.URL, "/") + "/"
	}
	return c
}
