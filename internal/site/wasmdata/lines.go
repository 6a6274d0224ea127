package wasmdata

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's function table since 1.20, as in debug/gosym and the runtime's symtab.go. Its
// header starts with a magic number, two zeros, the size of an instruction and that of a pointer.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// Offsets in the header.
	functionCountAt, namesAt, unitsAt, runsAt, functionsAt, headerSize = 8, 32, 40, 56, 64, 72
	// Offsets in a function's record.
	nameAt, stackRunsAt, fileRunsAt, lineRunsAt, dataCountAt, unitAt, dataRunsAt = 4, 16, 20, 24, 28, 32, 44
	// Which of a function's data runs says what was inlined where.
	inlinedCalls = 2
)

// forgetLines zeroes what maps code to files, lines and inlined calls, which -s leaves in for stack
// traces. Those then name functions, at "?:0". Memory without a table of this layout is left alone.
func forgetLines(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 || len(memory)-start < headerSize {
		return
	}
	table := memory[start:]
	word := func(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }
	// Runs map a function's code to values, and functions share those that are equal.
	runs, functions := table[word(table, runsAt):word(table, functionsAt)], table[word(table, functionsAt):]
	names := table[word(table, namesAt):word(table, unitsAt)]
	kept, keptNames := make([]byte, len(runs)), make([]byte, len(names))
	keep := func(at int) {
		if at > 0 {
			copy(kept[at:], runs[at:at+runsLength(runs[at:])])
		}
	}
	for i := range word(table, functionCountAt) {
		function := functions[word(functions, 8*i+4):]
		name, _, _ := bytes.Cut(names[word(function, nameAt):], []byte{0})
		copy(keptNames[word(function, nameAt):], name)
		keep(word(function, stackRunsAt))
		for k := range word(function, dataCountAt) {
			if k == inlinedCalls {
				clear(function[dataRunsAt+4*k:][:4])
			}
			keep(word(function, dataRunsAt+4*k))
		}
		clear(function[fileRunsAt : lineRunsAt+4])
		clear(function[unitAt : unitAt+8]) // and its first line
	}
	copy(runs, kept)
	copy(names, keptNames)
	clear(table[word(table, unitsAt):word(table, runsAt)]) // and the files' names
}

// runsLength measures pairs of varints, a change of value and a length, up to a later change of 0.
func runsLength(runs []byte) int {
	in := reader{rest: runs}
	for first := true; (in.number() != 0 || first) && !in.failed; first = false {
		in.number()
	}
	return len(runs) - len(in.rest)
}
