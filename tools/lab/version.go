package main

import (
	"fmt"
	"runtime"

	"github.com/small-brains/small-brains/internal/num"
)

// version follows "lab version". A template of our own would link text/template, which keeps every method alive and
// doubles the program's size.
func version() string {
	kernels := "plain Go, which is several times slower: vector kernels need `make install`, and on x86-64 AVX2"
	if bits := num.VectorBits(); bits > 0 {
		kernels = fmt.Sprintf("%d-bit vectors", bits)
	}
	return fmt.Sprintf("%d of the models, built with %s for %s/%s\nkernels: %s",
		num.Revision, runtime.Version(), runtime.GOOS, runtime.GOARCH, kernels)
}
