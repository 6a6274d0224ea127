package prose

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
)

var (
	tints    = []string{"pattern", "noise", "sensory", "motor", "positive", "negative"}
	spanEnd  = regexp.MustCompile(`\]\{\.([^{}]+)\}`)
	citation = regexp.MustCompile(`[ \n]?\[@([^\]]+)\]`)
)

// spans replaces [text]{.kind} and [@key] by inline HTML. An inner span ends first, so nesting works.
func (p *Page) spans(source string) string {
	source = citation.ReplaceAllStringFunc(source, func(match string) string {
		return p.cite(strings.FieldsFunc(match, func(r rune) bool { return strings.ContainsRune("[]@;, \n", r) }))
	})
	var out []byte
	from := 0
	for _, end := range spanEnd.FindAllStringSubmatchIndex(source, -1) {
		out, from = append(out, source[from:end[0]]...), end[1]
		words := strings.Fields(strings.ReplaceAll(source[end[2]:end[3]], " .", " "))
		start := openingBracket(out)
		if start < 0 || len(words) == 0 {
			out = append(out, p.fault(fmt.Errorf("%s has no opening bracket", source[end[0]:end[1]]))...)
			continue
		}
		out = append(out[:start], p.span(string(out[start+1:]), words)...)
	}
	return string(out) + source[from:]
}

// openingBracket finds the last [ that is still open, passing over maths, whose intervals need not balance.
func openingBracket(text []byte) int {
	depth, inMaths := 0, false
	for i, letter := range slices.Backward(text) {
		switch {
		case letter == '$':
			inMaths = !inMaths
		case inMaths:
		case letter == ']':
			depth++
		case letter == '[':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return -1
}

func (p *Page) span(text string, words []string) string {
	if attribute, ok := levelAttribute(words); ok {
		return "<span " + attribute + ">" + text + "</span>"
	}
	switch {
	case words[0] == "term":
		key := strings.Join(strings.Fields(strings.ToLower(text)), "-")
		if len(words) > 1 {
			key = words[1]
		}
		return p.term(key, text)
	case words[0] == "control":
		return `<span class="control" data-in="` + html.EscapeString(
			strings.Join(words[1:], " "),
		) + `">` + text + "</span>"
	case words[0] == "part" && len(words) == 3:
		const link = `<a class="part" href="#%s" data-names="%s">%s</a>`
		return fmt.Sprintf(link, html.EscapeString(words[1]), html.EscapeString(words[2]), text)
	case len(words) == 1 && slices.Contains(tints, words[0]):
		return `<span class="tint-` + html.EscapeString(words[0]) + `">` + text + "</span>"
	}
	return text + p.fault(
		fmt.Errorf("{.%s} is not a level, a colour, a term, a control or a part", strings.Join(words, " ")))
}
