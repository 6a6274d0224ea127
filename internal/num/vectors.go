//go:build goexperiment.simd && go1.27

package num

import "simd"

// VectorBits is the width of the vectors that the kernels work on, or 0 if they run as plain Go.
func VectorBits() int {
	if simd.Emulated() || !vectorsRun() {
		return 0
	}
	return simd.VectorBitSize()
}
