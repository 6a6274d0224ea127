// Package dishfig is what the figures of a living culture ask of Go: its play (live.go), a moment's picture
// (frame.go) and its charts (history.go), and the sandbox's comparisons (sandbox.go) and files.
package dishfig
