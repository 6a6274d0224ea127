// Package game says what a game must offer for a brain to play it. No game imports a brain.
//
//   - To add a game, implement [Settings] and [Game] in one package and call [Register]: see docs/extending.md.
//   - To look one up, use [Find] or [Names]. Importing game/all registers every game.
//   - What only some games have is a small optional interface: [Expert], [Critic], [Shaper], [Scripted], [Pipelined],
//     [Continuer], [Located] and [Tuned].
package game

// Course numbers. The ranges do not overlap, so no brain is tested on a course that it learned from.
const (
	TrainingCourses   = 900_000 // numbered from 1
	FirstValidation   = 1_100_001
	ValidationCourses = 512
	FirstHeldOut      = 2_100_001
	FirstDemo         = 3_100_001
	LastDemo          = 4_000_000
)

// Limits of a [Spec].
const (
	MaxChannels = 1024
	MaxActions  = 64
)

// Settings are one game's declared settings (see package setting), as a struct held by value. A checkpoint saves
// the struct's JSON, whose keys must be among "rules", "senses" and "objective".
type Settings interface {
	Spec() Spec
	// Check reports settings that are each in range but cannot be played together.
	Check() error
	// Open makes a game for each of so many lanes. It may be called from several goroutines at once.
	Open(lanes int) (Lanes, error)
}

// Lanes are games that one goroutine plays side by side.
type Lanes struct {
	Games []Game
	// Close, if it is not nil, gives back what the games share. It reports any failure that ended their courses.
	Close func() error
}

// A Game plays one course after another. A course's number fixes all of its chance.
type Game interface {
	Start(course int)
	// Observe fills dst with the spec's channels, each from 0 to 1, and then its bypass channels.
	Observe(dst []float32)
	// Step plays one tick of a course that is not yet [Done]. Every course must end.
	Step(action int) Event
	// Fitness is the reward that the course has earned so far: a tick's reward is the change in it.
	Fitness() float64
	// Measure fills dst with the spec's measures of the course so far.
	Measure(dst []float64)
}

// An Event is the set of things that a tick brought.
type Event uint8

// The events. All but Done are for teachers that answer as a brain plays, such as bursts of stimulation.
const (
	// Done ends the course.
	Done Event = 1 << iota
	// Success is a kill, or a ball returned.
	Success
	// Failure is a hit taken, or a ball missed.
	Failure
	// Mistake is a lesser failure, such as a missed shot.
	Mistake
)

// A Spec names what passes between a game and a brain.
type Spec struct {
	// Name is what --game takes, and Title how a sentence names the game, such as "the maze".
	Name, Title string
	// Channels name the senses. Those of one modality share a prefix, as "food/up" and "food/left" do.
	Channels []string
	// Bypass names further channels, from 0 to 4, that go round the brain and straight to its readout.
	// Unused names those that these settings switch off, which a trace shows as 0.
	Bypass, Unused []string
	Actions        []string
	// Measures are what a course reports, and results give their means. The first is the game's score.
	Measures []Measure
	// RewardScale is about the largest reward of one tick.
	RewardScale float64
	// Expert says in a sentence who the game's [Expert] is. It is empty if there is none.
	Expert string
	// Situations counts the entries of a [Critic]'s tables.
	Situations int
	// Scripts name the players that a [Scripted] game offers.
	Scripts []string
}

// A Measure is one number that a course reports.
type Measure struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Unit is shown after values. A share has the unit "%" and runs from 0 to 100.
	Unit string `json:"unit,omitempty"`
	// LowerIsBetter is set for an error or a cost.
	LowerIsBetter bool `json:"lower_is_better,omitempty"`
}
