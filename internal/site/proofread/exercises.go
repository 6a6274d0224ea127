package proofread

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// bareControl matches an instruction whose control is not marked as one, and so could not be checked.
var bareControl = regexp.MustCompile(`\b([Pp]ress|[Cc]hoose|[Ss]witch (on|off|to)) \p{Lu}\S*`)

// Exercises reports each control that the text names at a level at which its figure does not show it, each part
// that its figure lacks, and each exercise that has no answer or names a control without marking it. Pages name
// files of the site.
func Exercises(files map[string][]byte, pages []string) (faults []error) {
	roots, figures := map[string]*html.Node{}, map[string]*html.Node{}
	for _, page := range pages {
		roots[page] = parse(files[page])
		for node := range roots[page].Descendants() {
			if isElement(node, "figure") {
				figures[attribute(node, "id")] = node
			}
		}
	}
	for _, page := range pages {
		var found []string
		for _, level := range levels {
			found = append(found, checkLevel(roots[page], level, figures)...)
		}
		slices.Sort(found)
		for _, fault := range slices.Compact(found) {
			faults = append(faults, fmt.Errorf("%s: %s", page, fault))
		}
	}
	return faults
}

func checkLevel(root *html.Node, level string, figures map[string]*html.Node) (faults []string) {
	latest := ""
	for node := range shown(root, level) {
		switch {
		case isElement(node, "figure"):
			latest = attribute(node, "id")
		case hasClass(node, "exercise"):
			faults = append(faults, checkExercise(node, level)...)
		case hasClass(node, "part"):
			_, id, _ := strings.Cut(attribute(node, "href"), "#")
			if name := attribute(node, "data-names"); !hasPart(figures[id], name) {
				faults = append(faults, fmt.Sprintf("figure %q has no part %q", id, name))
			}
		case hasClass(node, "control"):
			label, id := strings.Join(texts(node, level), " "), cmp.Or(attribute(node, "data-in"), latest)
			if !offers(figures[id], level, label) {
				faults = append(faults, fmt.Sprintf("figure %q shows no control %q at the %s level", id, label, level))
			}
		}
	}
	return faults
}

func checkExercise(exercise *html.Node, level string) (faults []string) {
	runs := texts(exercise, level)
	if len(runs) == 0 {
		return []string{"an exercise is empty"}
	}
	if !slices.ContainsFunc(slices.Collect(shown(exercise, level)), isAnswer) {
		faults = append(faults, fmt.Sprintf("exercise %.40q has no answer", runs[0]))
	}
	for _, run := range runs {
		if bare := bareControl.FindString(run); bare != "" {
			faults = append(faults, fmt.Sprintf("exercise %.40q says %q: mark it as a {.control}", runs[0], bare))
		}
	}
	return faults
}

func hasPart(figure *html.Node, name string) bool {
	isPart := func(node *html.Node) bool { return attribute(node, "data-part") == name }
	return figure != nil && slices.ContainsFunc(slices.Collect(figure.Descendants()), isPart)
}

func isAnswer(node *html.Node) bool { return hasClass(node, "answer") }

// offers says whether some text of a figure's still starts with a label. A figure with no still, which the build
// warns of by itself, is given the benefit of the doubt.
func offers(figure *html.Node, level, label string) bool {
	if figure == nil {
		return false
	}
	for node := range figure.Descendants() {
		if hasClass(node, "figure-still") {
			starts := func(run string) bool { return strings.HasPrefix(run, label) }
			return node.FirstChild == nil || slices.ContainsFunc(texts(node, level), starts)
		}
	}
	return false
}
