//go:build goexperiment.simd && go1.27

package lanes

import (
	"simd"

	"github.com/small-brains/small-brains/internal/num"
)

// Count is the number of lanes: four vectors, so that four sums are in flight at once.
var Count = 4 * simd.VectorBitSize() / 32

// On a processor without usable vectors, each kernel hands over to its scalar twin.
var plain = num.VectorBits() == 0

type row = [MaxCount]float32

// Relax writes each unit's row of next: the program's update, with h taken from now.
// It may leave out the lanes after the first so many.
func Relax(next, now, drives *Rows, program Program, used int) {
	if plain {
		relaxScalar(next, now, drives, program, used)
		return
	}
	switch {
	case program.clamped && used <= Count/2:
		relax(next, now, drives, program, [2]byte{}, [1]byte{})
	case program.clamped:
		relax(next, now, drives, program, [4]byte{}, [1]byte{})
	case used <= Count/4:
		relax(next, now, drives, program, [1]byte{}, [0]byte{})
	case used <= Count/2:
		relax(next, now, drives, program, [2]byte{}, [0]byte{})
	default:
		relax(next, now, drives, program, [4]byte{}, [0]byte{})
	}
}

// relax works on the first len(vectors) vectors of each row, and clamps if len(clamp) is 1. The lengths are
// constants, so each pair of them is compiled apart, without its tests.
//
// It is shaped for WebAssembly, where every loop's turn is an indirect jump and values that outlive one
// compete for few registers: so there is one loop, with no checks in it.
func relax[V [1]byte | [2]byte | [4]byte, C [0]byte | [1]byte](
	next, now, drives *Rows, program Program, vectors V, clamp C,
) {
	_, _, _ = next[0], now[0], drives[0]
	keep, scale := simd.BroadcastFloat32s(program.leak), simd.BroadcastFloat32s(program.scale)
	vp0, vp1 := simd.BroadcastFloat32s(p0), simd.BroadcastFloat32s(p1)
	vq0, vq1 := simd.BroadcastFloat32s(q0), simd.BroadcastFloat32s(q1)
	var x0, x1, x2, x3 simd.Float32s
	n, g, h := x0.Len(), (*row)(now[:]), (*row)(now[:])
	for _, step := range program.steps {
		v, w := simd.BroadcastFloat32s(step.weights.first), simd.BroadcastFloat32s(step.weights.second)
		x0 = x0.Add(simd.LoadFloat32s(g[:]).Mul(v)).Add(simd.LoadFloat32s(h[:]).Mul(w))
		if len(vectors) > 1 {
			x1 = x1.Add(simd.LoadFloat32s(g[n:]).Mul(v)).Add(simd.LoadFloat32s(h[n:]).Mul(w))
		}
		if len(vectors) > 2 {
			x2 = x2.Add(simd.LoadFloat32s(g[2*n:]).Mul(v)).Add(simd.LoadFloat32s(h[2*n:]).Mul(w))
			x3 = x3.Add(simd.LoadFloat32s(g[3*n:]).Mul(v)).Add(simd.LoadFloat32s(h[3*n:]).Mul(w))
		}
		g, h = (*row)(now[step.nextFrom.first&rowsMask:]), (*row)(now[step.nextFrom.second&rowsMask:])
		if step.row == midUnit {
			continue
		}
		if len(clamp) > 0 {
			low, high := simd.BroadcastFloat32s(-tanhClamp), simd.BroadcastFloat32s(tanhClamp)
			x0, x1, x2, x3 = x0.Min(high).Max(low), x1.Min(high).Max(low), x2.Min(high).Max(low), x3.Min(high).Max(low)
		}
		before, after := (*row)(now[step.row&rowsMask:]), (*row)(next[step.row&rowsMask:])
		drive := (*row)(drives[step.nextDrive&rowsMask:])
		simd.LoadFloat32s(before[:]).Mul(keep).Add(rational(x0, scale, vp0, vp1, vq0, vq1)).Store(after[:])
		x0 = simd.LoadFloat32s(drive[:])
		if len(vectors) > 1 {
			simd.LoadFloat32s(before[n:]).Mul(keep).Add(rational(x1, scale, vp0, vp1, vq0, vq1)).Store(after[n:])
			x1 = simd.LoadFloat32s(drive[n:])
		}
		if len(vectors) > 2 {
			simd.LoadFloat32s(before[2*n:]).Mul(keep).Add(rational(x2, scale, vp0, vp1, vq0, vq1)).Store(after[2*n:])
			simd.LoadFloat32s(before[3*n:]).Mul(keep).Add(rational(x3, scale, vp0, vp1, vq0, vq1)).Store(after[3*n:])
			x2, x3 = simd.LoadFloat32s(drive[2*n:]), simd.LoadFloat32s(drive[3*n:])
		}
	}
	num.LeaveVectors()
}

func rational(x, scale, vp0, vp1, vq0, vq1 simd.Float32s) simd.Float32s {
	s := x.Mul(x)
	return x.Mul(scale).Mul(s.Add(vp1).Mul(s).Add(vp0)).Div(s.Add(vq1).Mul(s).Add(vq0))
}

