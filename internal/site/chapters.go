package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/site/prose"
)

const (
	articleDir = "web/article/"
	pageList   = articleDir + "pages.json"
	homeFiles  = "0[0-9]-*"
)

// A listing is a row of pages.json. docs/writing.md describes its fields.
type listing struct {
	Name    string   `json:"name"`
	Files   []string `json:"files"`
	Title   string   `json:"title"`
	Kicker  string   `json:"kicker"`
	Level   string   `json:"level"`
	Summary string   `json:"summary"`
}

// An article is the pages that are written in Markdown.
type article struct {
	home *page
	// Chapters are the main line. Others, such as the lesson, stand apart from the article.
	chapters, appendices, others []*page
}

// inOrder lists the pages as a reader meets them.
func (a article) inOrder() []*page { return slices.Concat([]*page{a.home}, a.chapters, a.appendices) }

// An author renders the article's files, and knows which are still on no page.
type author struct {
	*builder
	text   *prose.Page
	unused []string
}

// writeArticle renders the pages in reading order, which is the order of the citations' numbers.
func (b *builder) writeArticle(text *prose.Page) (article, error) {
	var list struct {
		Chapters   []listing `json:"chapters"`
		Appendices []listing `json:"appendices"`
		Others     []listing `json:"others"`
	}
	data, err := fs.ReadFile(b.source, pageList)
	if err == nil {
		err = json.Unmarshal(data, &list)
	}
	if err != nil {
		return article{}, fmt.Errorf("%s: %w", pageList, err)
	}
	w := &author{builder: b, text: text, unused: b.glob(articleDir + "*.md")}
	home := listing{Name: "index", Files: []string{homeFiles}, Summary: "Two small nervous systems play games " +
		"in your browser. Break them, and find out what is really doing the work."}
	var groups [4][]*page
	for i, listings := range [][]listing{{home}, list.Chapters, list.Appendices, list.Others} {
		if groups[i], err = w.write(listings); err != nil {
			return article{}, err
		}
	}
	if len(groups[0]) == 0 {
		return article{}, fmt.Errorf("there is no home page: %s%s.md", articleDir, homeFiles)
	}
	for _, file := range w.unused {
		b.Faults = append(b.Faults, fmt.Errorf("%s is on no page: list it in %s", file, pageList))
	}
	a := article{groups[0][0], groups[1], groups[2], groups[3]}
	a.arrange()
	return a, nil
}

// write leaves out a page that has no file.
func (w *author) write(listings []listing) (pages []*page, _ error) {
	for _, l := range listings {
		p := &page{Name: l.Name, Title: l.Title, Kicker: l.Kicker, Level: l.Level, Description: l.Summary}
		for _, pattern := range l.Files {
			for _, file := range w.glob(articleDir + pattern + ".md") {
				data, err := fs.ReadFile(w.source, file)
				if err != nil {
					return nil, err
				}
				source := string(data)
				if titled, ok := strings.CutPrefix(source, "# "); ok {
					p.Title, source, _ = strings.Cut(titled, "\n")
				}
				p.Body += template.HTML(w.text.Render(file, source))
				w.unused = slices.DeleteFunc(w.unused, func(name string) bool { return name == file })
			}
		}
		if p.Body != "" {
			pages = append(pages, p)
		}
	}
	return pages, nil
}

// arrange gives each page its template, and each chapter its number, headings and neighbours.
func (a article) arrange() {
	for _, p := range a.others {
		p.template = "plain"
	}
	part := ""
	for i, p := range a.inOrder() {
		p.Hub = a.home.File()
		switch appendix := i - len(a.chapters); {
		case i == 0:
			p.template = "index"
			continue
		case appendix > 0:
			p.Number = string(rune('A' + appendix - 1))
		default:
			p.Number = strconv.Itoa(i)
		}
		p.liftHeadings()
		part = cmp.Or(p.Part.Title, part)
		p.template, p.Kicker = "chapter", part
	}
	for _, run := range [][]*page{slices.Concat([]*page{a.home}, a.chapters), a.appendices} {
		for i := 1; i < len(run); i++ {
			run[i-1].Next, run[i].Previous = run[i], run[i-1]
		}
	}
}

var (
	partHeading    = regexp.MustCompile(`^<h2 id="([^"]+)">(.*)</h2>`)
	sectionHeading = regexp.MustCompile(`<h3 id="([^"]+)">(.*)</h3>`)
	oneRankUp      = strings.NewReplacer("<h3", "<h2", "</h3>", "</h2>", "<h4", "<h3", "</h4>", "</h3>")
)

// liftHeadings makes a page of a run of sections. A part's heading at its start goes above the title, the first
// section's heading becomes the title if there is none, and the other headings move up a rank.
func (p *page) liftHeadings() {
	body := string(p.Body)
	lift := func(pattern *regexp.Regexp) heading {
		match := pattern.FindStringSubmatch(body)
		if match == nil {
			return heading{}
		}
		body = strings.Replace(body, match[0], "", 1)
		return heading{ID: match[1], Title: html.UnescapeString(match[2])}
	}
	p.Part, p.ID = lift(partHeading), "page-"+p.Name
	if p.Title == "" {
		title := lift(sectionHeading)
		p.ID, p.Title = cmp.Or(title.ID, p.ID), title.Title
	}
	body = oneRankUp.Replace(body)
	p.Body, p.Sections = template.HTML(body), outline(body)
}

// A part is a run of chapters in the contents.
type part struct {
	Title    string
	Chapters []*page
}

func partsOf(chapters []*page) (parts []part) {
	for _, p := range chapters {
		if len(parts) == 0 || p.Part.Title != "" {
			parts = append(parts, part{Title: p.Part.Title})
		}
		last := &parts[len(parts)-1]
		last.Chapters = append(last.Chapters, p)
	}
	return parts
}
