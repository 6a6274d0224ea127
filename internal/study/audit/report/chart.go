package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/aclements/go-moremath/scale"
	"github.com/mitchellh/go-wordwrap"
	g "maragu.dev/gomponents"

	"github.com/small-brains/small-brains/internal/study"
)

// Heights, in pixels. A row is a line of text above a strip of dots.
const (
	legendHeight = 30
	labelHeight  = 26
	stripHeight  = 34
	rowHeight    = labelHeight + stripHeight + 6
	lineHeight   = 18
)

// Chart writes an audit's ladder as an SVG file, with its title and background.
func Chart(out io.Writer, result study.Result) error {
	const width, margin, longestTitle, longestNote = 720, 28, 60, 100
	a, err := newAudit(result)
	if err != nil {
		return err
	}
	top := margin + 14
	title := shortened(a.Study.Title, longestTitle)
	heading := g.Group{caption(margin, top, ink, title, "font-size", 18, "font-weight", 600)}
	for _, note := range []string{a.standing(), a.Command} { // the command names any changed settings
		for line := range strings.Lines(wordwrap.WrapString(note, longestNote)) {
			top += lineHeight
			heading = append(heading, caption(margin, top+2, soft, line))
		}
	}
	top += lineHeight
	drawing, height := a.ladder()
	whole := top + height + margin/2
	return a.svg(
		attributes("xmlns", "http://www.w3.org/2000/svg", "width", width, "height", whole,
			"viewBox", fmt.Sprintf("0 0 %d %d", width, whole)),
		g.El("rect", attributes("width", width, "height", whole, "rx", 8), paper.fill()),
		heading,
		g.El("svg", attributes("x", margin, "y", top, "width", width-2*margin, "height", height, "overflow", "visible"),
			drawing),
	).Render(out)
}

func (a audit) svg(children ...g.Node) g.Node {
	return g.El("svg",
		attributes("class", "audit-ladder", "role", "img", "font-size", 12,
			"font-family", "Inter, system-ui, Helvetica, Arial, sans-serif"),
		g.El("title", text(a.Study.Title)), g.El("desc", text(a.standing())), darkTheme(), g.Group(children))
}

// ladder draws a row for each condition, and gives the height of it all.
func (a audit) ladder() (drawing g.Group, height int) {
	x := a.axis()
	drawing, height = legend(), legendHeight
	for _, finding := range a.Conditions {
		drawing = append(drawing, a.row(finding, x, height)...)
		height += rowHeight
	}
	height += lineHeight / 2
	for _, tick := range x.ticks {
		digits := strings.Replace(strconv.FormatFloat(tick, 'g', 8, 64), "-", "−", 1)
		drawing = append(drawing, caption(x.place(tick), height, soft, digits, "text-anchor", "middle"))
	}
	height += lineHeight + 4
	better := "higher is better"
	if a.score.LowerIsBetter {
		better = "lower is better"
	}
	title := a.score.heading() + " (" + better + ")"
	drawing = append(drawing, caption(percent(50), height, ink, title, "text-anchor", "middle"))
	var benchmarks []string
	for _, b := range a.benchmarks() {
		benchmarks = append(benchmarks, b.label+": "+a.score.number(b.value))
	}
	if benchmarks != nil {
		height += lineHeight
		drawing = append(drawing,
			caption(percent(50), height, soft, strings.Join(benchmarks, " · "), "text-anchor", "middle"))
	}
	return drawing, height + lineHeight/2
}

func legend() g.Group {
	const middle, baseline = 10, 14
	return g.Group{
		dot(4, middle, soft), caption(13, baseline, soft, "Replicate"),
		upright(86, middle-7, 14, 2, accent), caption(93, baseline, soft, "Measured mean"),
		band(200, 18, middle-6, 12, soft), caption(223, baseline, soft, "Null spread"),
	}
}

