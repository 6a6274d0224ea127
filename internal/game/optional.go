package game

import "github.com/small-brains/small-brains/internal/num"

// An Expert is a [Game] that can say how a good player would act, which is what imitation learns from.
type Expert interface {
	// Advise fills dst with the expert's chance of each action in the present state, without changing that state.
	Advise(dst []float32)
}

// A Situation is a state's entry in each of three tables, all below the spec's Situations.
type Situation [3]uint16

// A Critic is a [Game] that sorts its states into situations, whose values policy gradient learns. It may see more
// than the brain does, since it only judges moves during training.
type Critic interface {
	Situation() Situation
}

// A Shaper is a [Game] that offers policy gradient hints beyond its rewards.
type Shaper interface {
	// Shape gives the state's potential, from 0 to 1, and a bit for each action that escapes a danger at hand.
	// Openness is how much the potential values having ways out.
	Shape(openness float64) (potential float64, escaping uint8)
}

// A Script chooses an action with no brain, from its game's state or from what was observed.
type Script func(observed []float32, r *num.Rand) (action int)

// A Scripted [Game] offers baselines of its own.
type Scripted interface {
	// Script is the player with one of the spec's Scripts for a name.
	Script(name string) Script
}

// A Pipelined [Game] is told every lane's action before any lane steps, so that a game in another process needs only
// one exchange a tick.
type Pipelined interface {
	Submit(action int)
}

// Tuned [Settings] know which of a teacher's defaults suit their game badly.
type Tuned interface {
	// Tuning gives better values, by setting name, for a method and a recipe. They may include the game's own.
	Tuning(method, recipe string) map[string]string
}

// A Continuer is a [Game] that can take over a course in play from another of its kind, whose senses may differ.
type Continuer interface {
	Continue(from Game)
}

// A Located [Game] has a player who stands somewhere, which a trace records.
type Located interface {
	Position() (x, y int)
}

// Bounded [Settings] may know the range of their score, which places the ceiling of a game that has no [Expert].
type Bounded interface {
	ScoreRange() (low, high float64, known bool)
}
