package wasmdata

import (
	"bytes"
	"testing"
)

const (
	start = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" // and a memory of one page
	// "a" at 64, "bc" at 67 and "d" at 8192.
	scattered = start + "\x0b\x18\x03" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\xc3\x00\x0b\x02bc" + "\x00\x41\x80\xc0\x00\x0b\x01d"
	joined    = start + "\x0b\x14\x02" + "\x00\x41\xc0\x00\x0b\x05a\x00\x00bc" + "\x00\x41\x80\xc0\x00\x0b\x01d"
)

func TestNearSegmentsJoinAndFarOnesStay(t *testing.T) {
	if got, err := Join([]byte(scattered)); err != nil || string(got) != joined {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Join([]byte(scattered[:len(scattered)-1])); err == nil {
		t.Error("a truncated module passed")
	}
}

func FuzzJoin(f *testing.F) {
	f.Add([]byte(scattered))
	f.Fuzz(func(t *testing.T, module []byte) {
		if once, err := Join(module); err == nil {
			if twice, err := Join(once); err != nil || !bytes.Equal(once, twice) {
				t.Errorf("joining again gave %q, %v", twice, err)
			}
		}
	})
}
