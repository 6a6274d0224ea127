//go:build goexperiment.simd && go1.27

package culture

import "simd/archsimd"

// leaveVectors spares the scalar code that follows the cost of dirty AVX registers.
func leaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}
