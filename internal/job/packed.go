package job

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math"
)

// Packed is a vector that crosses to a worker as base64, which is exact and several times faster
// than decimal text.
type Packed []float32

// MarshalText implements encoding.TextMarshaler.
func (p Packed) MarshalText() ([]byte, error) {
	raw := make([]byte, 0, 4*len(p))
	for _, value := range p {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(value))
	}
	return base64.StdEncoding.AppendEncode(nil, raw), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Packed) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || len(raw)%4 != 0 {
		return errors.New("a packed vector is not base64 of 32-bit numbers")
	}
	*p = make(Packed, len(raw)/4)
	for i := range *p {
		(*p)[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return nil
}
