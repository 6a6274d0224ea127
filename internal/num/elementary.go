package num

import "math"

// ln 2 in two parts, so that k·ln2High is exact.
const (
	ln2High = 6.93147180369123816490e-01
	ln2Low  = 1.90821492927058770002e-10
)

// Exp is eˣ to a relative 1e-15; it is 0 below −708 and +Inf above 709.
func Exp(x float64) float64 {
	switch {
	case x < -708:
		return 0
	case x > 709:
		return math.Inf(1)
	case x != x:
		return x
	}
	// eˣ = 2ᵏ·eʳ with |r| ≤ ln 2 / 2, and eʳ by its [6/6] Padé approximant.
	k := math.Floor(x*math.Log2E + 0.5)
	r := x - k*ln2High - k*ln2Low
	s := r * r
	even := 1 + s*(5.0/44+s*(1.0/792+s*(1.0/665280)))
	odd := r * (0.5 + s*(1.0/66+s*(1.0/15840)))
	return (even + odd) / (even - odd) * math.Float64frombits(uint64(int64(k)+1023)<<52)
}

// Log is the natural logarithm, to a relative 1e-15.
func Log(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x) // exact special values
	}
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = 2*m, exponent-1
	}
	// ln m = 2·artanh(z) with z = (m−1)/(m+1), |z| < 0.172.
	z := (m - 1) / (m + 1)
	s := z * z
	series := s * (1.0/3 + s*(1.0/5+s*(1.0/7+s*(1.0/9+s*(1.0/11+s*(1.0/13+s*(1.0/15+s*(1.0/17+s*(1.0/19)))))))))
	k := float64(exponent)
	return k*ln2High + (2*z + (2*z*series + k*ln2Low))
}

// Log2 is the base-2 logarithm.
func Log2(x float64) float64 { return Log(x) * math.Log2E }

// Pow is xʸ for x > 0.
func Pow(x, y float64) float64 { return Exp(y * Log(x)) }
