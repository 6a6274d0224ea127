package api

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// A frame, in either direction, is two little-endian uint32 lengths, then the payloads, then JSON in
// which {"$bytes": [offset, length]} or {"$floats": …} stands for each payload.
// web/engine/wire.ts is the other end.
const headerSize = 8

// The payloads of the request being served, and the answer being built.
var incoming, outgoing []byte

var errBadFrame = errors.New("a malformed message reached the engine")

func frame(value any) ([]byte, error) {
	outgoing = append(outgoing[:0], make([]byte, headerSize)...)
	text, err := json.Marshal(value)
	binary.LittleEndian.PutUint32(outgoing, uint32(len(outgoing)-headerSize))
	binary.LittleEndian.PutUint32(outgoing[4:], uint32(len(text)))
	outgoing = append(outgoing, text...)
	return outgoing, err
}

func unframe(framed []byte, dst any) error {
	if len(framed) < headerSize {
		return errBadFrame
	}
	body, payloadSize := framed[headerSize:], int(binary.LittleEndian.Uint32(framed))
	if payloadSize+int(binary.LittleEndian.Uint32(framed[4:])) != len(body) {
		return errBadFrame
	}
	incoming = body[:payloadSize]
	return json.Unmarshal(body[payloadSize:], dst)
}

// marker names the payload that has just been appended from start.
func marker(key string, start int) []byte {
	return fmt.Appendf(nil, `{"%s":[%d,%d]}`, key, start-headerSize, len(outgoing)-start)
}

func payload(key string, marker []byte) ([]byte, error) {
	var spans map[string][2]uint32
	if err := json.Unmarshal(marker, &spans); err != nil {
		return nil, err
	}
	offset, length := int(spans[key][0]), int(spans[key][1])
	if offset+length > len(incoming) {
		return nil, errBadFrame
	}
	return incoming[offset : offset+length], nil
}

// Bytes crosses as a Uint8Array.
type Bytes []byte

// MarshalJSON implements json.Marshaler.
func (b Bytes) MarshalJSON() ([]byte, error) {
	start := len(outgoing)
	outgoing = append(outgoing, b...)
	return marker("$bytes", start), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (b *Bytes) UnmarshalJSON(marker []byte) error {
	raw, err := payload("$bytes", marker)
	*b = slices.Clone(raw)
	return err
}

// Floats crosses as a Float32Array. Unlike JSON numbers it is quick, and may hold NaN.
type Floats []float32

// MarshalJSON implements json.Marshaler.
func (f Floats) MarshalJSON() ([]byte, error) {
	start := len(outgoing)
	for _, value := range f {
		outgoing = binary.LittleEndian.AppendUint32(outgoing, math.Float32bits(value))
	}
	return marker("$floats", start), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (f *Floats) UnmarshalJSON(marker []byte) error {
	raw, err := payload("$floats", marker)
	*f = make(Floats, len(raw)/4)
	for i := range *f {
		(*f)[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return err
}

// AppendPoint adds an x, y pair to a chart's points. A missing y is NaN, which leaves a gap in the line.
func AppendPoint(points Floats, x float64, y *float64) Floats {
	if y == nil {
		y = new(math.NaN())
	}
	return append(points, float32(x), float32(*y))
}

// Pixels is a picture for the page's pixel canvas, as rows of RGBA bytes.
type Pixels struct {
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Data   Bytes `json:"data"`
}

// PixelsOf wraps a whole image (not a sub-image) without copying it.
func PixelsOf(picture *image.RGBA) Pixels {
	return Pixels{picture.Rect.Dx(), picture.Rect.Dy(), picture.Pix}
}
