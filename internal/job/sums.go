package job

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
)

// Sums are running totals in fixed point. Integer addition is exact, so they come out the same in
// whatever order terms arrive and however a round is split into jobs. Totals must stay within ±5e11.
type Sums []int64

const sumUnit = 1 << 24

// Add adds a term to one total, to within 6e-8.
func (s Sums) Add(index int, term float64) { s[index] += int64(term * sumUnit) }

// At is one total.
func (s Sums) At(index int) float64 { return float64(s[index]) / sumUnit }

// Plus adds other to s, which may be nil, and returns it.
func (s Sums) Plus(other Sums) Sums {
	if s == nil {
		s = make(Sums, len(other))
	}
	for i, total := range other {
		s[i] += total
	}
	return s
}

// MarshalText implements encoding.TextMarshaler.
func (s Sums) MarshalText() ([]byte, error) {
	var raw []byte
	for _, total := range s {
		raw = binary.AppendVarint(raw, total)
	}
	return base64.StdEncoding.AppendEncode(nil, raw), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Sums) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	for *s = nil; err == nil && len(raw) > 0; {
		total, size := binary.Varint(raw)
		if size <= 0 {
			return errors.New("packed sums are cut short")
		}
		*s, raw = append(*s, total), raw[size:]
	}
	return err
}
