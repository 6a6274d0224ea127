package site

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A heading is a line of the contents.
type heading struct {
	ID, Title string
	// Levels are the reading levels that show it; none means all.
	Levels string
}

// HiddenAt lists the reading levels that do not show the heading.
func (h heading) HiddenAt() string {
	shows := func(level string) bool { return h.Levels == "" || strings.Contains(h.Levels, level) }
	return strings.Join(slices.DeleteFunc([]string{"easy", "medium", "graduate"}, shows), " ")
}

func elements(document string) iter.Seq[*html.Node] {
	root, _ := html.Parse(strings.NewReader(document)) // any text parses
	return func(yield func(*html.Node) bool) {
		for node := range root.Descendants() {
			if node.Type == html.ElementNode && !yield(node) {
				return
			}
		}
	}
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// outline lists a page's sections.
func outline(body string) (sections []heading) {
	for node := range elements(body) {
		if node.Data != "h2" {
			continue
		}
		section := heading{ID: attribute(node, "id")}
		for inner := range node.Descendants() {
			if inner.Type == html.TextNode {
				section.Title += inner.Data
			}
		}
		for ancestor := range node.Ancestors() {
			section.Levels = cmp.Or(section.Levels, attribute(ancestor, "data-levels"))
		}
		sections = append(sections, section)
	}
	return sections
}
