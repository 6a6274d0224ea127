// Package teacher trains a readout; nothing else in a circuit's brain changes. Package bursts teaches a dish instead.
//
//   - To train, make [Settings] with [Configure], pass them to [NewTrainer], and drive the [Trainer] as a job.Run. Its
//     [Trainer.Champion] holds the parameters that validated best.
//   - The teachers are imitation (imitation.go, with labels.go and regression.go), policy gradient
//     (policy_gradient.go, with the advantage estimate in episodes.go) and the cross-entropy method (cem.go). All
//     search in whitened coordinates: see [Basis].
//   - To add one, implement [Teacher] in a file and call [Register]: see docs/extending.md.
package teacher

import (
	"cmp"
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
)

// A Teacher is one method's state. It must survive JSON, which is how a run is saved. It searches among points, which
// [Trainer.Player] turns into readouts.
//
// A teacher that also has a method Won() is told whenever its contender becomes the champion.
type Teacher interface {
	// Jobs gives the coming round, and gives the same until Merge.
	Jobs(t *Trainer, threads int) []job.Job
	// Merge takes that round's results. It reports the decisions played, and whether they completed one of the
	// method's own rounds, such as an update or a generation.
	Merge(t *Trainer, results []any) (decisions int, advanced bool)
	// Contender is the point to put up for champion.
	Contender() []float64
}

// A Method declares a kind of teacher. Only New is required.
type Method struct {
	// Words name it in a sentence, such as "policy gradient".
	Words string
	// New makes a teacher that starts from a point.
	New func(t *Trainer, start []float64) Teacher
	// Calibrates is whether the trainer should first whiten the readout's inputs, where the settings ask for that.
	Calibrates bool
	// Presets hold each recipe's departures from the declared defaults.
	Presets map[string]map[string]string
	// Suit gives further departures that follow from what a game offers, or nil.
	Suit func(spec game.Spec, recipe string) map[string]string
	// Rounds is the method's own limit on its rounds, or 0.
	Rounds func(*Learning) int
	// Check reports settings under which it cannot teach.
	Check func(*Settings) error
}

// A MethodName is what --method takes.
type MethodName string

var methods = map[MethodName]Method{}

// Register adds a method, while initialising a package. A repeated name panics.
func Register(name MethodName, method Method) {
	if _, taken := methods[name]; taken {
		panic("teacher: registered twice: " + name)
	}
	methods[name] = method
}

// InWords names the method in a sentence.
func (name MethodName) InWords() string { return cmp.Or(methods[name].Words, string(name)) }

// Options implements setting.Chooser. The default comes first.
func (MethodName) Options() []string {
	names := []string{PG}
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		if name != PG {
			names = append(names, string(name))
		}
	}
	return names
}
