package arcade

import (
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/arcade/match"
)

// guides says, by game, what scores and how to play.
var guides = [...]struct{ unit, goal, keys, touch string }{
	{
		"point",
		"Eat the sugar and dodge the ghosts. Bananas turn the tables.",
		"Arrows or WASD steer.",
		"Swipe to steer.",
	},
	{
		"kill",
		fmt.Sprintf("Shoot the most imps in %d seconds. The map shows where they are.", match.Seconds),
		"Left and right turn, Space fires.",
		"Turn and fire with the pads.",
	},
	{
		"return",
		fmt.Sprintf("Return the most balls in %d seconds.", match.Seconds),
		"Up and down move the paddle.",
		"Move the paddle with the pads.",
	},
}

func (c *Cabinet) controls(game match.Game) string {
	if c.fingers.touched {
		return guides[game].touch
	}
	return guides[game].keys
}

// unit is the word that follows a side's score.
func (c *Cabinet) unit(side *match.Side) string {
	unit := guides[c.match.Opponent.Game].unit
	if side.Score() == 1 {
		return unit
	}
	return unit + "s"
}

func (c *Cabinet) verdict() string {
	brain := "The culture wins"
	if c.match.Opponent.Game == match.Maze {
		brain = "The fly wins"
	}
	return [...]string{brain, "A draw", "You win!"}[c.match.Lead()+1]
}

// Status says in words what the screen shows, for a screen reader. It holds still during play.
func (c *Cabinet) Status() string {
	var sentences []string
	switch m := c.match; c.screen {
	case choosing:
		sentences = []string{
			fmt.Sprintf("Menu: %s against %s on seed %d", match.GameNames[c.game], c.opponent().Name, c.seed),
		}
	case counting:
		sentences = []string{"Get ready", c.controls(m.Opponent.Game)}
	case playing:
		sentences = []string{"Playing " + match.GameNames[m.Opponent.Game], "Escape pauses"}
	case paused:
		sentences = []string{"Paused", c.scores()}
	case finished:
		sentences = []string{c.verdict(), c.scores()}
	}
	if items := c.items(); items != nil {
		sentences = append(sentences, strings.TrimSpace(items[c.focus].name+" "+items[c.focus].label))
	}
	if c.notice != "" {
		sentences = append(sentences, c.notice)
	}
	for i, sentence := range sentences {
		if !strings.HasSuffix(sentence, "!") {
			sentences[i] = strings.TrimSuffix(sentence, ".") + "."
		}
	}
	return strings.Join(sentences, " ")
}

func (c *Cabinet) scores() string {
	m := c.match
	return fmt.Sprintf(
		"You: %d %s (%s). %s: %d %s (%s)",
		m.You.Score(),
		c.unit(&m.You),
		m.You.Detail(),
		m.Opponent.Name,
		m.Brain.Score(),
		c.unit(&m.Brain),
		m.Brain.Detail(),
	)
}
