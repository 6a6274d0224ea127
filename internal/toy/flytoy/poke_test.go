package flytoy

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
)

func TestAPokeFollowsTheUpdateRule(t *testing.T) {
	const held = 4
	circuit := graph.Synthetic()
	cell := TellingCell(circuit)
	poke := new(Poker).Poke(circuit, cell, -1, held)
	weights := graph.Weights(circuit.Signs(), circuit.Edges)
	for update := 1; update <= held+EchoUpdates; update++ {
		before, input := poke.Activity[update-1], make([]float64, len(circuit.Cells))
		if update <= held {
			input[cell] = -1
		}
		for i, edge := range circuit.Edges {
			input[edge.Post()] += 1.4 * weights[i] * float64(before[edge.Pre()])
		}
		for i, got := range poke.Activity[update] {
			// The kernel's tanh is an approximation.
			if want := 0.3*float64(before[i]) + 0.7*math.Tanh(input[i]); math.Abs(float64(got)-want) > 1e-4 {
				t.Fatalf("update %d leaves cell %d at %g, want %g", update, i, got, want)
			}
		}
	}
	if circuit.Cells[cell].Role != graph.Input || poke.Pushed < 0 || poke.Pulled < 0 {
		t.Errorf("the telling cell has the role %s, pushes %d and pulls %d", circuit.Cells[cell].Role, poke.Pushed,
			poke.Pulled)
	}
}

func TestEvenTheLongestPokeIsFollowedByItsEcho(t *testing.T) {
	const held = 18
	circuit := graph.Synthetic()
	poke := new(Poker).Poke(circuit, TellingCell(circuit), 1, held)
	during, after := poke.Activity[held][poke.Cell], poke.Activity[len(poke.Activity)-1][poke.Cell]
	if during < 0.5 || after > during/2 {
		t.Errorf("the poked cell reaches %g, and is last seen at %g", during, after)
	}
}
