// Package dishfig is what the figures of a living culture ask of Go: its play (live.go), a moment's
// picture (frame.go), its charts (history.go), and the sandbox with its batches.
package dishfig
