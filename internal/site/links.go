package site

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// places maps ids to the pages that hold them.
type places map[string]*page

func placesIn(pages ...*page) places {
	held := places{}
	for _, p := range pages {
		for node := range elements(string(p.Body)) {
			held[attribute(node, "id")] = p
		}
		held[p.ID], held[p.Part.ID] = p, p
	}
	delete(held, "")
	return held
}

// forwards lists, for the script of a page that stands for others, the ids that each of those holds.
func (held places) forwards(hub *page) map[string]string {
	files := map[string]string{}
	for id, p := range held {
		if p != hub {
			files[id] = p.File()
		}
	}
	return files
}

var bareLink = regexp.MustCompile(`href="#[^"]+"`)

// relink points each link to an id at the page that holds it, unless that id is among the document's own.
func (held places) relink(document string, own places) string {
	return bareLink.ReplaceAllStringFunc(document, func(link string) string {
		id := strings.TrimSuffix(strings.TrimPrefix(link, `href="#`), `"`)
		switch p := held[id]; {
		case p == nil || own[id] != nil:
			return link
		case id == p.ID:
			return `href="` + p.File() + `"`
		default:
			return `href="` + p.File() + "#" + id + `"`
		}
	})
}

// checkLinks reports repeated ids, and relative links that lead to no file or no id. A page answers for the ids
// that it forwards.
func checkLinks(files Files, pages []*page) (faults []error) {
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
	for _, p := range pages {
		for id := range p.Forwards {
			anchors[p.File()+"#"+id] = true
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
