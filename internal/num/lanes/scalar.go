package lanes

// Every product is wrapped in a conversion, which forbids fusing it with the sum that follows.

func relaxScalar(next, now, drives *Rows, program Program, used int) {
	for lane := range uint32(used) {
		var x, g, h float32
		for _, step := range program.steps {
			x = x + float32(g*step.weights.first) + float32(h*step.weights.second)
			g, h = now[step.nextFrom.first+lane], now[step.nextFrom.second+lane]
			if step.row != midUnit {
				if program.clamped {
					x = max(-tanhClamp, min(tanhClamp, x))
				}
				next[step.row+lane] = float32(now[step.row+lane]*program.leak) + scaledTanh(x, program.scale)
				x = drives[step.nextDrive+lane]
			}
		}
	}
}

func scaledTanh(x, scale float32) float32 {
	s := float32(x * x)
	return float32(x*scale) * (float32((s+p1)*s) + p0) / (float32((s+q1)*s) + q0)
}

func affineScalar(out, weights, biases, in []float32) {
	for at := range out {
		row, lane := at/Count, at%Count
		sum := biases[at]
		for k := lane; k < len(in); k += Count {
			sum += float32(weights[row*len(in)+k] * in[k])
		}
		out[at] = sum
	}
}

// Tanh is what [Squash] computes, for one value: tanh of a quarter of x, doubled twice.
func Tanh(x float32) float32 {
	t := scaledTanh(max(-tanhRange, min(tanhRange, x*0.25)), tanhScale)
	t = (t + t) / (float32(t*t) + 1)
	return (t + t) / (float32(t*t) + 1)
}

func scaleScalar(dst []float32, src *Rows, rows []int, factor float32) {
	for i, row := range rows {
		for lane, value := range src[row*Count:][:Count] {
			dst[i*Count+lane] = value * factor
		}
	}
}

func squashScalar(values []float32) {
	for i, x := range values {
		values[i] = Tanh(x)
	}
}

func settleDistancesScalar(table *[256][256]uint8, hops []Hop) {
	lower := func(row, via *[256]uint8, length uint8) {
		for i := range row {
			row[i] = uint8(min(int(row[i]), int(via[i])+int(length)))
		}
	}
	for _, hop := range hops {
		lower(&table[hop.Late], &table[hop.Early], hop.Length)
	}
	for i := len(hops) - 1; i >= 0; i-- {
		lower(&table[hops[i].Early], &table[hops[i].Late], hops[i].Length)
	}
}

func nearestScalar(table *[256][256]uint8, from [4]uint8, hidden *[256]uint8) (least [4]uint8) {
	for k, cell := range from {
		least[k] = none
		for i := range hidden {
			least[k] = min(least[k], table[cell][i]|hidden[i])
		}
	}
	return least
}

func correlateScalar(out, a, b []float32, aWidth, bWidth int) {
	clear(out[:aWidth*bWidth])
	for ; len(b) > 0; a, b = a[aWidth:], b[bWidth:] {
		for i, weight := range a[:aWidth] {
			for j, value := range b[:bWidth] {
				out[i*bWidth+j] += float32(value * weight)
			}
		}
	}
}
