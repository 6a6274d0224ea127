//go:build !(goexperiment.simd && go1.27)

package num

// VectorBits is 0 in a build without the simd experiment, whose kernels are plain Go.
func VectorBits() int { return 0 }
