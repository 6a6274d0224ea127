// Package num holds the arithmetic whose bits must be equal on every platform: random streams,
// elementary functions and digests. Models use it in place of math.Exp, Log, Pow and math/rand.
package num

import (
	"fmt"
	"strconv"
)

// Revision numbers the models' arithmetic. It rises whenever golden data must change, and results,
// links and snapshots carry it.
const Revision = 1

// Rand is a SplitMix64 stream (Steele, Lea & Flood 2014, doi 10.1145/2660193.2660195). It needs no
// 128-bit product, which WebAssembly lacks. A copy continues identically. Not safe for concurrent use.
type Rand struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// NewRand starts the stream named by a seed and any number of labels; different labels give
// unrelated streams.
func NewRand(seed int, labels ...int) Rand {
	state := mix(uint64(seed) + goldenGamma)
	for _, label := range labels {
		state = mix(state + (uint64(label)+1)*goldenGamma)
	}
	return Rand{state}
}

// Uint64 draws 64 uniform bits.
func (r *Rand) Uint64() uint64 {
	r.state += goldenGamma
	return mix(r.state)
}

// Float64 draws uniformly from [0, 1).
func (r *Rand) Float64() float64 { return float64(int64(r.Uint64()>>11)) * 0x1p-53 }

// IntN draws from 0 to n−1, for n below 2³², with a bias under n/2³².
func (r *Rand) IntN(n int) int { return int((r.Uint64() >> 32) * uint64(n) >> 32) }

// Shuffle permutes items uniformly.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// MarshalText writes the state in hexadecimal, since JSON numbers lose bits past 2⁵³.
func (r Rand) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", r.state), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("a random stream must be 16 hexadecimal digits, not %.20q", text)
	}
	r.state = state
	return nil
}
