package shareddata

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

// NeedEqualBits skips a test of exact results in a build without the Makefile's flags, since gonum's
// assembly and fused multiply-add round differently.
func NeedEqualBits(t testing.TB) {
	t.Helper()
	info, _ := debug.ReadBuildInfo()
	if !slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool {
		return s.Key == "-tags" &&
			strings.Contains(s.Value, "noasm")
	}) {
		t.Skip("needs the flags of make test")
	}
}
