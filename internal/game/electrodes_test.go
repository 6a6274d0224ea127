package game_test

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/num"
)

// playCourses gives a player's mean score and reward, and checks on the way what every tick offers a teacher.
func playCourses(t *testing.T, name string, choose func(observed, advice []float32) int) (score, reward float64) {
	const courses = 100
	settings, err := game.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	lanes, _ := settings.Open(1)
	g, spec := lanes.Games[0], settings.Spec()
	observed, advice := make([]float32, len(spec.Channels)), make([]float32, len(spec.Actions))
	measures := make([]float64, len(spec.Measures))
	for course := range courses {
		g.Start(course)
		for done := false; !done; {
			g.Observe(observed)
			g.(game.Expert).Advise(advice)
			done = g.Step(choose(observed, advice))&game.Done != 0
			potential, _ := g.(game.Shaper).Shape(0)
			situation := g.(game.Critic).Situation()
			if slices.Max(observed) > 1 || potential < 0 || potential > 1 ||
				int(slices.Max(situation[:])) >= spec.Situations {
				t.Fatalf("%s: observed %v, with potential %v in situation %v", name, observed, potential, situation)
			}
		}
		g.Measure(measures)
		score, reward = score+measures[0]/courses, reward+g.Fitness()/courses
	}
	return score, reward
}

func TestTheElectrodesTellAllThatTheExpertKnows(t *testing.T) {
	for _, test := range []struct {
		name           string
		coded          game.Coded
		actions        int
		expert, chance float64 // the least and the most that each may score
	}{{arena.Name, &arena.Game{}, arena.Actions, 100, 20}, {pong.Name, &pong.Game{}, pong.Actions, 99, 30}} {
		score, reward := playCourses(t, test.name, func(observed, advice []float32) int {
			action := test.coded.Correct(slices.IndexFunc(observed, func(x float32) bool { return x > 0 }))
			if advice[action] != 1 {
				t.Fatalf("%s: the expert advises %v on %v", test.name, advice, observed)
			}
			return action
		})
		rand := num.NewRand(1)
		luck, luckyReward := playCourses(t, test.name, func(_, _ []float32) int { return rand.IntN(test.actions) })
		t.Logf("%s: the expert scores %.1f and earns %.1f; chance %.1f and %.1f",
			test.name, score, reward, luck, luckyReward)
		if score < test.expert || luck > test.chance || reward <= luckyReward {
			t.Fail()
		}
	}
}
