package site

import (
	"fmt"
	"html/template"
	"iter"
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

// A heading is a line of the contents.
type heading struct {
	ID   string
	Text template.HTML
	// Levels are the reading levels that show it; none means all.
	Levels   string
	Sections []heading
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

// outline lists a body's parts, each with its sections.
func outline(body string) []heading {
	var parts []heading
	for node := range elements(body) {
		if node.Data != "h2" && node.Data != "h3" {
			continue
		}
		var text strings.Builder
		for child := range node.ChildNodes() {
			_ = html.Render(&text, child) // a builder takes every write
		}
		entry := heading{ID: attribute(node, "id"), Text: template.HTML(text.String())}
		for ancestor := range node.Ancestors() {
			if entry.Levels == "" {
				entry.Levels = attribute(ancestor, "data-levels")
			}
		}
		if last := len(parts) - 1; node.Data == "h3" && last >= 0 {
			parts[last].Sections = append(parts[last].Sections, entry)
		} else if node.Data == "h2" {
			parts = append(parts, entry)
		}
	}
	return parts
}

// splitOpening cuts a body before its first part, where the contents go.
func splitOpening(body string) (opening, parts string) {
	if i := strings.Index(body, "<h2"); i >= 0 {
		return body[:i], body[i:]
	}
	return body, ""
}

// checkLinks reports repeated ids, and relative links that lead to no file or no id.
func checkLinks(files Files) (faults []error) {
	type link struct{ page, target string }
	var links []link
	anchors := map[string]bool{}
	for _, name := range files.pages() {
		for node := range elements(string(files[name])) {
			if id := attribute(node, "id"); id != "" {
				if anchors[name+"#"+id] {
					faults = append(faults, fmt.Errorf("%s: the id %q is used twice", name, id))
				}
				anchors[name+"#"+id] = true
			}
			if target := attribute(node, "href"); node.Data == "a" && target != "" {
				links = append(links, link{name, target})
			}
		}
	}
	for _, l := range links {
		target, err := url.Parse(l.target)
		if err == nil && target.IsAbs() {
			continue
		}
		if err == nil && target.Path == "" {
			target.Path = l.page
		}
		if err != nil || files[target.Path] == nil ||
			target.Fragment != "" && !anchors[target.Path+"#"+target.Fragment] {
			faults = append(faults, fmt.Errorf("%s: the link %q leads nowhere", l.page, l.target))
		}
	}
	return faults
}
