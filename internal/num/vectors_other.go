//go:build goexperiment.simd && go1.27 && !amd64

package num

// LeaveVectors does nothing where vector registers leave no cost behind.
func LeaveVectors() {}

func vectorsRun() bool { return true }
