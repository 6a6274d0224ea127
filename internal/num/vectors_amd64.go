//go:build goexperiment.simd && go1.27

package num

import "simd/archsimd"

// LeaveVectors ends a vector kernel. It spares the scalar code that follows the cost of dirty AVX registers.
func LeaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}

// Package simd asks only for AVX at 128 bits, but uses AVX2 instructions: https://go.dev/issue/81405.
func vectorsRun() bool { return archsimd.X86.AVX2() }
