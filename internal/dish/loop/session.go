package loop

import (
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/num"
)

const (
	// windowTicks is the stretch of each sample of a measured run: 30 s.
	windowTicks = TicksPerMinute / 2
	// LearnedKills is the kill rate, per minute, at which a window counts as learned.
	LearnedKills = 80
)

func ticksIn(minutes float64) int { return int(math.Round(minutes * TicksPerMinute)) }

// A Report says how one culture fared. Its metrics are those of the run's last quarter.
type Report struct {
	Seed int `json:"seed"`
	Metrics
	// LearnedAt is the minute at which the first window of [LearnedKills] ended.
	LearnedAt *float64 `json:"learned_at_min,omitempty"`
	// Unlearned counts the electrodes that mostly get a wrong action at the end: see [Loop.Unlearned].
	Unlearned *int `json:"unlearned_sectors,omitempty"`
	// Digest fingerprints the final weights.
	Digest string `json:"weights_digest"`
	// Curve has a sample every 30 s, if it was asked for.
	Curve []Sample `json:"curve,omitempty"`
}

// A Session measures one culture's run. It is plain data, so that a long run can pass between jobs.
type Session struct {
	// FinalFrom and End are the ticks at which the last quarter begins and the run ends.
	FinalFrom, End int
	ProbeTrials    int
	KeepCurve      bool
	// WindowStart and FinalStart are the totals when the current window and the last quarter began.
	WindowStart, FinalStart Totals
	// Entropy sums the last quarter's probes.
	Entropy float64
	Probes  int
	// Report is complete once the run has ended.
	Report Report
}

// NewSession plans a run of a loop, from where it stands.
func NewSession(l *Loop, plan Plan) Session {
	ticks := plan.Ticks()
	return Session{
		FinalFrom: l.Totals.Ticks + ticks*3/4, End: l.Totals.Ticks + ticks, ProbeTrials: plan.ProbeTrials, KeepCurve: plan.Curves,
		WindowStart: l.Totals, Report: Report{Seed: l.Seed},
	}
}

// Run plays until the session ends, or for about the given number of bins, and says whether it ended.
func (s *Session) Run(l *Loop, bins int) (ended bool) {
	for limit := l.Totals.Bins() + bins; l.Totals.Ticks < s.End && l.Totals.Bins() < limit; {
		if l.Totals.Ticks == s.FinalFrom {
			s.FinalStart = l.Totals
		}
		l.Tick()
		if l.Totals.Ticks%windowTicks == 0 || l.Totals.Ticks == s.End {
			s.closeWindow(l)
		}
	}
	return l.Totals.Ticks == s.End
}

func (s *Session) closeWindow(l *Loop) {
	sample, report := Sample{l.Totals.Minutes(), l.Since(s.WindowStart)}, &s.Report
	whole := l.Totals.Ticks-s.WindowStart.Ticks == windowTicks
	s.WindowStart = l.Totals

	var policy culture.Policy
	if l.Settings.Tampering.Player == CulturePlayer {
		policy = l.Culture.Probe(s.ProbeTrials)
		sample.Entropy = new(policy.Entropy())
		if l.Totals.Ticks > s.FinalFrom {
			s.Entropy, s.Probes = s.Entropy+*sample.Entropy, s.Probes+1
		}
	}
	if whole && report.LearnedAt == nil && sample.KillsPerMin != nil && *sample.KillsPerMin >= LearnedKills {
		report.LearnedAt = new(sample.Minute)
	}
	if s.KeepCurve {
		report.Curve = append(report.Curve, sample)
	}
	if l.Totals.Ticks < s.End {
		return
	}
	report.Metrics = l.Since(s.FinalStart)
	report.Entropy = ratio(s.Entropy, s.Probes)
	report.Digest = num.Digest(slices.Concat(l.Culture.Weights()...))
	if policy != nil {
		report.Unlearned = new(l.Unlearned(policy))
	}
}