// Affine sets out = weights·in + biases, with a matrix of its own in each lane. Weights are by rows.
func Affine(out, weights, biases, in []float32) {
	if plain {
		affineScalar(out, weights, biases, in)
		return
	}
	for ; len(out) > 0; out, biases, weights = out[Count:], biases[Count:], weights[len(in):] {
		x0 := simd.LoadFloat32s(biases)
		n := x0.Len()
		x1, x2, x3 := simd.LoadFloat32s(biases[n:]), simd.LoadFloat32s(biases[2*n:]), simd.LoadFloat32s(biases[3*n:])
		for w, v := weights, in; len(v) >= 4*n && len(w) >= 4*n; w, v = w[4*n:], v[4*n:] {
			x0 = x0.Add(simd.LoadFloat32s(w[:n]).Mul(simd.LoadFloat32s(v[:n])))
			x1 = x1.Add(simd.LoadFloat32s(w[n : 2*n]).Mul(simd.LoadFloat32s(v[n : 2*n])))
			x2 = x2.Add(simd.LoadFloat32s(w[2*n : 3*n]).Mul(simd.LoadFloat32s(v[2*n : 3*n])))
			x3 = x3.Add(simd.LoadFloat32s(w[3*n : 4*n]).Mul(simd.LoadFloat32s(v[3*n : 4*n])))
		}
		x0.Store(out)
		x1.Store(out[n:])
		x2.Store(out[2*n:])
		x3.Store(out[3*n:])
	}
	num.LeaveVectors()
}

// Scale fills dst with some rows of src, times a factor.
func Scale(dst []float32, src *Rows, rows []int, factor float32) {
	if plain {
		scaleScalar(dst, src, rows, factor)
		return
	}
	by := simd.BroadcastFloat32s(factor)
	n := by.Len()
	for i, number := range rows {
		from, to := (*row)(src[number*4*n&rowsMask:]), dst[i*4*n:][:4*n]
		simd.LoadFloat32s(from[:]).Mul(by).Store(to)
		simd.LoadFloat32s(from[n:]).Mul(by).Store(to[n:])
		simd.LoadFloat32s(from[2*n:]).Mul(by).Store(to[2*n:])
		simd.LoadFloat32s(from[3*n:]).Mul(by).Store(to[3*n:])
	}
	num.LeaveVectors()
}

// Squash replaces each value of some whole rows by its [Tanh].
func Squash(values []float32) {
	if plain {
		squashScalar(values)
		return
	}
	one, quarter, limit := simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(0.25), simd.BroadcastFloat32s(tanhRange)
	vp0, vp1 := simd.BroadcastFloat32s(p0), simd.BroadcastFloat32s(p1)
	vq0, vq1 := simd.BroadcastFloat32s(q0), simd.BroadcastFloat32s(q1)
	scale := simd.BroadcastFloat32s(tanhScale)
	for ; len(values) > 0; values = values[one.Len():] {
		t := rational(simd.LoadFloat32s(values).Mul(quarter).Min(limit).Max(limit.Neg()), scale, vp0, vp1, vq0, vq1)
		t = t.Add(t).Div(t.Mul(t).Add(one))
		t.Add(t).Div(t.Mul(t).Add(one)).Store(values)
	}
	num.LeaveVectors()
}

// Correlate sets out[i][j] = Σₜ a[t][i]·b[t][j], summed in order of t. The matrices are stored by rows;
// a's width is a multiple of 4, and b's, which out shares, is [Padded].
func Correlate(out, a, b []float32, aWidth, bWidth int) {
	if plain {
		correlateScalar(out, a, b, aWidth, bWidth)
		return
	}
	n := Count / 4
	for i := 0; i < aWidth; i += 4 {
		j := 0
		for ; j+2*n <= bWidth; j += 2 * n { // two vectors at once halve the loop's turns, which WebAssembly pays for
			var x0, x1, x2, x3, y0, y1, y2, y3 simd.Float32s
			for ta, tb := i, j; tb < len(b); ta, tb = ta+aWidth, tb+bWidth {
				both, w := b[tb:][:2*x0.Len()], (*[4]float32)(a[ta:])
				u, v := simd.LoadFloat32s(both), simd.LoadFloat32s(both[x0.Len():])
				w0, w1 := simd.BroadcastFloat32s(w[0]), simd.BroadcastFloat32s(w[1])
				x0, y0, x1, y1 = x0.Add(u.Mul(w0)), y0.Add(v.Mul(w0)), x1.Add(u.Mul(w1)), y1.Add(v.Mul(w1))
				w2, w3 := simd.BroadcastFloat32s(w[2]), simd.BroadcastFloat32s(w[3])
				x2, y2, x3, y3 = x2.Add(u.Mul(w2)), y2.Add(v.Mul(w2)), x3.Add(u.Mul(w3)), y3.Add(v.Mul(w3))
			}
			storeDown(out[i*bWidth+j:], bWidth, x0, x1, x2, x3)
			storeDown(out[i*bWidth+j+n:], bWidth, y0, y1, y2, y3)
		}
		if j < bWidth {
			var x0, x1, x2, x3 simd.Float32s
			for ta, tb := i, j; tb < len(b); ta, tb = ta+aWidth, tb+bWidth {
				v, w := simd.LoadFloat32s(b[tb:]), (*[4]float32)(a[ta:])
				x0, x1 = x0.Add(v.Mul(simd.BroadcastFloat32s(w[0]))), x1.Add(v.Mul(simd.BroadcastFloat32s(w[1])))
				x2, x3 = x2.Add(v.Mul(simd.BroadcastFloat32s(w[2]))), x3.Add(v.Mul(simd.BroadcastFloat32s(w[3])))
			}
			storeDown(out[i*bWidth+j:], bWidth, x0, x1, x2, x3)
		}
	}
	num.LeaveVectors()
}

// storeDown writes a vector at the start of each of four rows.
func storeDown(rows []float32, width int, x0, x1, x2, x3 simd.Float32s) {
	x0.Store(rows)
	x1.Store(rows[width:])
	x2.Store(rows[2*width:])
	x3.Store(rows[3*width:])
}
