package play_test

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func flyMazePlayer(t *testing.T, controller string) play.Player {
	t.Helper()
	library := job.Library{}
	shareddata.Circuit(t).AddTo(library)
	imported, err := checkpoint.Parse(shareddata.Read(t, "flymaze/readout.json"), library, senses.Pathway{})
	if err != nil {
		t.Fatal(err)
	}
	player, err := imported.Player(play.Playing(controller))
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// staged is a game in which the same thing is always seen.
type staged struct {
	game.Settings
	seen []float32
}

type stagedGame struct {
	game.Game
	seen []float32
}

func (s staged) Open(count int) (game.Lanes, error) {
	lanes, err := s.Settings.Open(count)
	for i, g := range lanes.Games {
		lanes.Games[i] = stagedGame{g, s.seen}
	}
	return lanes, err
}

func (g stagedGame) Observe(dst []float32) { copy(dst, g.seen) }

// The expected values were computed by Fly Maze's own float64 code.
func TestOneDecisionMatchesFlyMaze(t *testing.T) {
	player := flyMazePlayer(t, play.Trained)
	const third = 1.0 / 3
	seen := []float32{1, 0, 0, third, third, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0.5, 0, 0, 1, 0, 0, 0, 0}
	player.Task.Game = staged{player.Task.Game, seen}
	live, err := play.NewLive(player, 1)
	if err != nil {
		t.Fatal(err)
	}
	got := append(make([]float32, 2), live.Scores...)
	live.Inputs(got[:2])
	for i, want := range []float64{-1.134287, -0.501313, 3.903011, 2.026327, -4.960872, 1.933053} {
		if math.Abs(float64(got[i])-want) > 1e-4 {
			t.Errorf("value %d is %v, want %v", i, got[i], want)
		}
	}
}

// The reference is Fly Maze's own code on 3,000 courses: the clear rate, then mean and sd of pellets,
// steps and score.
func TestControllersMatchFlyMaze(t *testing.T) {
	const courses = 3000
	for controller, want := range map[string][7]float64{
		play.Trained:    {0.178, 130.38, 53.37, 206.66, 95.52, 1741.1, 966.7},
		mazegame.Greedy: {0.145, 116.84, 53.55, 146.33, 78.70, 1526.1, 944.8},
		play.Random:     {0, 24.20, 11.50, 96.71, 51.84, 276.1, 148.7},
		mazegame.Idle:   {0, 2.17, 2.27, 78.25, 31.63, 24.7, 27.1},
		play.Silenced:   {0, 3.74, 3.21, 79.19, 32.73, 42.6, 41.4},
	} {
		t.Run(controller, func(t *testing.T) {
			player := play.Player{Task: play.NewTask(mazegame.Defaults(), graph.Ref{}), Controller: controller}
			if play.UsesReadout(controller) {
				player = flyMazePlayer(t, controller)
			}
			outcomes, err := play.Play(play.Batch{
				Player: player, Courses: play.Courses(play.HeldOut(courses).From, courses),
			}, nil)
			if err != nil {
				t.Fatal(err)
			}
			got, margin := mazegame.Sum(outcomes), 4*math.Sqrt(2.0/courses)
			if math.Abs(got.ClearRate()-want[0]) > max(3.0/courses, margin*math.Sqrt(want[0]*(1-want[0]))) {
				t.Errorf("cleared %v, want %v", got.ClearRate(), want[0])
			}
			for i, mean := range []float64{got.MeanPellets, got.MeanSteps, got.MeanScore} {
				if math.Abs(mean-want[1+2*i]) > margin*want[2+2*i] {
					t.Errorf("%+v: %v, want %v", got, mean, want[1+2*i])
				}
			}
		})
	}
}
