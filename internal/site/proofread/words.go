package proofread

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/small-brains/small-brains/internal/site/prose"
)

// chartPicture matches the address of a chart's picture in a still.
var chartPicture = regexp.MustCompile(`url\(([^)]+\.svg)\)`)

const advice = "%s#%s: Easy shows %q before explaining it: link it as {.term %s} by this section's end"

// Words reports each glossary word that an Easy reader meets, in the text or in a figure, and that no link to
// its entry explains by the end of that section. Pages are in reading order, and name files of the site.
func Words(files map[string][]byte, pages []string, glossary map[string]prose.Term) (faults []error) {
	unexplained := map[string]*regexp.Regexp{}
	for key, term := range glossary {
		if !term.Everyday {
			unexplained[key] = spellings(term)
		}
	}
	for _, page := range pages {
		for _, s := range easySections(files, page) {
			for _, key := range s.explains {
				delete(unexplained, key)
			}
			for _, key := range slices.Sorted(maps.Keys(unexplained)) {
				if word := unexplained[key].FindString(strings.Join(s.text, " ")); word != "" {
					faults = append(faults, fmt.Errorf(advice, page, s.id, word, key))
					delete(unexplained, key)
				}
			}
		}
	}
	return faults
}

func spellings(term prose.Term) *regexp.Regexp {
	words := []string{regexp.QuoteMeta(term.Term)}
	for _, word := range term.Also {
		words = append(words, regexp.QuoteMeta(word))
	}
	return regexp.MustCompile(`(?i)\b(` + strings.Join(words, "|") + `)s?\b`)
}

// A section is what lies between two headings: its text, and the glossary keys that it links.
type section struct {
	id             string
	text, explains []string
}

func easySections(files map[string][]byte, page string) []*section {
	s := &section{}
	sections := []*section{s}
	for node := range shown(parse(files[page]), easy) {
		switch picture := chartPicture.FindStringSubmatch(attribute(node, "style")); {
		case hasClass(node, "page-notes"):
			return sections
		case isElement(node, "h1", "h2"):
			s = &section{id: attribute(node, "id")}
			sections = append(sections, s)
		case hasClass(node, "term"):
			_, key, _ := strings.Cut(attribute(node, "href"), "#term-")
			s.explains = append(s.explains, key)
		case picture != nil:
			s.text = append(s.text, texts(parse(files[picture[1]]), easy)...)
		case node.Type == html.TextNode:
			s.text = append(s.text, strings.Fields(node.Data)...)
		}
	}
	return sections
}
