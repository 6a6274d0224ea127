// Package studies reruns a published study in the page (rerun.go), and runs the sandbox's batches of
// cultures (cultures.go).
package studies
