// Package prose turns the article's Markdown into HTML. docs/writing.md describes the syntax. Faults
// are gathered, so that one build lists them all, and marked in the output.
package prose

import (
	"bytes"
	"fmt"
	"html"
	"reflect"
	"strings"
	"text/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	markup "github.com/yuin/goldmark/renderer/html"
)

// A Library is what every page may refer to.
type Library struct {
	Figures    []string
	Glossary   map[string]Term
	References map[string]Reference
	// Fills are template functions that return a value and an error.
	Fills template.FuncMap
}

// A Page gathers the formulas, citations and faults of the text rendered through it, on however many pages that is.
type Page struct {
	Faults []error

	library  *Library
	markdown goldmark.Markdown
	file     string
	formulas []Formula
	// typeset holds the HTML of the formulas that have been set so far.
	typeset []string
	cited   []string
}

// scrollingTables lets a Markdown table that is too wide scroll by itself.
var scrollingTables = strings.NewReplacer(
	"<table>\n",
	`<div class="table" tabindex="0" role="group" aria-label="Table"><table>`,
	"\n</table>",
	"</table></div>",
)

// NewPage starts a page.
func NewPage(library *Library) *Page {
	p := &Page{library: library}
	p.markdown = goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Typographer, maths{p}),
		goldmark.WithParserOptions(parser.WithAttribute(), parser.WithAutoHeadingID()),
		goldmark.WithRendererOptions(markup.WithUnsafe()),
	)
	return p
}

// Render converts one file. Its maths is left as marks for [Page.Typeset].
func (p *Page) Render(file, source string) string {
	p.file = file
	source = p.blocks(p.spans(p.fill(strings.ReplaceAll(source, "\r\n", "\n"))))
	var out bytes.Buffer
	if err := p.markdown.Convert([]byte(source), &out); err != nil {
		return p.fault(err)
	}
	return scrollingTables.Replace(out.String())
}

func (p *Page) renderInline(file, source string) string {
	return strings.TrimSuffix(strings.TrimPrefix(p.Render(file, source), "<p>"), "</p>\n")
}

// fault records a fault and returns its mark for a draft.
func (p *Page) fault(err error) string {
	p.Faults = append(p.Faults, fmt.Errorf("%s: %w", p.file, err))
	return `<mark class="fault" title="` + html.EscapeString(err.Error()) + `">??</mark>`
}

func (p *Page) fill(source string) string {
	fills := template.FuncMap{}
	for name, fill := range p.library.Fills {
		fills[name] = p.gathering(name, reflect.ValueOf(fill))
	}
	var out strings.Builder
	parsed, err := template.New(p.file).Funcs(fills).Parse(source)
	if err == nil {
		err = parsed.Execute(&out, nil)
	}
	if err != nil {
		return p.fault(err)
	}
	return out.String()
}

// gathering wraps a fill so that its error is recorded and the template goes on.
func (p *Page) gathering(name string, fill reflect.Value) any {
	var parameters []reflect.Type
	for parameter := range fill.Type().Ins() {
		parameters = append(parameters, parameter)
	}
	call, variadic := fill.Call, fill.Type().IsVariadic()
	if variadic {
		call = fill.CallSlice
	}
	wrapper := reflect.FuncOf(parameters, []reflect.Type{reflect.TypeFor[any]()}, variadic)
	return reflect.MakeFunc(wrapper, func(arguments []reflect.Value) []reflect.Value {
		results := call(arguments)
		if err, failed := results[1].Interface().(error); failed {
			p.fault(fmt.Errorf("{{%s %v}}: %w", name, arguments[0], err))
			return []reflect.Value{reflect.ValueOf("??")}
		}
		return results[:1]
	}).Interface()
}
