// Package wasmdata makes Go's WebAssembly modules compress better. The linker cuts their data at every
// run of zeros, into tens of thousands of segments whose addresses gzip cannot shrink; the zeros it can.
// The format is at https://webassembly.github.io/spec/core/binary/modules.html#data-section.
package wasmdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	preambleSize = 8
	dataSection  = 11
	// A segment starts with its mode (0: active, in memory 0), i32.const, the address, and end.
	segmentStart, addressEnd = "\x00\x41", "\x0b"
	// Longer runs of zeros stay left out.
	longestGap = 4096
)

var errUnexpected = errors.New("the module is not laid out as Go's linker writes it")

type segment struct {
	address int
	data    []byte
}

// Shrink returns a module that behaves the same, with its data in few segments.
func Shrink(module []byte) ([]byte, error) {
	in := reader{rest: module}
	out := slices.Clone(in.take(preambleSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.take(1)[0]
		section := in.take(in.number())
		if id == dataSection {
			segments, err := read(section)
			if err != nil {
				return nil, err
			}
			section = write(join(segments))
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	if in.failed {
		return nil, errUnexpected
	}
	return out, nil
}

func read(section []byte) ([]segment, error) {
	in := reader{rest: section}
	var segments []segment
	for range in.number() {
		in.expect(segmentStart)
		address := in.number() // signed, but never negative
		in.expect(addressEnd)
		if segments = append(segments, segment{address, in.take(in.number())}); in.failed {
			return nil, errUnexpected
		}
	}
	// Sorted, no gap that is filled with zeros can hold another segment.
	slices.SortStableFunc(segments, func(a, b segment) int { return a.address - b.address })
	return segments, nil
}

// join merges each segment into the one before, if it starts at or a little after that one's end.
func join(segments []segment) (joined []segment) {
	for _, s := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := s.address - last.address - len(last.data); gap >= 0 && gap <= longestGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, slices.Clone(s.data)})
	}
	return joined
}

func write(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, segmentStart...), uint64(s.address))
		// Bit 6 of the last byte would be read as a minus sign.
		if last := &out[len(out)-1]; *last&0x40 != 0 {
			*last |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, addressEnd...), uint64(len(s.data))), s.data...)
	}
	return out
}

// A reader remembers running off the end, so that callers check once.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(size int) (taken []byte) {
	if size > len(r.rest) {
		r.failed, size = true, len(r.rest)
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) expect(text string) {
	var found bool
	if r.rest, found = bytes.CutPrefix(r.rest, []byte(text)); !found {
		r.failed = true
	}
}
