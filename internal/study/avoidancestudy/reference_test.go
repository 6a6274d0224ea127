package avoidancestudy

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/small-brains/small-brains/internal/study"
)

// The mean percentages returned by 32 cultures of a separate program in C, with other random numbers.
var reference = map[string]map[string]float64{
	"avoidance-pong": {
		"avoidance": 97, "swapped": 96, "no-stdp": 25, "yoked": 23, "both-on": 24, "court": 20, "no-stimulus": 25,
		"reversed": 28, "mirrored": 12, "never-silent": 98, "level-both": 93, "level-third": 54, "bands": 35,
		"late-50": 37, "late-100": 25,
	},
	"avoidance-bursts":    {"miss": 98, "random-apart": 90, "random-together": 26, "regular-together": 26},
	"avoidance-fragility": {"balance-95": 24, "balance-99": 97, "inhibition-half": 33, "noise-double": 52},
}

func TestPublishedResultsAgreeWithTheReference(t *testing.T) {
	for name, means := range reference {
		var result study.Result
		data, err := os.ReadFile("../../../public/results/" + name + ".json")
		if err == nil {
			err = json.Unmarshal(data, &result)
		}
		if err != nil {
			t.Fatal(err)
		}
		got := map[string]float64{}
		for _, finding := range result.Conditions {
			got[finding.Name] = finding.Summary[returned.Name].Mean
		}
		for condition, want := range means {
			if math.Abs(got[condition]-want) > 6 || condition == "avoidance" && got[condition] < 93 {
				t.Errorf("%s: %s returns %.1f%%, against %v%%", name, condition, got[condition], want)
			}
		}
	}
}
