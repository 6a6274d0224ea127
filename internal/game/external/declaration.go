package external

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/small-brains/small-brains/internal/game"
)

const (
	protocolVersion = 1
	// Limits of texts, in bytes.
	longestName, longestSentence = 200, 1000
	// No number may be larger, so that sums of squares stay finite.
	largestNumber = 1e30
)

// A Declaration is a program's first line.
type Declaration struct {
	Protocol     int           `json:"protocol"`
	Name         string        `json:"name"`
	Observations []Observation `json:"observations"`
	Actions      []string      `json:"actions"`
	// Expert says in a sentence who gives the advice in each reply. It is empty if there is none.
	Expert string `json:"expert,omitempty"`
	// Score bounds a course's return.
	Score *Bounds `json:"score,omitempty"`
	// RewardScale is about the largest reward of one tick; 0 stands for 1.
	RewardScale float64 `json:"reward_scale,omitempty"`
}

// Bounds are the ends of a range.
type Bounds struct {
	Low  *float64 `json:"low,omitempty"`
	High *float64 `json:"high,omitempty"`
}

// An Observation is one number that the game shows. It has either bounds or a scale.
type Observation struct {
	Name string `json:"name"`
	Bounds
	// Scale is a typical size of a value that has no bounds.
	Scale float64 `json:"scale,omitempty"`
}

// channel maps a value to a brain's range of 0 to 1: (x − low)/(high − low), clipped, or ½ + ½·x/(scale + |x|).
func (o Observation) channel(x float64) float32 {
	if o.Scale > 0 {
		return float32((1 + x/(o.Scale+math.Abs(x))) / 2)
	}
	return float32(min(1, max(0, (x-*o.Low)/(*o.High-*o.Low))))
}

func (d Declaration) rewardScale() float64 { return cmp.Or(d.RewardScale, 1) }

func parseDeclaration(line []byte) (d Declaration, _ error) {
	if err := json.Unmarshal(line, &d); err != nil {
		return d, fmt.Errorf("its first line must declare the game in JSON, but is %s (%w)", excerpt(line), err)
	}
	if d.Protocol == protocolVersion { // a misspelt field would otherwise pass for one left out
		strict := json.NewDecoder(bytes.NewReader(line))
		strict.DisallowUnknownFields()
		if err := strict.Decode(new(Declaration)); err != nil {
			return d, fmt.Errorf("its declaration has an %.80s", strings.TrimPrefix(err.Error(), "json: "))
		}
	}
	return d, d.check()
}

func (d Declaration) check() error {
	if err := d.fault(); err != nil {
		return fmt.Errorf("in the game's declaration, %w", err)
	}
	return nil
}

func (d Declaration) fault() error {
	switch {
	case d.Protocol != protocolVersion:
		return fmt.Errorf(`"protocol" must be %d, not %d`, protocolVersion, d.Protocol)
	case d.Name == "" || !isLine(d.Name, longestName):
		return fmt.Errorf(`"name" must be a line of 1 to %d bytes`, longestName)
	case !isLine(d.Expert, longestSentence):
		return fmt.Errorf(`"expert" must be a line of at most %d bytes`, longestSentence)
	case d.Score != nil && !d.Score.ordered():
		return errors.New(`"score" needs a "low" that is below its "high"`)
	case d.RewardScale < 0 || d.RewardScale > largestNumber:
		return fmt.Errorf(`"reward_scale" must be above 0 and at most %g`, largestNumber)
	}
	var names []string
	for _, o := range d.Observations {
		bounded, scaled := o.ordered() && o.Scale == 0, o.Bounds == Bounds{} && o.Scale > 0 && o.Scale <= largestNumber
		if !bounded && !scaled {
			return fmt.Errorf(`observation %.40q needs either a "low" below a "high" or, if it is unbounded, `+
				`a "scale" above 0 (none may pass %g)`, o.Name, largestNumber)
		}
		names = append(names, o.Name)
	}
	return cmp.Or(
		checkNames("observations", names, 1, game.MaxChannels), checkNames("actions", d.Actions, 2, game.MaxActions))
}

func (b Bounds) ordered() bool {
	return b.Low != nil && b.High != nil && -largestNumber <= *b.Low && *b.Low < *b.High && *b.High <= largestNumber
}

func checkNames(field string, names []string, fewest, most int) error {
	if len(names) < fewest || len(names) > most {
		return fmt.Errorf("%q must list %d to %d, not %d", field, fewest, most, len(names))
	}
	for i, name := range names {
		if name == "" || !isLine(name, longestName) || slices.Contains(names[:i], name) {
			return fmt.Errorf("each of %q needs a name of its own, in a line of 1 to %d bytes, and %.40q is not one",
				field, longestName, name)
		}
	}
	return nil
}

func isLine(text string, longest int) bool {
	return len(text) <= longest && !strings.ContainsFunc(text, unicode.IsControl)
}

// Differs names the first thing that a readout depends on in which two declarations differ, or is empty. An expert
// or a range of scores may come and go.
func (d Declaration) Differs(other Declaration) string {
	switch {
	case d.Name != other.Name:
		return "name"
	case !reflect.DeepEqual(d.Observations, other.Observations):
		return "observations"
	case !slices.Equal(d.Actions, other.Actions):
		return "actions"
	}
	return ""
}

// excerpt quotes the start of a program's line.
func excerpt(line []byte) string {
	const most = 120
	if len(line) > most {
		return fmt.Sprintf("%#q…", line[:most])
	}
	return fmt.Sprintf("%#q", line)
}
