package diagram

import (
	"math"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Placement maps the data set's frontal plane, in thousands of voxels from the midline, to a diagram:
// x = X + Scale·across and y = Y + Scale·down.
type Placement struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Scale float64 `json:"scale"`
}

// The frame that holds a brain, in thousands of voxels.
const (
	midline     = 48.3
	brainReach  = 40
	brainTop    = 6
	brainBottom = 53
)

// The brain takes the top of the anatomical view, and cells with no soma position a strip below it.
const (
	brainMargin = 20
	stripTop    = 324
	stripHeight = 26
)

// frontal mirrors x, so that the fly's left is the reader's.
func frontal(soma *[3]float64) (across, down float64) { return midline - soma[0]/1000, soma[1] / 1000 }

// fitBrain shrinks the brain if some cells lie outside it, as those of the nerve cord do.
func fitBrain(cells []graph.Cell) Placement {
	var reach, top, bottom float64 = brainReach, brainTop, brainBottom
	for _, cell := range cells {
		if cell.Soma != nil {
			across, down := frontal(cell.Soma)
			reach, top, bottom = max(reach, math.Abs(across)+1), min(top, down), max(bottom, down)
		}
	}
	scale := min(Width/2/reach, (stripTop-2*brainMargin)/(bottom-top))
	return Placement{Width / 2, brainMargin - scale*top, scale}
}

func anatomical(cells []graph.Cell, brain Placement) View {
	view := View{make([]Point, len(cells)), []Label{{"left", Point{40, 22}}, {"right", Point{Width - 40, 22}}}}
	var groups []string
	unplaced := map[string][]int{}
	for i, cell := range cells {
		if cell.Soma != nil {
			across, down := frontal(cell.Soma)
			view.Points[i] = Point{brain.X + brain.Scale*across, brain.Y + brain.Scale*down}
			continue
		}
		group := cell.Role
		if cell.Sense() >= 0 {
			group = *cell.Modality
		}
		if unplaced[group] == nil {
			groups = append(groups, group)
		}
		unplaced[group] = append(unplaced[group], i)
	}
	for i, group := range groups {
		room := float64(Width-2*brainMargin) / float64(len(groups))
		centre, width := brainMargin+room*(float64(i)+0.5), min(112, 0.8*room)
		view.pack(unplaced[group], centre-width/2, stripTop, width, stripHeight)
		view.Labels = append(view.Labels, Label{group, Point{centre, stripTop + stripHeight + 14}})
	}
	if len(groups) == 2 {
		view.Labels = append(view.Labels, Label{"no position\nin the data", Point{Width / 2, stripTop + stripHeight/2}})
	}
	return view
}

// The layered view's measures.
const (
	layersTop, layersHeight  = 56.0, 312.0
	inputsLeft, channelWidth = 76.0, 19.0
	bridgesX, bridgesReach   = 280.0, 58.0
	readoutsX, readoutsWidth = 420.0, 44.0
	headingY                 = 20.0
)

func layered(circuit *graph.Graph) View {
	view := View{make([]Point, len(circuit.Cells)), []Label{
		{"sensory", Point{inputsLeft + 2*channelWidth, headingY}},
		{"bridge", Point{bridgesX, headingY}},
		{"descending", Point{readoutsX, headingY}},
	}}
	driven := make([][]int, len(graph.SenseNames))
	for i, cell := range circuit.Cells {
		if sense := cell.Sense(); sense >= 0 {
			driven[sense] = append(driven[sense], i)
		}
	}
	band := layersHeight / float64(len(graph.Modalities))
	for m, modality := range graph.Modalities {
		top, height := layersTop+band*float64(m), 0.8*band
		view.Labels = append(view.Labels, Label{modality, Point{inputsLeft / 2, top + height/2}})
		for c := range graph.Channels {
			view.pack(driven[len(graph.Channels)*m+c], inputsLeft+channelWidth*float64(c)+3, top, channelWidth-6,
				height)
		}
	}
	for c, arrow := range []string{"↑", "→", "↓", "←"} {
		view.Labels = append(view.Labels, Label{
			arrow, Point{inputsLeft + channelWidth*(float64(c)+0.5), layersTop - 13},
		})
	}
	view.sow(circuit.WithRole(graph.Bridge), Point{bridgesX, layersTop + layersHeight/2 - 6}, bridgesReach,
		layersHeight/2-4)
	view.pack(circuit.WithRole(graph.Readout), readoutsX-readoutsWidth/2, layersTop-6, readoutsWidth, layersHeight)
	return view
}

// pack puts cells on the squarest grid that fills a box.
func (v View) pack(cells []int, left, top, width, height float64) {
	n := float64(len(cells))
	columns := max(1, math.Round(math.Sqrt(n*width/height)))
	rows := math.Ceil(n / columns)
	for i, cell := range cells {
		column, row := math.Mod(float64(i), columns), math.Floor(float64(i)/columns)
		v.Points[cell] = Point{left + width*(column+0.5)/columns, top + height*(row+0.5)/rows}
	}
}

// sow spreads cells evenly over an ellipse, as a sunflower does its seeds.
func (v View) sow(cells []int, centre Point, across, down float64) {
	const goldenAngle = 2 * math.Pi / (math.Phi * math.Phi)
	for i, cell := range cells {
		radius := math.Sqrt((float64(i) + 0.5) / float64(len(cells)))
		sin, cos := math.Sincos(goldenAngle * float64(i))
		v.Points[cell] = Point{centre[0] + across*radius*cos, centre[1] + down*radius*sin}
	}
}
