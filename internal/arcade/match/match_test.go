package match

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/public"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func published(game Game, name string) *Opponent {
	all := must(Published(graph.Synthetic()))
	return all[slices.IndexFunc(all, func(o *Opponent) bool {
		return o.Game == game && strings.Contains(o.Name, name)
	})]
}

func finish(m *Match, frame float64) *Match {
	for !m.Over() {
		m.Advance(frame, new(synth.Mixer))
	}
	return m
}

func TestCopyingTheFlysMovesGivesItsScore(t *testing.T) {
	checkpoint := must(public.Checkpoint(job.Refer(graph.Synthetic()), "looming"))
	fly := must(play.NewLive(must(checkpoint.Player(play.Playing(play.Trained))), courseOffset+7))
	m := must(New(published(Maze, "looming"), 7))
	for !fly.Done {
		m.Pad.Set(0, 1<<fly.Action)
		fly.Step(fly.Action)
		m.Advance(1.000001/mazePace, new(synth.Mixer))
	}
	if !m.Over() || m.Lead() != 0 || m.You.Score() != mazegame.Board(fly.Game).Score ||
		mazegame.Board(fly.Game).Score < 100 {
		t.Errorf("you %d, the brain %d, the same fly alone %d", m.You.Score(), m.Brain.Score(),
			mazegame.Board(fly.Game).Score)
	}
}

func TestCopyingACulturesMovesGivesItsScore(t *testing.T) {
	for game, buttons := range map[Game][]Buttons{Arena: {Left, Right, Fire}, Pong: {Down, Up}} {
		details := map[string]bool{}
		for seed := 1; seed <= 3; seed++ {
			m := must(New(published(game, "learning"), seed))
			for !m.Over() {
				m.Brain.Advance(1.000001/dishPace, new(synth.Mixer), 0)
				m.Pad.Set(0, buttons[m.Brain.board.(*dishBoard).dishPlayer.(*tissue).Pool])
				m.You.Advance(1.000001/dishPace, new(synth.Mixer), 0)
			}
			if details[m.You.Detail()] = true; m.Lead() != 0 || m.You.Detail() != m.Brain.Detail() {
				t.Errorf("%s, seed %d: %s against %s", GameNames[game], seed, m.You.Detail(), m.Brain.Detail())
			}
		}
		if game == Arena && len(details) == 1 {
			t.Error("three seeds give one game")
		}
	}
}

func TestPracticeMakesAStrongerCulture(t *testing.T) {
	for _, game := range []Game{Arena, Pong} {
		var scores []int
		for _, name := range []string{"newborn", "learning", "trained"} {
			opponent, total := published(game, name), 0
			for seed := 1; seed <= 8; seed++ {
				m := finish(must(New(opponent, seed)), 0.1)
				if total += m.Brain.Score(); m.You.Ticks != 900 || m.Brain.Ticks != 900 {
					t.Errorf("a match lasted %d and %d ticks", m.You.Ticks, m.Brain.Ticks)
				}
			}
			scores = append(scores, total)
		}
		if t.Log(GameNames[game], scores); !slices.IsSorted(scores) {
			t.Errorf("%s: the scores by practice are %v", GameNames[game], scores)
		}
	}
}

func TestARematchIsTheSameAtAnyFrameRate(t *testing.T) {
	for game := range Game(len(GameNames)) {
		opponent := published(game, "l")
		first, second := finish(must(New(opponent, 3)), 1.0/144), finish(must(New(opponent, 3)), 0.2)
		if first.Brain.Detail() != second.Brain.Detail() || first.Brain.Score() != second.Brain.Score() ||
			first.You.Score() != second.You.Score() {
			t.Errorf("%s: %s, then %s", GameNames[game], first.Brain.Detail(), second.Brain.Detail())
		}
	}
}

func TestATapTurnsOnceAndAHoldKeepsTurning(t *testing.T) {
	var pad Pad
	var actions []int
	play := func(held, pressed Buttons, ticks int) {
		pad.Set(held, pressed)
		for range ticks {
			actions = append(actions, pad.action(turnPatience, Left, Right, Fire))
		}
	}
	play(0, Right|Fire, 3)
	play(Left, Left, 5)
	play(Left|Right, Right, 4)
	const left, right, fire, wait = arena.Left, arena.Right, arena.Fire, arena.Wait
	if want := []int{right, fire, wait, left, wait, wait, left, left, right, wait, wait, right}; !slices.Equal(actions,
		want) {
		t.Errorf("actions %v, want %v", actions, want)
	}
}

func TestACultureClicksWhereItsMotorCellsSpike(t *testing.T) {
	m, clicks := must(New(published(Pong, "trained"), 1)), 0
	for range 100 {
		m.Brain.tick(func(effect synth.Effect, delay float64) {
			if &effect[0] == &synth.Spike[0] {
				if clicks++; delay >= 0.05 || math.Abs(math.Remainder(delay, 0.005)) > 1e-9 {
					t.Fatalf("a click %v s into a tick", delay)
				}
			}
		})
	}
	if clicks < 100 || clicks >= 1000 {
		t.Errorf("%d clicks in 1,000 bins", clicks)
	}
}

func TestFilesBringTheirGameAndRules(t *testing.T) {
	settings := dish.Defaults(dish.Pong)
	settings.Pong.BallSpeed, settings.Tampering.Player = 0.02, dish.PerfectPlayer
	opponent := must(Open("mine", "", must(dish.New(settings, 5).Save()), nil, senses.Pathway{}))
	m := finish(must(New(opponent, 1)), 0.1)
	// A ball takes 50 ticks to arrive, and 50 more to go back.
	if yours := m.You.board.(*dishBoard).game.Tally(); opponent.Game != Pong ||
		50*yours.Failures+100*yours.Successes > 950 {
		t.Errorf("game %v, with %+v: the slow ball is not in play", opponent.Game, yours)
	}
	if misses := m.Brain.board.(*dishBoard).game.Tally().Failures; misses < 5 {
		t.Errorf("a newborn culture missed only %d balls: the saved script is playing for it", misses)
	}
	checkpoint := must(public.Checkpoint(job.Refer(graph.Synthetic()), "classic"))
	fly := must(Open("mine", "", append([]byte("\xef\xbb\xbf"), must(checkpoint.Encode())...), nil, senses.Pathway{}))
	if got, want := finish(must(New(fly, 2)), 0.1),
		finish(must(New(published(Maze, "classic"), 2)), 0.1); got.Brain.Score() != want.Brain.Score() {
		t.Errorf("from its file the fly scored %d, not %d", got.Brain.Score(), want.Brain.Score())
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	culture := string(must(dish.New(dish.Defaults(dish.Arena), 1).Save()))
	for data, fault := range map[string]string{
		"":                                  "empty",
		culture[:len(culture)/2]:            "not valid JSON",
		`{"cells": [], "edges": []}`:        "this is a circuit",
		`{"format":"small-brains/culture"}`: "version",
		strings.Replace(culture, `"imps":2`, `"imps":200`, 1): "imps",
	} {
		if _, err := Open("bad", "", []byte(data), nil, senses.Pathway{}); err == nil ||
			!strings.Contains(err.Error(), fault) {
			t.Errorf("%.30q: got %v, want %q", data, err, fault)
		}
	}
}
