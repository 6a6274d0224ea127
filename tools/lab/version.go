package main

import (
	"fmt"
	"runtime"

	"github.com/small-brains/small-brains/internal/num"
)

func version() string {
	kernels := "plain Go, which is several times slower: vector kernels need `make install`, and on x86-64 AVX2"
	if bits := num.VectorBits(); bits > 0 {
		kernels = fmt.Sprintf("%d-bit vectors", bits)
	}
	return fmt.Sprintf("lab, model revision %d, %s %s/%s\nkernels: %s\n",
		num.Revision, runtime.Version(), runtime.GOOS, runtime.GOARCH, kernels)
}
