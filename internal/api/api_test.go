package api

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
)

type probeSettings struct {
	Gain float64 `json:"gain" default:"2" range:"0,10"`
}

type probeSignal struct {
	Settings probeSettings `json:"settings"`
	Name     Bytes         `json:"name"`
	Samples  Floats        `json:"samples"`
	Notes    []int         `json:"notes"`
}

func init() {
	ExportSettings[probeSettings]("probe")
	Export("probe.amplify", func(signal probeSignal) (probeSignal, error) {
		for i := range signal.Samples {
			signal.Samples[i] *= float32(signal.Settings.Gain)
		}
		return signal, nil
	})
	Export("probe.hold", func(n int) (Handle[int], error) { return Hold(&n), nil })
	Export("probe.read", func(held Handle[int]) (int, error) { return *held.Value, nil })
	Export("probe.misread", func(Handle[string]) (None, error) { return None{}, nil })
	Export("probe.divide", func(by int) (int, error) { return 12 / by, nil })
}

func mustCross[R any](t *testing.T, name string, args any) R {
	t.Helper()
	result, err := Call[R](name, args)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return result
}

func wantRefusal(t *testing.T, name string, args any, cause string) {
	t.Helper()
	if _, err := Call[json.RawMessage](name, args); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s gave %v, want an error about %q", name, err, cause)
	}
}

func TestPayloadsCrossBothWays(t *testing.T) {
	sent := probeSignal{probeSettings{3}, Bytes("odd"), Floats{1.5, float32(math.Inf(-1))}, nil}
	got := mustCross[probeSignal](t, "probe.amplify", sent)
	if string(got.Name) != "odd" || !slices.Equal(got.Samples, Floats{4.5, float32(math.Inf(-1))}) {
		t.Errorf("got %q and %v", got.Name, got.Samples)
	}
	if got.Notes == nil {
		t.Error("a nil slice crossed as null")
	}
}

func TestBadCallsAreRefusedByName(t *testing.T) {
	wantRefusal(t, "probe.amplfy", nil, `did you mean "probe.amplify"`)
	wantRefusal(t, "probe.amplify", probeSignal{Settings: probeSettings{11}}, "gain must be from 0 to 10")
	wantRefusal(t, "settings.parse", settingTexts{"probe", map[string]string{"gain": "NaN"}}, "gain must be")
	wantRefusal(t, "job.work", map[string]any{"$bytes": []int{0, 9}}, "malformed")
	wantRefusal(t, "circuit.load", Bytes(`{"format": "small-brains/culture"}`),
		"this is a saved culture, not a circuit: load it in the dish sandbox")
}

func TestHandlesLiveUntilReleased(t *testing.T) {
	before := mustCross[int](t, "release", nil)
	handle := mustCross[handleMarker](t, "probe.hold", 7)
	if got := mustCross[int](t, "probe.read", handle); got != 7 {
		t.Errorf("read %d", got)
	}
	wantRefusal(t, "probe.misread", handle, "a handle to *int was given for *string")
	if after := mustCross[int](t, "release", []int{handle.ID}); after != before {
		t.Errorf("%d objects are held, and %d were", after, before)
	}
	wantRefusal(t, "probe.read", handle, "after its release")
}

func TestPanicIsReportedAsCrash(t *testing.T) {
	request, _ := frame(map[string]any{"name": "probe.divide", "args": 0})
	var answer reply
	if err := unframe(Answer(slices.Clone(request)), &answer); err != nil || !answer.Crashed ||
		!strings.Contains(answer.Error, "divide by zero") {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestSettingsStartAtTheirDefaults(t *testing.T) {
	if got := mustCross[probeSettings](t, "settings.parse", settingTexts{Group: "probe"}); got.Gain != 2 {
		t.Errorf("the default gain is %v", got.Gain)
	}
}

func TestCSVKeepsTextInert(t *testing.T) {
	got := mustCross[Bytes](t, "csv", tableRows{[]string{"name", "value"}, [][]any{{"=1+1", -2.5}, {"a,b", nil}}})
	if want := "name,value\n'=1+1,-2.5\n\"a,b\",\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzUnframe(f *testing.F) {
	valid, _ := frame(probeSignal{Name: Bytes("abc"), Samples: Floats{1, 2}})
	f.Add(slices.Clone(valid))
	f.Add([]byte("\xff\xff\xff\xff\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, framed []byte) {
		var signal probeSignal
		if unframe(framed, &signal) == nil && max(len(signal.Name), 4*len(signal.Samples)) > len(framed) {
			t.Error("a payload is larger than its frame")
		}
	})
}
