package report

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
)

// A colour's light value is an attribute, which every SVG reader knows, and its name is the class that turns it dark.
type colour struct{ name, light, dark string }

// The article's colours.
var (
	paper    = colour{"paper", "#fffefb", "#1f2127"}
	ink      = colour{"ink", "#26231f", "#e7e3da"}
	soft     = colour{"soft", "#5f5a52", "#aba79e"}
	rule     = colour{"rule", "#e0d9cb", "#3a3d46"}
	accent   = colour{"accent", "#5b3fa8", "#bba8f7"}
	positive = colour{"positive", "#1c62b7", "#79b6ff"}
	negative = colour{"negative", "#a55200", "#ffad5c"}
)

func (c colour) fill() g.Node { return attributes("class", c.name, "fill", c.light) }

func darkTheme() g.Node {
	var rules string
	for _, c := range []colour{paper, ink, soft, rule, accent, positive, negative} {
		rules += fmt.Sprintf(".audit-ladder .%s{fill:%s}", c.name, c.dark)
	}
	return g.El("style", g.Raw("@media screen and (prefers-color-scheme:dark){"+rules+"}"))
}

// A percent is a place across the chart. With no pixels across, it fits any width while its text keeps its size.
type percent float64

func (p percent) String() string { return strconv.FormatFloat(float64(p), 'f', 2, 64) + "%" }

// attributes takes names and values in turn.
func attributes(pairs ...any) (all g.Group) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, g.Attr(pairs[i].(string), fmt.Sprint(pairs[i+1])))
	}
	return all
}

// Each x below is a percent, or a number of pixels.

func caption(x any, y int, c colour, words string, more ...any) g.Node {
	return g.El("text", attributes("x", x, "y", y), c.fill(), attributes(more...), text(words))
}

func dot(x any, y int, c colour, children ...g.Node) g.Node {
	return g.El("circle", attributes("cx", x, "cy", y, "r", 3.5, "fill-opacity", 0.75), c.fill(), g.Group(children))
}

// upright is a vertical line.
func upright(x any, top, height int, width float64, c colour) g.Node {
	centred := fmt.Sprintf("translate(%g)", -width/2)
	return g.El("rect", attributes("x", x, "y", top, "width", width, "height", height, "transform", centred), c.fill())
}

func band(x, width any, top, height int, c colour) g.Node {
	return g.El("rect", c.fill(),
		attributes("x", x, "y", top, "width", width, "height", height, "rx", 4, "fill-opacity", 0.18))
}
