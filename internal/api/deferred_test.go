package api

import (
	"slices"
	"testing"
)

func TestDeferredCallIsMadeOnceWhenItsTextIsFirstMet(t *testing.T) {
	var heard []string
	Export("probe.hear", func(word Bytes) (None, error) {
		heard = append(heard, string(word))
		return None{}, nil
	})
	defer delete(exports, "probe.hear")
	request, _ := frame(map[string]any{"name": "probe.hear", "args": Bytes("circuit")})
	mustCross[None](t, "defer", deferredCall{"d1gest", slices.Clone(request)})
	for _, word := range []string{"other", "a d1gest", "d1gest"} {
		mustCross[None](t, "probe.hear", Bytes(word))
	}
	if want := []string{"other", "circuit", "a d1gest", "d1gest"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}
