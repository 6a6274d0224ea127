package site

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/site/proofread"
	"github.com/small-brains/small-brains/internal/site/prose"
)

// A page is the data of one run of a template in web/templates.
type page struct {
	// Name is the address without ".html", and ID the anchor of the title.
	Name, ID                   string
	Title, Kicker, Description string
	// Level is the page's reading level. Without one it has the switch and the article's contents.
	Level string
	// Hub is the page whose address a link to one of its figures takes, and Forwards is, on a hub, the page of
	// each id that it answers for.
	Hub      string
	Forwards map[string]string
	Body     template.HTML
	// Notes are the glossary entries and references that the body links, for its pop-ups.
	Notes prose.Notes

	// A chapter has a number and sections, and may open a part.
	Number         string
	Part           heading
	Sections       []heading
	Previous, Next *page

	template string
}

// File is the page's address.
func (p *page) File() string { return p.Name + ".html" }

// HasFigures reports whether the page's own text needs the engine.
func (p *page) HasFigures() bool { return strings.Contains(string(p.Body), " data-figure=") }

// common is what all pages' templates are given.
type common struct {
	URL                        string
	Manifest                   manifest
	Checkpoints                map[string]string
	Notices                    []notice
	Styles, Boot, Reader, Main bundle
	Arcade                     bundle
	// Home, Parts and Appendices are the article, and Back its glossary, references and credits.
	Home              *page
	Parts, Appendices []part
	Back              []*page
	AllNotes          prose.Notes
	Studies           []studySection
	// Has says which pages there are, by name.
	Has map[string]bool
}

// A layout runs the templates.
type layout struct {
	templates *template.Template
	common
}

func (l *layout) run(name string, p *page) (string, error) {
	var out strings.Builder
	err := l.templates.ExecuteTemplate(&out, name, struct {
		*page
		common
	}{p, l.common})
	return out.String(), err
}

// generate fills pages' bodies from the templates that bear their names.
func (l *layout) generate(pages ...*page) error {
	for _, p := range pages {
		body, err := l.run(p.Name, p)
		if err != nil {
			return err
		}
		p.template, p.Body = "plain", template.HTML(body)
	}
	return nil
}

func (b *builder) addPages(ctx context.Context) error {
	library, err := b.library()
	if err != nil {
		return err
	}
	text := prose.NewPage(library)
	written, err := b.writeArticle(text)
	if err != nil {
		return err
	}
	l, err := b.layout(written, text)
	if err != nil {
		return err
	}
	for _, p := range written.inOrder() {
		b.readingOrder = append(b.readingOrder, p.File())
	}
	if err := l.generate(l.Back...); err != nil {
		return err
	}
	inArticle := slices.Concat(written.inOrder(), l.Back)
	held := placesIn(inArticle...)
	written.home.Forwards = held.forwards(written.home)
	results, err := l.resultsPages()
	if err != nil {
		return err
	}
	whole := &page{
		Name: "print", template: "print", Hub: written.home.File(),
		Description: "The whole article on one page, to print or to search.",
	}
	pages := slices.Concat(inArticle, []*page{whole}, written.others, results, b.arcadePage())
	for _, p := range pages {
		if l.Has[p.Name] {
			return fmt.Errorf("%s: two pages are called %q", pageList, p.Name)
		}
		l.Has[p.Name] = true
	}
	for _, p := range pages {
		own := held
		if p != whole {
			own = placesIn(p)
		}
		if p != whole && !slices.Contains(l.Back, p) {
			p.Notes = l.AllNotes.LinkedFrom(string(p.Body))
		}
		document, err := l.run(p.template+".html", p)
		if err != nil {
			return err
		}
		if document, err = text.Typeset(held.relink(document, own), b.typesetter(ctx)); err != nil {
			return err
		}
		b.Files[p.File()] = []byte(document)
	}
	b.Faults = slices.Concat(b.Faults, text.Faults, checkLinks(b.Files, pages))
	return nil
}

func (b *builder) typesetter(ctx context.Context) func([]prose.Formula) ([]prose.Typeset, error) {
	return func(formulas []prose.Formula) (set []prose.Typeset, err error) {
		err = b.node(ctx, "typeset.mjs", formulas, &set)
		return set, err
	}
}

func (b *builder) arcadePage() []*page {
	if b.Arcade == nil {
		// The text links to the arcade all the same.
		b.Files["arcade.html"] = []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Arcade</title>` +
			`<p>This build leaves out the arcade. <a href="index.html">Back to the article</a></p></html>`)
		return nil
	}
	return []*page{{
		Name: "arcade", template: "arcade", Title: "Arcade", Level: "medium",
		Description: "Play the maze, the arena or Pong against a small brain.",
	}}
}

func (b *builder) layout(written article, text *prose.Page) (*layout, error) {
	templates, err := template.ParseFS(b.source, "web/templates/*.html", "web/arcade/page.html")
	if err != nil {
		return nil, err
	}
	studies, err := b.studySections(text)
	entries := b.bundles.entries
	c := common{
		Manifest: b.manifest, Notices: b.notices, Checkpoints: b.checkpoints,
		Styles: entries[stylesEntry], Boot: entries[bootEntry], Reader: entries[readerEntry],
		Main: entries[mainEntry], Arcade: entries[arcadeEntry],
		Home: written.home, Parts: partsOf(written.chapters), Appendices: partsOf(written.appendices),
		AllNotes: text.Notes(), Studies: studies, Has: map[string]bool{},
		Back: []*page{
			{Name: "glossary", ID: "glossary", Title: "Glossary", Description: "The article's words, explained."},
			{Name: "references", ID: "references", Title: "References", Description: "The works that we cite."},
			{Name: "credits", ID: "credits", Title: "Credits", Description: "Sources, licences, and how to cite."},
		},
	}
	if b.URL != "" {
		c.URL = strings.TrimSuffix(b.URL, "/") + "/"
	}
	return &layout{templates, c}, err
}

// proofread checks the text against the figures' stills. It is written for the measured circuit: on another, the
// figures carry notes and menus of their own.
func (b *builder) proofread(context.Context) error {
	library, err := b.library()
	if err != nil || b.manifest.CircuitKind != "measured" {
		return err
	}
	once := slices.DeleteFunc(b.Files.pages(), func(name string) bool { return name == "print.html" })
	b.Faults = slices.Concat(b.Faults,
		proofread.Words(b.Files, b.readingOrder, library.Glossary), proofread.Exercises(b.Files, once))
	return nil
}

func (b *builder) library() (*prose.Library, error) {
	glossary, glossaryErr := prose.Gather[prose.Term](b.source, articleDir+"glossary")
	references, referencesErr := prose.Gather[prose.Reference](b.source, articleDir+"references")
	return &prose.Library{
		Figures: slices.Sorted(maps.Keys(b.figures)), Glossary: glossary, References: references,
		Fills: b.facts.Fills(),
	}, errors.Join(glossaryErr, referencesErr)
}
