package play

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func flyMazePlayer(t *testing.T, controller string) Player {
	t.Helper()
	shareddata.Circuit(t)
	checkpoint, err := readout.Parse(shareddata.Read(t, "flymaze/readout.json"), "")
	if err != nil {
		t.Fatal(err)
	}
	player, err := NewPlayer(checkpoint, Playing(controller))
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// The expected values were computed by Fly Maze's own float64 code.
func TestOneDecisionMatchesFlyMaze(t *testing.T) {
	player := flyMazePlayer(t, Trained)
	var b brain
	if err := b.prepare(&player); err != nil {
		t.Fatal(err)
	}
	const third = 1.0 / 3
	b.install(0, player.Readout.Params)
	b.sense(0, &senses.Observation{1, 0, 0, third, third, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0.5, 0, 0, 1})
	b.think(1)
	got := make([]float32, 6)
	(&Seat{brain: &b}).Inputs(got[:2])
	gather(got[2:], b.scores)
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
		Trained:  {0.178, 130.38, 53.37, 206.66, 95.52, 1741.1, 966.7},
		Greedy:   {0.145, 116.84, 53.55, 146.33, 78.70, 1526.1, 944.8},
		Random:   {0, 24.20, 11.50, 96.71, 51.84, 276.1, 148.7},
		Idle:     {0, 2.17, 2.27, 78.25, 31.63, 24.7, 27.1},
		Silenced: {0, 3.74, 3.21, 79.19, 32.73, 42.6, 41.4},
	} {
		t.Run(controller, func(t *testing.T) {
			player := Player{Task: readout.NewTask(""), Controller: controller}
			if UsesReadout(controller) {
				player = flyMazePlayer(t, controller)
			}
			outcomes, err := Play(Batch{Player: player, Courses: Courses(HeldOut(courses).From, courses)}, nil)
			if err != nil {
				t.Fatal(err)
			}
			got, margin := Sum(outcomes), 4*math.Sqrt(2.0/courses)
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
