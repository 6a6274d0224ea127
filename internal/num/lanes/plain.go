//go:build !(goexperiment.simd && go1.27)

package lanes

// Count is the number of lanes.
var Count = 4

// The kernels are documented with their vector twins.
var (
	Relax           = relaxScalar
	Affine          = affineScalar
	Scale           = scaleScalar
	Dots            = dotsScalar
	CrossEntropy    = crossEntropyScalar
	Squash          = squashScalar
	Correlate       = correlateScalar
	SettleDistances = settleDistancesScalar
)

// Nearest is a function, since a call through a variable would move its arguments to the heap.
func Nearest(table *[256][256]uint8, from [4]uint8, hidden *[256]uint8) [4]uint8 {
	return nearestScalar(table, from, hidden)
}
