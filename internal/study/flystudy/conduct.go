package flystudy

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

// byDistance has a condition for each distance from a hunter, which reports on that bin of a fly's play.
func byDistance(
	sets []string, distances []int, report func(bin flytrial.Bin) map[string]float64,
) func(study.Request) ([]study.Condition, error) {
	return func(request study.Request) (conditions []study.Condition, _ error) {
		for _, set := range sets {
			for _, distance := range distances {
				label := fmt.Sprint(distance)
				if distance == flytrial.FarDistance {
					label += " or more"
				}
				conditions = append(conditions, study.Condition{
					Name: fmt.Sprint(set, "-", distance), Label: label, Group: sensesName[set], X: float64(distance),
					Start: flytrial.Observed(request, set, nil, blockSize,
						func(c *flytrial.Conduct) map[string]float64 { return report(c.ByDistance[distance]) }),
				})
			}
		}
		return conditions, nil
	}
}

// players has a condition for each published fly and for the greedy player.
func players(request study.Request) (conditions []study.Condition, _ error) {
	for _, set := range senses.Sets {
		conditions = append(conditions, study.Condition{
			Name: set, Label: sensesName[set], Against: mazegame.Greedy,
			Start: flytrial.Observed(request, set, nil, 3*blockSize, (*flytrial.Conduct).Values),
		})
	}
	return append(conditions, study.Condition{
		Name: mazegame.Greedy, Label: "Greedy",
		Start: flytrial.Observed(request, senses.Classic, values{"controller": mazegame.Greedy}, 3*blockSize,
			(*flytrial.Conduct).Values),
	}), nil
}

func init() {
	const distanceAxis = "distance to the nearest hunting ghost"
	study.Register(study.Study{
		Name: "fly-escapes", Title: "Escape by distance",
		Question: "How near must a ghost be before the fly turns away?",
		Method: "On 1,000 held-out courses, among states without fright in which some open moves add to the " +
			"distance from the nearest hunter and others do not: how often the requested move is an escaping one, " +
			"beside the chance of that for a uniformly drawn open move.",
		Replicate: block, Axis: distanceAxis, Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Measures: []study.Measure{
			{Name: "escapes", Label: "Escaping moves", Unit: "%"},
			{Name: "uniform", Label: "Escaping by chance", Unit: "%"},
			{Name: "excess", Label: "Escaping moves above chance", Unit: "points"},
			{Name: "states", Label: "Decisive states"},
		},
		Conditions: byDistance(bothFlies, []int{1, 2, 3, 4, 5, 6, 8, flytrial.FarDistance},
			func(bin flytrial.Bin) map[string]float64 {
				escapes, uniform := flytrial.Percent(bin.Escapes, bin.Decisive),
					flytrial.Percent(bin.Twelfths, 12*bin.Decisive)
				return map[string]float64{
					"escapes": escapes, "uniform": uniform, "excess": escapes - uniform,
					"states": float64(bin.Decisive),
				}
			}),
	})
	study.Register(study.Study{
		Name: "fly-gate", Title: "What the gate can tell",
		Question: "At which distances does the proximity gate tell directions apart?",
		Method: "On 1,000 held-out courses of the classic fly, among states without fright: how often the gate " +
			"fires at all, and how often it fires for some open directions and not for others.",
		Replicate: block, Axis: distanceAxis, Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Measures: []study.Measure{
			{Name: "selective", Label: "Tells directions apart", Unit: "%"}, {Name: "fires", Label: "Fires", Unit: "%"},
		},
		Conditions: byDistance([]string{senses.Classic}, []int{1, 2, 3, 4, 5},
			func(bin flytrial.Bin) map[string]float64 {
				return map[string]float64{
					"selective": flytrial.Percent(bin.GateTells, bin.States),
					"fires":     flytrial.Percent(bin.GateFires, bin.States),
				}
			}),
	})
	study.Register(study.Study{
		Name: "fly-captures", Title: "Captures with a way out",
		Question: "When a fly is caught, could it have stepped away?",
		Method: "On 3,000 held-out courses: the share of captures in which, on the last tick, an open move " +
			"would have added to the distance from the nearest hunter.",
		Replicate: bigBlock, Measures: []study.Measure{flytrial.Avoidable, flytrial.CloseEscapes}, Published: tenBlocks,
		Quick: twoBlocks, UsesCircuit: true,
		Conditions: players,
	})
	study.Register(study.Study{
		Name: "fly-encounters", Title: "Close encounters and reversals",
		Question: "How often does a fly meet a ghost, live to tell of it, and turn back?",
		Method: "On 3,000 held-out courses. An encounter is an unbroken run of ticks without fright and with a " +
			"hunter within three cells; it is survived unless it ends in capture. A reversal is toward food if no " +
			"other neighbour is nearer a pellet.",
		Replicate: bigBlock,
		Measures:  []study.Measure{flytrial.Survived, flytrial.Encounters, flytrial.Reversals, flytrial.TowardFood},
		Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true, Conditions: players,
	})
}
