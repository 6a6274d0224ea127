package game

// TicksPerMinute converts ticks to minutes in a [Coded] game, where a tick is 50 ms.
const TicksPerMinute = 1200

// A Coded game never ends, and tells its state through electrodes: which one is driven says where something is (a
// place code), and how hard says how close it is (a rate code). A culture can play only such a game. Any other brain
// gets the same code from [ObserveElectrodes].
type Coded interface {
	// Sense gives the driven electrode, or −1 if there is none, and the closeness, from 0 to 1.
	Sense() (electrode int, closeness float64)
	// Correct is the action that a perfect player takes when an electrode is driven.
	Correct(electrode int) (action int)
	// Step plays one tick. Its event is never [Done].
	Step(action int) Event
	Tally() Tally
	// Detail says in a few words how the game has gone, beyond its successes.
	Detail() string
	// Check says what is wrong with a game that came from a file.
	Check() error
}

// A Tally counts what has happened since a [Coded] game began. Shots are the actions that risk a [Mistake].
type Tally struct{ Ticks, Successes, Failures, Shots int }

// farDrive is a culture's default firing rate at closeness 0 as a share of that at closeness 1: 60 Hz of 160.
const farDrive = 0.375

// ObserveElectrodes fills dst with a channel for each electrode: 0 at rest, and from 0.375 (far) to 1 (near) if driven.
func ObserveElectrodes(dst []float32, g Coded) {
	clear(dst)
	if electrode, closeness := g.Sense(); electrode >= 0 {
		dst[electrode] = float32(farDrive + (1-farDrive)*closeness)
	}
}

// ElectrodeChannels names the channels of [ObserveElectrodes].
func ElectrodeChannels(electrodes []string) []string {
	channels := make([]string, len(electrodes))
	for i, name := range electrodes {
		channels[i] = "electrode/" + name
	}
	return channels
}

// When is the event if it happened, and otherwise none.
func (e Event) When(happened bool) Event {
	if happened {
		return e
	}
	return 0
}
