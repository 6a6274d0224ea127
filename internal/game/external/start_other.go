//go:build !unix

package external

import (
	"context"
	"errors"
)

func startProcess(context.Context, string) (*process, error) {
	return nil, errors.New("that takes a native lab on Linux, macOS or another Unix")
}
