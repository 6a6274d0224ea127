//go:build goexperiment.simd && go1.27

package num

import "simd/archsimd"

// LeaveVectors ends a vector kernel. It spares the scalar code that follows the cost of dirty AVX registers.
func LeaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}
