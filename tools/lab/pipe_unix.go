//go:build unix

package main

import (
	"os"
	"os/signal"
	"syscall"
)

// A write to a closed pipe, as under `2>&1 | head`, then fails instead of killing a run before its files are written.
func init() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