func (a audit) row(finding study.Finding, x axis, top int) g.Group {
	verdict, strip := tagOf(finding.Verdict), top+labelHeight
	shade, measured := verdict.colour, a.Finding(finding.Against)
	if finding.Against == "" && !finding.Reference {
		shade, measured = accent, &finding
	}
	name := g.Group{text(label(finding.Condition))}
	if s, has := finding.Summary[a.score.Name]; has {
		mean := text(a.score.number(s.Mean))
		name = append(name, g.El("tspan", attributes("dx", 7, "font-weight", 400), soft.fill(), mean))
	}
	row := g.Group{
		g.El("text", attributes("y", strip-7, "font-size", 13, "font-weight", 600), ink.fill(), name),
		caption(percent(100), strip-7, shade, verdict.text, "text-anchor", "end", "font-weight", 600),
	}
	for _, tick := range x.ticks {
		row = append(row, upright(x.place(tick), strip, stripHeight, 1, rule))
	}
	if low, high, judged := a.spread(finding); judged {
		row = append(row, band(x.place(low), x.place(high)-x.place(low), strip+2, stripHeight-4, shade),
			g.If(low < x.Min, caption(percent(0), strip+stripHeight/2+4, shade, "‹", "dx", -8)),
			g.If(high > x.Max, caption(percent(100), strip+stripHeight/2+4, shade, "›", "dx", 4)))
	}
	if measured != nil && len(a.scores(*measured)) > 0 {
		row = append(row, upright(x.place(measured.Summary[a.score.Name].Mean), strip, stripHeight, 2, accent))
	}
	for rank, value := range slices.Sorted(slices.Values(a.scores(finding))) {
		// Steps of the golden ratio keep neighbours apart, however many there are.
		const inset = 7
		depth := math.Mod(0.5+float64(float64(rank)*math.Phi), 1)
		row = append(row, dot(x.place(value), strip+inset+int(math.Round(depth*(stripHeight-2*inset))), shade))
	}
	return row
}

// spread is a rung's interval for the measured wiring's advantage, turned into scores about the measured mean. That
// mean therefore lies outside it just when the verdict is that the wiring helps or hinders.
func (a audit) spread(finding study.Finding) (low, high float64, judged bool) {
	j, measured := finding.Judgement, a.Finding(finding.Against)
	if j == nil || measured == nil {
		return 0, 0, false
	}
	mean := measured.Summary[a.score.Name].Mean
	if a.score.LowerIsBetter {
		return mean + j.Low, mean + j.High, true
	}
	return mean - j.High, mean - j.Low, true
}

type axis struct {
	scale.Linear
	ticks []float64
}

func (x axis) place(value float64) percent { return percent(100 * x.Map(value)) }

// axis spans the dots, and the bands as far as the dots' own span again: few replicates give bands that are vast.
func (a audit) axis() axis {
	scores := a.allScores()
	if len(scores) == 0 {
		return axis{Linear: scale.Linear{Max: 1}}
	}
	least, most := slices.Min(scores), slices.Max(scores)
	x, span := axis{Linear: scale.Linear{Min: least, Max: most, Clamp: true}}, most-least
	for _, finding := range a.Conditions {
		if low, high, judged := a.spread(finding); judged {
			x.Min, x.Max = min(x.Min, max(low, least-span)), max(x.Max, min(high, most+span))
		}
	}
	for _, b := range a.benchmarks() { // they give a scale to scores that are all alike
		if span == 0 {
			x.Min, x.Max = min(x.Min, b.value), max(x.Max, b.value)
		}
	}
	if x.Min == x.Max {
		x.Min, x.Max = x.Min-1, x.Max+1
	}
	x.Nice(scale.TickOptions{Max: 30})
	if least >= 0 && x.Max > 0 { // a band is no reason to show scores that may be impossible
		x.Min = max(0, x.Min)
	}
	if a.score.Unit == "%" && most <= 100 && x.Min < 100 {
		x.Max = min(100, x.Max)
	}
	// A phone has room for about eight ticks. The scale steps by ones and fives, and thinning adds twos.
	const room = 8
	if x.ticks, _ = x.Ticks(scale.TickOptions{Max: 2 * room}); len(x.ticks) > room {
		step := x.ticks[1] - x.ticks[0]
		x.ticks = slices.DeleteFunc(x.ticks, func(tick float64) bool { return math.Mod(math.Round(tick/step), 2) != 0 })
	}
	return x
}
