package prose

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Term is a glossary entry, whose definition is inline Markdown.
type Term struct {
	Term       string `json:"term"`
	Definition string `json:"definition"`
	// Also lists other forms of the word. An Everyday word has a plain meaning too, so it may come unexplained.
	Also     []string `json:"also"`
	Everyday bool     `json:"everyday"`
}

// A Reference is a work that may be cited.
type Reference struct {
	Key     string `json:"-"`
	Number  int    `json:"-"`
	Authors string `json:"authors"`
	Year    int    `json:"year"`
	Title   string `json:"title"`
	Venue   string `json:"venue"`
	URL     string `json:"url"`
}

// A Definition is a rendered [Term].
type Definition struct {
	Key, Term string
	Text      template.HTML
}

// Gather merges the JSON objects in a folder. No key may be in two files.
func Gather[T any](root fs.FS, dir string) (map[string]T, error) {
	files, err := fs.Glob(root, dir+"/*.json")
	if err != nil {
		return nil, err
	}
	all := map[string]T{}
	for _, file := range files {
		data, err := fs.ReadFile(root, file)
		if err != nil {
			return nil, err
		}
		var entries map[string]T
		if err := json.Unmarshal(data, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for key, entry := range entries {
			if _, taken := all[key]; taken {
				return nil, fmt.Errorf("%s: %q is already defined in another file of %s", file, key, dir)
			}
			all[key] = entry
		}
	}
	return all, nil
}

func (p *Page) term(key, text string) string {
	if _, known := p.library.Glossary[key]; !known {
		return text + p.fault(setting.Unknown("glossary term", key, slices.Sorted(maps.Keys(p.library.Glossary))))
	}
	return `<a class="term" href="#term-` + html.EscapeString(key) + `">` + text + "</a>"
}

func (p *Page) cite(keys []string) string {
	var links []string
	for _, key := range keys {
		if _, known := p.library.References[key]; !known {
			links = append(
				links,
				p.fault(setting.Unknown("reference", key, slices.Sorted(maps.Keys(p.library.References)))),
			)
			continue
		}
		if !slices.Contains(p.cited, key) {
			p.cited = append(p.cited, key)
		}
		links = append(
			links,
			fmt.Sprintf(
				`<a class="cite" href="#ref-%s" aria-label="Reference %[2]d">%[2]d</a>`,
				html.EscapeString(key),
				1+slices.Index(p.cited, key),
			),
		)
	}
	return `<span class="cites">&nbsp;&#91;` + strings.Join(links, ", ") + `&#93;</span>`
}

// Notes are glossary entries in alphabetical order, and references in the order of their numbers.
type Notes struct {
	Glossary   []Definition
	References []Reference
}

// Notes renders every term, and lists the works cited so far.
func (p *Page) Notes() (notes Notes) {
	for _, key := range slices.Sorted(maps.Keys(p.library.Glossary)) {
		term := p.library.Glossary[key]
		text := template.HTML(p.renderInline("glossary entry "+key, term.Definition))
		notes.Glossary = append(notes.Glossary, Definition{key, term.Term, text})
	}
	slices.SortStableFunc(notes.Glossary, func(a, b Definition) int {
		return cmp.Compare(strings.ToLower(a.Term), strings.ToLower(b.Term))
	})
	for i, key := range p.cited {
		reference := p.library.References[key]
		reference.Key, reference.Number = key, i+1
		notes.References = append(notes.References, reference)
	}
	return notes
}

// LinkedFrom keeps the notes that rendered text links.
func (n Notes) LinkedFrom(text string) Notes {
	lacks := func(id string) bool { return !strings.Contains(text, `href="#`+id+`"`) }
	return Notes{
		slices.DeleteFunc(slices.Clone(n.Glossary), func(d Definition) bool { return lacks("term-" + d.Key) }),
		slices.DeleteFunc(slices.Clone(n.References), func(r Reference) bool { return lacks("ref-" + r.Key) }),
	}
}
