package batch

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

const (
	// windowTicks is the stretch of each sample of a measured run: 30 s.
	windowTicks = game.TicksPerMinute / 2
	// LearnedKills is the kill rate, per minute, at which a window counts as learned.
	LearnedKills = 80
)

// A Subject is one culture at play, of any kind.
type Subject interface {
	// Tick plays one tick and all the feedback that it earns.
	Tick()
	// Counts points at totals that the subject keeps up to date.
	Counts() *metrics.Totals
	// Since measures the play since the totals were as given, all but the entropy.
	Since(then metrics.Totals) metrics.Metrics
	// Probe gives the policy's entropy in bits, and counts the electrodes whose right action wins no more than half
	// of so many trials. Both are nil if there is no policy to measure. It must disturb nothing.
	Probe(trials int) (entropy *float64, unlearned *int)
	// Digest fingerprints the weights.
	Digest() string
}

// A Report says how one culture fared. Its metrics are those of the run's last quarter.
type Report struct {
	Seed int `json:"seed"`
	metrics.Metrics
	// LearnedAt is the minute at which the first window of [LearnedKills] ended.
	LearnedAt *float64 `json:"learned_at_min,omitempty"`
	// Unlearned counts the electrodes that mostly get a wrong action at the end: see [Subject].
	Unlearned *int `json:"unlearned_sectors,omitempty"`
	// Digest fingerprints the final weights.
	Digest string `json:"weights_digest"`
	// Curve has a sample every 30 s, if it was asked for.
	Curve []metrics.Sample `json:"curve,omitempty"`
}

// A Session measures one culture's run. It is plain data, so that a long run can pass between jobs.
type Session struct {
	// FinalFrom and End are the ticks at which the last quarter begins and the run ends.
	FinalFrom, End int
	ProbeTrials    int
	KeepCurve      bool
	// WindowStart and FinalStart are the totals when the current window and the last quarter began.
	WindowStart, FinalStart metrics.Totals
	// Entropy sums the last quarter's probes.
	Entropy float64
	Probes  int
	// Report is complete once the run has ended.
	Report Report
}

// NewSession plans a run from where a culture stands. The plan's seed is the culture's.
func NewSession(subject Subject, plan Plan) Session {
	now, ticks := *subject.Counts(), plan.Ticks()
	return Session{
		FinalFrom: now.Ticks + ticks*3/4, End: now.Ticks + ticks, ProbeTrials: plan.ProbeTrials, KeepCurve: plan.Curves,
		WindowStart: now, Report: Report{Seed: plan.Seed},
	}
}

// Run plays until the session ends, or for about the given number of bins, and says whether it ended.
func (s *Session) Run(subject Subject, bins int) (ended bool) {
	now := subject.Counts()
	for limit := now.Bins() + bins; now.Ticks < s.End && now.Bins() < limit; {
		if now.Ticks == s.FinalFrom {
			s.FinalStart = *now
		}
		subject.Tick()
		if now.Ticks%windowTicks == 0 || now.Ticks == s.End {
			s.closeWindow(subject)
		}
	}
	return now.Ticks == s.End
}

func (s *Session) closeWindow(subject Subject) {
	now, report := *subject.Counts(), &s.Report
	sample := metrics.Sample{Minute: now.Minutes(), Metrics: subject.Since(s.WindowStart)}
	whole := now.Ticks-s.WindowStart.Ticks == windowTicks
	s.WindowStart = now

	// A probe costs about a third of its window's ticks, so it is made only if the report will show it.
	final := now.Ticks > s.FinalFrom
	if final || s.KeepCurve {
		sample.Entropy, report.Unlearned = subject.Probe(s.ProbeTrials)
	}
	if final && sample.Entropy != nil {
		s.Entropy, s.Probes = s.Entropy+*sample.Entropy, s.Probes+1
	}
	if whole && report.LearnedAt == nil && sample.KillsPerMin != nil && *sample.KillsPerMin >= LearnedKills {
		report.LearnedAt = new(sample.Minute)
	}
	if s.KeepCurve {
		report.Curve = append(report.Curve, sample)
	}
	if now.Ticks < s.End {
		return
	}
	report.Metrics = subject.Since(s.FinalStart)
	report.Entropy, report.Digest = metrics.Ratio(s.Entropy, s.Probes), subject.Digest()
}
