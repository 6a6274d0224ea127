package dishfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/scope"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

type dishAdvance struct {
	Dish api.Handle[shownDish] `json:"dish"`
	// A step lasts as long as a tick, in play or in feedback. With InTicks it is a tick and all the
	// feedback that follows, which keeps two cultures at the same minute.
	Steps   int     `json:"steps"`
	InTicks bool    `json:"inTicks,omitempty"`
	Clock   float64 `json:"clock"`
	Between float64 `json:"between"`
	Raster  bool    `json:"raster,omitempty"`
}

// A dishFrame is all that a moving figure shows at one moment. A site is an electrode or, after them,
// a pool; tables run through each electrode's pools in turn.
type dishFrame struct {
	Scene  api.Pixels  `json:"scene"`
	Raster *api.Pixels `json:"raster"`
	// Cells, Sites and Feedback are brightnesses: see [scope.Glow]. Dead has each site's lesioned cells as bits.
	Cells    api.Floats  `json:"cells"`
	Sites    api.Floats  `json:"sites"`
	Feedback float32     `json:"feedback"`
	Kind     bursts.Kind `json:"kind"`
	Dead     []int       `json:"dead"`
	// Shares is the table of mean weights, as shares of an electrode's budget.
	Shares api.Floats `json:"shares"`
	// Policy is the table of chances, and Entropies has each electrode's, in bits, up to MostEntropy.
	Policy      api.Floats `json:"policy"`
	Entropies   api.Floats `json:"entropies"`
	MostEntropy float64    `json:"mostEntropy"`
	Swapped     bool       `json:"swapped"`

	Seconds float64        `json:"seconds"`
	Totals  metrics.Totals `json:"totals"`
	// Latest covers the last ten seconds of play, and Overall all of it.
	Latest  metrics.Sample  `json:"latest"`
	Overall metrics.Metrics `json:"overall"`
	// Returned is the percentage of the latest balls that a Pong player has returned.
	Returned *float64 `json:"returned"`
	// Action is the pool that last won, and Burst the last burst to end.
	Action int                `json:"action"`
	Burst  *metrics.BurstNote `json:"burst"`
	Health int                `json:"health"`
	Deaths int                `json:"deaths"`
}

func init() {
	api.Export("dish.advance", func(a dishAdvance) (dishFrame, error) { return a.Dish.Value.advance(a), nil })
}

func (d *shownDish) advance(a dishAdvance) dishFrame {
	if a.InTicks {
		d.AdvanceTicks(a.Steps)
	} else {
		d.Advance(a.Steps * culture.BinsPerTick)
	}
	// A playing figure either takes several steps or is partway through one.
	moment := scope.Moment{Clock: a.Clock, Still: d.shown == nil || a.Steps <= 1 && a.Between >= 1}
	d.bins = d.Raster(d.bins[:0])
	glow := d.microscope.Look(d.Loop, d.bins, moment)
	dead, _ := d.Settings.DeadCells() // checked when they were set
	frame := dishFrame{
		Cells: glow.Cells, Sites: glow.Sites, Feedback: glow.Feedback, Kind: glow.Kind,
		Dead: scope.CellSets(dead, d.Culture.Shape()), Swapped: d.SidesSwapped(),
		Seconds: 60 * d.Totals.Minutes(), Totals: d.Totals, Latest: d.History.Latest,
		Overall: d.Since(metrics.Totals{}), Action: d.Pool, Returned: percentReturned(d.History.Samples),
	}
	d.drawGame(&frame, scene.Moment{Clock: a.Clock, Between: a.Between, Feedback: d.feedback()})
	d.tabulate(&frame)
	if a.Raster {
		if d.raster == nil {
			d.raster = scope.NewRaster(d.Culture.Shape())
		}
		frame.Raster = new(api.PixelsOf(d.raster.Draw(d.bins, moment)))
	}
	if n := len(d.History.Bursts); n > 0 {
		frame.Burst = &d.History.Bursts[n-1]
	}
	d.shown = new(d.Totals)
	return frame
}

// feedback is the burst in progress, or the latest if one has run since the previous frame.
func (d *shownDish) feedback() scene.Feedback {
	switch {
	case !d.Burst.Active() && (d.shown == nil || d.shown.BurstBins == d.Totals.BurstBins):
		return scene.NoFeedback
	case d.Burst.Kind == bursts.Noise:
		return scene.Noise
	}
	return scene.Pattern
}

func (d *shownDish) drawGame(frame *dishFrame, moment scene.Moment) {
	frame.Scene = api.PixelsOf(d.paint(moment).Image)
	if g, mortal := d.Game.(*arena.Game); mortal {
		frame.Health, frame.Deaths = g.Health, g.Deaths
	}
}

func (d *shownDish) tabulate(frame *dishFrame) {
	pools := d.Culture.Shape().Pools
	even := make([]float64, pools)
	for electrode, weights := range d.Culture.MeanWeights() {
		for pool, weight := range weights {
			even[pool] = 1 / float64(pools)
			frame.Shares = append(frame.Shares, float32(weight/d.Settings.Culture.MeanWeight/float64(pools)))
			frame.Policy = append(frame.Policy, float32(d.Policy[electrode][pool]))
		}
		frame.Entropies = append(frame.Entropies, float32(culture.Entropy(d.Policy[electrode]...)))
	}
	frame.MostEntropy = culture.Entropy(even...)
}
