package flyfig

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/toy/flytoy"
)

// manualControl is the controller that is a person.
const manualControl = "manual"

// A flyShow is a tour with its picture.
type flyShow struct {
	tour     flytoy.Tour
	view     *scene.Maze
	activity api.Floats
}

type flyCasting struct {
	Show       api.Handle[flyShow] `json:"show"`
	Checkpoint api.Bytes           `json:"checkpoint"`
	// Controller is one of package play's, or manual. It is the trained readout if empty.
	Controller string `json:"controller,omitempty"`
	Silence    string `json:"silence,omitempty"`
	// Course starts that course. Without one, the course in play goes on.
	Course int `json:"course,omitempty"`
}

// A flyCast tells what has changed in the circuit's picture.
type flyCast struct {
	// Wiring is the graph's digest, and empty with no circuit.
	Wiring        string `json:"wiring"`
	SilencedCells []int  `json:"silencedCells"`
	// Read lists the cells that the readout takes.
	Read []int `json:"read"`
}

type flyAdvance struct {
	Show    api.Handle[flyShow] `json:"show"`
	Steps   int                 `json:"steps"`
	Clock   float64             `json:"clock"`
	Between float64             `json:"between"`
	// Rest is how many seconds a finished course stays on show.
	Rest float64 `json:"rest"`
}

type flySteering struct {
	Show      api.Handle[flyShow] `json:"show"`
	Direction maze.Direction      `json:"direction"`
}

// A flyFrame is the board, and the decision for the coming tick.
type flyFrame struct {
	Pixels      api.Pixels    `json:"pixels"`
	Clock       float64       `json:"clock"`
	Course      int           `json:"course"`
	Status      string        `json:"status" options:"playing,caught,cleared,timed out"`
	Score       int           `json:"score"`
	Pellets     int           `json:"pellets"`
	PelletsLeft int           `json:"pelletsLeft"`
	Steps       int           `json:"steps"`
	Record      flytoy.Record `json:"record"`

	Seen     api.Floats `json:"seen"`
	Activity api.Floats `json:"activity"`
	// Voting is false for a baseline, which has no scores.
	Voting  bool           `json:"voting"`
	Scores  mazegame.Votes `json:"scores"`
	Chances mazegame.Votes `json:"chances"`
	Choice  maze.Direction `json:"choice"`
}

func init() {
	api.Export("fly.show", func(api.None) (api.Handle[flyShow], error) {
		return api.Hold(&flyShow{view: scene.NewMaze()}), nil
	})
	api.Export("fly.cast", func(args flyCasting) (flyCast, error) {
		err := args.Show.Value.cast(args)
		return args.Show.Value.describe(), err
	})
	api.Export("fly.advance", func(args flyAdvance) (flyFrame, error) { return args.Show.Value.advance(args) })
	api.Export("fly.steer", func(args flySteering) (api.None, error) {
		return api.None{}, args.Show.Value.tour.Steer(args.Direction)
	})
	api.Export("fly.forget", func(show api.Handle[flyShow]) (api.None, error) {
		show.Value.tour.Forget()
		return api.None{}, nil
	})
}

func (s *flyShow) cast(args flyCasting) error {
	player, err := watchedPlayer(args.Checkpoint, args.Controller, args.Silence)
	switch {
	case err != nil:
		return err
	case args.Course > 0:
		return s.tour.Begin(player, args.Course, args.Controller == manualControl)
	case s.tour.Game == nil:
		return s.tour.Begin(player, game.FirstDemo, args.Controller == manualControl)
	}
	return s.tour.Hand(player)
}

func (s *flyShow) describe() flyCast {
	player := &s.tour.Player
	cast := flyCast{SilencedCells: player.Lesion.Cells}
	if graph := s.tour.Graph(); graph != nil {
		cast.Wiring, cast.Read = graph.Digest(), player.Task.CellsRead(graph)
	}
	return cast
}

// watchedPlayer keeps the circuit running under a baseline or a person, so that their play can be seen in it.
func watchedPlayer(file []byte, controller, silence string) (play.Player, error) {
	checkpoint, err := Open(file)
	if err != nil {
		return play.Player{}, err
	}
	options := play.Playing(play.Trained)
	if options.Silence = silence; play.UsesReadout(controller) {
		options.Controller = play.ControllerName(controller)
	}
	player, err := checkpoint.Player(options)
	if err != nil || controller == "" || controller == manualControl {
		return player, err
	}
	player.Controller = controller
	return player, setting.Check(play.Playing(controller))
}

func (s *flyShow) advance(args flyAdvance) (flyFrame, error) {
	tour := &s.tour
	if err := tour.Advance(args.Steps, args.Clock, args.Rest); err != nil {
		return flyFrame{}, err
	}
	game := tour.Board()
	s.activity = s.activity[:0]
	if graph := tour.Graph(); graph != nil {
		s.activity = append(s.activity, make(api.Floats, len(graph.Cells))...)
		tour.Activity(s.activity)
	}
	return flyFrame{
		Pixels: api.PixelsOf(s.view.Draw(game, scene.Moment{Clock: args.Clock, Between: args.Between})),
		Clock:  args.Clock, Course: game.Course, Status: game.Status.String(), Score: game.Score, Steps: game.Tick,
		Pellets: game.PelletsEaten, PelletsLeft: game.PelletsLeft, Record: tour.Record(),
		Seen: tour.Seen, Activity: s.activity,
		Voting: play.UsesReadout(tour.Player.Controller), Choice: tour.Choice(),
		Scores: mazegame.Votes(tour.Scores), Chances: mazegame.Votes(tour.Chances),
	}, nil
}
