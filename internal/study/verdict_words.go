package study

import (
	"fmt"
	"math"
	"strings"
)

// amount writes a difference in a measure, such as "6.2 points".
func amount(difference float64, m Measure) string {
	size := math.Abs(difference)
	number := fmt.Sprintf("%.1f", size)
	if size < 1 {
		number = fmt.Sprintf("%.2g", size)
	}
	switch m.Unit {
	case "%":
		return number + " points"
	case "°":
		return number + "°"
	case "":
		return number + " (" + strings.ToLower(m.Label) + ")"
	}
	return number + " " + m.Unit
}

// inWords explains a judgement. meanDiffers is whether the average null graph differs detectably.
func (j Judgement) inWords(score Measure, oneGraph, meanDiffers bool) string {
	by, side := amount(j.Advantage, score), "better"
	if j.Advantage < 0 {
		side = "worse"
	}
	var words string
	switch detected := j.Verdict() != Undetected; {
	case detected && oneGraph:
		words = fmt.Sprintf("The measured wiring does %s than this, by %s.", side, by)
	case detected:
		words = fmt.Sprintf("The measured wiring does %s than these graphs, by %s, "+
			"which is more than they differ among themselves.", side, by)
	case oneGraph:
		words = "No difference can be told from luck."
	case meanDiffers:
		words = fmt.Sprintf("The measured wiring does %s %s than the average of these graphs, "+
			"but lies within their spread, so it does not stand out.", by, side)
	default:
		words = "The measured wiring does not stand out from these graphs."
	}
	switch {
	case j.Verdict() != Undetected || j.High == 0:
	case score.Unit == "%" && j.High >= 100:
		words += " These replicates are too few to rule out any benefit."
	default:
		words += fmt.Sprintf(" If it helps at all, it is by less than %s.", amount(j.High, score))
	}
	switch j.Limit {
	case Floor:
		words += " Both play little better than chance: the task is at its floor, and says little about wiring."
	case Ceiling:
		words += " Both play about as well as can be: the task is at its ceiling, and leaves little room to differ."
	}
	return words
}

// conclude sums up a finished ladder that has one measured graph, or is empty.
func (r *Result) conclude() string {
	labels, limits, rungs, measured := map[string][]string{}, map[string]int{}, 0, 0
	for _, finding := range r.Conditions {
		switch {
		case finding.Reference:
		case finding.Against == "":
			measured++
		case finding.Verdict == "":
			return ""
		case finding.Judgement == nil:
			return "One replicate cannot tell wiring from luck."
		default:
			labels[finding.Verdict] = append(labels[finding.Verdict], "“"+finding.Label+"”")
			limits[finding.Judgement.Limit]++
			rungs++
		}
	}
	if measured != 1 || rungs == 0 {
		return ""
	}
	var clauses []string
	if beaten := labels[Helps]; beaten != nil {
		clauses = append(clauses, "does better than "+list(beaten))
	}
	if winners := labels[Hinders]; winners != nil {
		clauses = append(clauses, "does worse than "+list(winners))
	}
	conclusion := "No sign was found that the measured wiring helps: it " + strings.Join(clauses, "")
	switch {
	case labels[Helps] != nil:
		conclusion = "The measured wiring " + strings.Join(clauses, ", but ")
	case clauses == nil:
		conclusion += "does not stand out from any of its controls"
	}
	if conclusion += "."; clauses != nil && labels[Undetected] != nil {
		conclusion += " It does not stand out from the rest."
	}
	for _, limit := range []string{Floor, Ceiling} {
		if limits[limit] == rungs {
			conclusion += " The task is at its " + limit + ", so it could hardly have shown a difference."
		}
	}
	return conclusion
}

func list(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
