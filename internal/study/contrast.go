package study

// A Contrast tests whether a measure that is itself a paired difference has a mean of zero. Its interval and P hold for
// all of a result's contrasts at once (Bonferroni), so that searching them for a winner costs nothing more.
type Contrast struct {
	Mean       float64 `json:"mean"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	P          float64 `json:"p"`
	Detectable bool    `json:"detectable"`
}

// contrast tests the study's contrasts in every condition that has two replicates or more.
func (r *Result) contrast() {
	tests := len(r.Conditions) * len(r.Study.Contrasts)
	for i := range r.Conditions {
		finding := &r.Conditions[i]
		for _, measure := range r.Study.Contrasts {
			if finding.Summary[measure].N < 2 {
				continue
			}
			if finding.Contrasts == nil {
				finding.Contrasts = map[string]Contrast{}
			}
			j := Judge(finding.values(measure), true, tests)
			finding.Contrasts[measure] = Contrast{j.Advantage, j.Low, j.High, j.P, j.Verdict() != Undetected}
		}
	}
}
