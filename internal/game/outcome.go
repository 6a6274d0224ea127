package game

// An Outcome is how a course ended, or how it stands.
type Outcome struct {
	Course  int     `json:"course"`
	Steps   int     `json:"steps"`
	Fitness float64 `json:"fitness"`
	// Measures follow the spec's.
	Measures []float64 `json:"measures"`
}

// A Summary sums up some outcomes of one game.
type Summary struct {
	Courses, Decisions int
	MeanFitness        float64
	// Means follow the spec's measures.
	Means []float64
}

// Sum summarises at least one outcome.
func Sum(outcomes []Outcome) Summary {
	t := Summary{Courses: len(outcomes), Means: make([]float64, len(outcomes[0].Measures))}
	for _, o := range outcomes {
		t.Decisions += o.Steps
		t.MeanFitness += o.Fitness
		for i, value := range o.Measures {
			t.Means[i] += value
		}
	}
	t.MeanFitness /= float64(t.Courses)
	for i := range t.Means {
		t.Means[i] /= float64(t.Courses)
	}
	return t
}

// Values lists one of the measures, course by course.
func Values(outcomes []Outcome, measure int) []float64 {
	values := make([]float64, len(outcomes))
	for i, o := range outcomes {
		values[i] = o.Measures[measure]
	}
	return values
}
