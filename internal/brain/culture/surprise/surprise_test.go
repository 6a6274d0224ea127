package surprise

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

func TestUnpack(t *testing.T) {
	got := Burst(nil).Unpack([]uint8{0b101, 0b010}, 3)
	if len(got) != 6 || [6]float64(got) != [6]float64{1, 0, 1, 0, 1, 0} {
		t.Errorf("got %v", got)
	}
}

// literalObserve is the mixture written out with logarithms, on templates of full length.
func literalObserve(templates *[3][]float64, wins *[3]float64, burst Burst) float64 {
	var terms [3]float64
	winner := 0
	for k, template := range templates {
		terms[k] = math.Log2((wins[k] + 1) / (wins[0] + wins[1] + wins[2] + 3))
		for i, x := range burst {
			terms[k] += x*math.Log2(template[i]) + (1-x)*math.Log2(1-template[i])
		}
		if terms[k] > terms[winner] {
			winner = k
		}
	}
	q := 0.0
	for _, term := range terms {
		q += math.Exp2(term - terms[winner])
	}
	for i, x := range burst {
		templates[winner][i] = min(0.98, max(0.02, 0.75*templates[winner][i]+0.25*x))
	}
	wins[winner]++
	return min(1, -(terms[winner]+math.Log2(q))/float64(len(burst)))
}

func TestMixtureMatchesItsFormula(t *testing.T) {
	var model Model
	var wins [3]float64
	const longest = 6400 // far past where a plain product underflows
	templates := [3][]float64{Template{}.Grow(longest), Template{}.Grow(longest), Template{}.Grow(longest)}
	rand := num.NewRand(1)
	for trial := range 200 {
		burst := make(Burst, []int{3, 140, 210, 561, longest}[rand.IntN(5)])
		density := []float64{0.03, 0.5, 0.9}[rand.IntN(3)]
		for i := range burst {
			if rand.Float64() < density {
				burst[i] = 1
			}
		}
		got, want := model.Observe(burst, setting.Defaults[Params]()), literalObserve(&templates, &wins, burst)
		if math.Abs(got-want) > 1e-9 {
			t.Fatalf("trial %d: u is %v, want %v", trial, got, want)
		}
	}
	if err := model.Check(); err != nil {
		t.Error(err)
	}
}

func TestAPatternFallsFromOneBitToTheClip(t *testing.T) {
	var model Model
	burst, u := Burst(nil).Unpack([]uint8{127, 0, 127, 0}, 7), 0.0
	for trial := range 2000 {
		if u = model.Observe(burst, setting.Defaults[Params]()); trial == 0 && math.Abs(u-1) > 1e-12 {
			t.Errorf("the first burst's surprise is %v, want 1", u)
		}
	}
	if want := -math.Log2(0.98); math.Abs(u-want) > 1e-4 {
		t.Errorf("the floor is %v, want %v", u, want)
	}
}
