package num

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"strconv"
)

// Digest fingerprints the exact bits of some values, showing rounding differences that means hide.
func Digest[F float32 | float64](values []F) string {
	hash := fnv.New64a()
	var word [8]byte
	for _, value := range values {
		binary.LittleEndian.PutUint64(word[:], math.Float64bits(float64(value)))
		_, _ = hash.Write(word[:])
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Round keeps six significant digits, which hides the last bits in which library special functions
// differ between platforms.
func Round(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 5, 64), 64)
	return rounded
}
