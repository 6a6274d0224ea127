// Package workbench is the Go side of the workbench page, on which any circuit learns any game and is audited.
//
//   - settings.go declares what the reader chooses, and turns it into an audit's terms.
//   - tables.go reads the reader's files; circuit.go keeps the circuit in use and draws it; cells.go chooses its ports.
//   - teach.go trains a readout, and match.go plays two of them side by side.
//   - audit.go runs the audit and writes its files.
//
// All that touches a circuit runs in a worker, since a large one takes far longer than a frame to read.
package workbench
