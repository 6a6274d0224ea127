package extending_test

import (
	"context"
	"fmt"
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/teacher"
)

func init() { game.Register(setting.Defaults[Tightrope]()) }

// Tightrope is the game's settings. Each tagged field becomes a flag, and is saved in checkpoints.
type Tightrope struct {
	Rules struct {
		Gusts float64 `json:"gusts" default:"0.005" range:"0,1" label:"Gusts" help:"sd of the wind's push at a tick"`
	} `json:"rules"`
}

func (Tightrope) Spec() game.Spec {
	return game.Spec{
		Name: "tightrope", Title: "the tightrope",
		Channels: []string{"lean", "swing"}, Actions: []string{"left", "right"},
		Measures: []game.Measure{{Name: "ticks", Label: "Ticks on the rope"}}, RewardScale: 1,
	}
}

func (Tightrope) Check() error { return nil }

func (s Tightrope) Open(lanes int) (game.Lanes, error) {
	return game.Each(lanes, func() game.Game { return &walker{gusts: s.Rules.Gusts} }), nil
}

// A walker falls at a lean of ±1.
type walker struct {
	gusts, lean, swing float64
	ticks              int
	rand               num.Rand
}

func (w *walker) Start(course int) { *w = walker{gusts: w.gusts, rand: num.NewRand(course)} }

func (w *walker) Observe(dst []float32) {
	dst[0], dst[1] = float32(0.5+w.lean/2), float32(min(1, max(0, 0.5+2*w.swing)))
}

func (w *walker) Step(action int) game.Event {
	w.swing += 0.02*w.lean + 0.02*float64(2*action-1) + w.gusts*w.rand.Normal()
	w.lean += w.swing
	w.ticks++
	return game.Done.When(math.Abs(w.lean) >= 1 || w.ticks == 200)
}

func (w *walker) Fitness() float64 { return float64(w.ticks) }

func (w *walker) Measure(dst []float64) { dst[0] = float64(w.ticks) }

// train does what lab fly train --circuit synthetic does, and gives the validation scores before and after.
func train(name string, values map[string]string) (before, after float64) {
	played := must(game.Find(name))
	settings := must(teacher.Configure(play.NewTask(played, job.Refer(graph.Synthetic())), nil, values))
	trainer := must(teacher.NewTrainer(settings, nil))
	if err := job.Drive(context.Background(), trainer, 2, nil); err != nil {
		panic(err)
	}
	training := trainer.Champion().Training
	return training.Curve[0].Headline(), training.Champion.Headline()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The game has neither an expert nor a critic, and policy gradient's defaults still teach it.
func Example_game() {
	before, after := train("tightrope", map[string]string{"decisions": "300000"})
	fmt.Println("falls at first:", before < 50)
	fmt.Println("stays up once trained:", after > 190)
	// Output:
	// falls at first: true
	// stays up once trained: true
}

// With no drawing of its own, the game is shown as its senses: here two bars, each half full.
func Example_drawing() {
	played := &walker{}
	picture := scene.PainterOfCourse(played, Tightrope{}.Spec())(scene.Moment{})
	for _, y := range []int{scene.Height/2 - 1, scene.Height / 2} {
		fmt.Println(picture.Row(y)[0] == scene.SensoryBlue, picture.Row(y)[scene.Width/2] == scene.SensoryBlue)
	}
	// Output:
	// false false
	// true true
}
