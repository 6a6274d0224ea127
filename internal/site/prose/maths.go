package prose

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gohugoio/hugo-goldmark-extensions/passthrough"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// A Formula is TeX waiting to be typeset.
type Formula struct {
	TeX     string `json:"tex"`
	Display bool   `json:"display"`
	file    string
}

// A Typeset formula has either HTML or an error.
type Typeset struct {
	HTML  string `json:"html"`
	Error string `json:"error"`
}

var (
	formulaMark = regexp.MustCompile(`<!--formula (\d+)-->`)
	// A filled number may hold a percent sign, which starts a comment in TeX, or a thousands separator.
	barePercent = regexp.MustCompile(`(\d)%`)
	thousands   = regexp.MustCompile(`(\d),(\d{3})\b`)
)

// Typeset replaces the marks that [Page.Render] left in document. It calls typeset if any formula is new.
func (p *Page) Typeset(document string, typeset func([]Formula) ([]Typeset, error)) (string, error) {
	if waiting := p.formulas[len(p.typeset):]; len(waiting) > 0 {
		set, err := typeset(waiting)
		if err != nil {
			return "", err
		}
		for i, formula := range set {
			if formula.Error != "" {
				p.file = waiting[i].file
				formula.HTML = p.fault(errors.New(formula.Error))
			}
			p.typeset = append(p.typeset, formula.HTML)
		}
	}
	return formulaMark.ReplaceAllStringFunc(document, func(mark string) string {
		i, _ := strconv.Atoi(formulaMark.FindStringSubmatch(mark)[1])
		if i >= len(p.typeset) {
			return mark // a writer's comment
		}
		return p.typeset[i]
	}), nil
}

// maths is the goldmark extension that collects a page's formulas.
type maths struct{ page *Page }

func (m maths) Extend(markdown goldmark.Markdown) {
	passthrough.New(passthrough.Config{
		InlineDelimiters: []passthrough.Delimiters{{Open: "$", Close: "$"}},
		BlockDelimiters:  []passthrough.Delimiters{{Open: "$$", Close: "$$"}},
	}).Extend(markdown)
	markdown.Renderer().AddOptions(renderer.WithNodeRenderers(util.Prioritized(m, 1)))
}

func (m maths) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(passthrough.KindPassthroughInline, m.render)
	registry.Register(passthrough.KindPassthroughBlock, m.render)
}

func (m maths) render(out util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var tex []byte
	format := `<div class="equation" tabindex="0" role="group" aria-label="Equation"><!--formula %d--></div>`
	inline, isInline := node.(*passthrough.PassthroughInline)
	if isInline {
		tex, format = inline.Segment.Value(source), `<!--formula %d-->`
	} else {
		tex = node.Lines().Value(source)
	}
	tex = thousands.ReplaceAll(barePercent.ReplaceAll(tex, []byte(`$1\%`)), []byte(`$1{,}$2`))
	_, err := fmt.Fprintf(out, format, len(m.page.formulas))
	m.page.formulas = append(m.page.formulas, Formula{strings.Trim(string(tex), "$ \n"), !isInline, m.page.file})
	return ast.WalkSkipChildren, err
}
