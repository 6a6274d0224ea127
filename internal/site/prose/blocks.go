package prose

import (
	"errors"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// levels maps a level's name in the source to the reading levels that show it.
var levels = map[string]string{
	"easy":        "easy",
	"medium":      "medium graduate",
	"medium-only": "medium",
	"graduate":    "graduate",
}

// maxLines is about a page of ruled lines.
const maxLines = 30

// stillNotices say why a figure is not live. The styles show the one that applies.
const stillNotices = `<p class="figure-offline without-scripts">This is a still picture. ` +
	`Turn on JavaScript to run it.</p>` +
	`<p class="figure-offline without-engine">This is a still picture, since this browser has no WebAssembly with ` +
	`SIMD to run it.</p>` +
	`<p class="figure-offline from-file">This is a still picture, since browsers run no WebAssembly from a file. ` +
	`Run <code>python3 -m http.server</code> in this folder and open <code>localhost:8000</code>.</p>`

var (
	boxes        = []string{"figure", "derivation", "exercise", "note", "answer", "sheet", "lines"}
	tracks       = []string{"text", "wide", "page", "screen"}
	figureOption = regexp.MustCompile(`([a-z][a-z-]*)=(?:"([^"]*)"|(\S+))`)
)

// blocks replaces each ::: line by HTML, set off by blank lines so that what lies between stays Markdown.
func (p *Page) blocks(source string) string {
	var (
		out     strings.Builder
		closers []string
	)
	for line := range strings.Lines(source) {
		rest, isFence := strings.CutPrefix(line, ":::")
		rest = strings.TrimSpace(strings.TrimLeft(rest, ":"))
		switch {
		case !isFence:
			out.WriteString(line)
		case rest != "":
			opener, closer := p.block(rest)
			closers = append(closers, closer)
			out.WriteString("\n" + opener + "\n\n")
		case len(closers) == 0:
			out.WriteString(p.fault(errors.New("a ::: closes nothing")))
		default:
			out.WriteString("\n" + closers[len(closers)-1] + "\n\n")
			closers = closers[:len(closers)-1]
		}
	}
	for _, closer := range slices.Backward(closers) {
		out.WriteString("\n" + p.fault(errors.New("a ::: block is never closed")) + "\n\n" + closer + "\n")
	}
	return out.String()
}

func (p *Page) block(line string) (opener, closer string) {
	if attribute, ok := levelAttribute(strings.Fields(line)); ok {
		return `<div class="level" ` + attribute + `>`, "</div>"
	}
	kind, title, _ := strings.Cut(line, " ")
	heading := `<div class="box-title">` + "\n\n" + title + "\n\n</div>"
	switch kind {
	case "figure":
		return p.figure(title)
	case "derivation":
		return `<div class="box derivation" data-levels="graduate">` + heading, "</div>"
	case "exercise", "note":
		return `<div class="box ` + kind + `">` + heading, "</div>"
	case "answer":
		if title == "" {
			title = "Answer"
		}
		return `<details class="answer"><summary>` + html.EscapeString(title) + `</summary>`, "</details>"
	case "sheet":
		const button = `<button type="button" class="print-sheet">Print this sheet</button>`
		return `<section class="sheet">` + button + "\n\n## " + title, "</section>"
	case "lines":
		count, err := strconv.Atoi(title)
		if err != nil || count < 1 || count > maxLines {
			return "<div>" + p.fault(
				fmt.Errorf("::: lines needs a count from 1 to %d, not %q", maxLines, title),
			), "</div>"
		}
		return `<div class="lines">` + strings.Repeat("<div></div>", count), "</div>"
	}
	return "<div>" + p.fault(
		setting.Unknown("block", line, slices.Concat(boxes, slices.Sorted(maps.Keys(levels)))),
	), "</div>"
}

func levelAttribute(names []string) (attribute string, ok bool) {
	var shown []string
	for _, name := range names {
		if levels[name] == "" {
			return "", false
		}
		shown = append(shown, levels[name])
	}
	return `data-levels="` + strings.Join(shown, " ") + `"`, true
}

func (p *Page) figure(line string) (opener, closer string) {
	name, rest, _ := strings.Cut(line, " ")
	options := map[string]string{"id": name, "track": "wide"}
	for _, match := range figureOption.FindAllStringSubmatch(rest, -1) {
		options[match[1]] = match[2] + match[3]
	}
	marks := ""
	if stray := strings.TrimSpace(figureOption.ReplaceAllString(rest, "")); stray != "" {
		marks += p.fault(fmt.Errorf("figure %s: %q is not key=value", name, stray))
	}
	if !slices.Contains(p.library.Figures, name) {
		marks += p.fault(setting.Unknown("figure", name, p.library.Figures))
	}
	if !slices.Contains(tracks, options["track"]) {
		marks += p.fault(setting.Unknown("track", options["track"], tracks))
	}
	opener = fmt.Sprintf(
		`<figure id="%s" class="track-%s" data-figure="%s"`,
		html.EscapeString(options["id"]),
		html.EscapeString(options["track"]),
		html.EscapeString(name),
	)
	delete(options, "id")
	delete(options, "track")
	for _, key := range slices.Sorted(maps.Keys(options)) {
		opener += fmt.Sprintf(` data-%s="%s"`, key, html.EscapeString(options[key]))
	}
	stage := `<div class="figure-stage"><div class="figure-still" inert>` + marks + `</div>` + stillNotices + `</div>`
	return opener + ">" + stage + "<figcaption>", "</figcaption></figure>"
}
