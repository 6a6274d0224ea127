// Package flyfig is what the figures of the fly ask of Go: its play (tour.go, live.go), its senses
// (board.go), votes, dynamics and scrambling, the escape pathway, and a fly in a link (link.go).
package flyfig
