// Package proofread checks finished pages, figures' stills included, against what a reader at each level can
// see. [Words] finds words that the Easy level uses without explaining them, and [Exercises] finds controls
// that the text names and the figure hides, and exercises with no answer. docs/writing.md gives the rules.
package proofread

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

const easy = "easy"

var (
	levels = []string{easy, "medium", "graduate"}
	unread = []string{"head", "nav", "noscript", "script", "style"}
)

func parse(document []byte) *html.Node {
	root, _ := html.Parse(strings.NewReader(string(document))) // any text parses
	return root
}

func attribute(node *html.Node, name string) string {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return node.Attr[i].Val
	}
	return ""
}

func hasClass(node *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(node, "class")), class)
}

func isElement(node *html.Node, names ...string) bool {
	return node.Type == html.ElementNode && slices.Contains(names, node.Data)
}

// shown yields, in reading order, the nodes under root that a level shows. It leaves out the contents.
func shown(root *html.Node, level string) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) { walk(root, level, yield) }
}

func walk(parent *html.Node, level string, yield func(*html.Node) bool) bool {
	for node := range parent.ChildNodes() {
		only := strings.Fields(attribute(node, "data-levels"))
		if len(only) > 0 && !slices.Contains(only, level) || isElement(node, unread...) {
			continue
		}
		if !yield(node) || !walk(node, level, yield) {
			return false
		}
	}
	return true
}

// texts lists the runs of text under root that a level shows, each on one line.
func texts(root *html.Node, level string) (runs []string) {
	for node := range shown(root, level) {
		if words := strings.Fields(node.Data); node.Type == html.TextNode && len(words) > 0 {
			runs = append(runs, strings.Join(words, " "))
		}
	}
	return runs
}
