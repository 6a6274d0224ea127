package scene

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// The imp's model is this many units wide and high, and takes impPoses poses to a stride.
const (
	impWidth  = 56
	impHeight = 52
	impPoses  = 4
)

// impScales are the sizes at which the imp is modelled, in pixels per unit; others are stretched.
var impScales = [...]float64{0.85, 1.2, 1.8}

// imps are by size and pose. Each is modelled when it is first seen, so that the first frame need not wait for all.
var imps = func() (all [len(impScales)][impPoses]func() *pixel.Canvas) {
	for size, scale := range impScales {
		at := func(stride float64) func() *pixel.Canvas {
			return sync.OnceValue(func() *pixel.Canvas { return modelImp(scale, stride) })
		}
		standing := at(0)
		all[size] = [impPoses]func() *pixel.Canvas{standing, at(1), standing, at(-1)}
	}
	return all
}()

var theWeapon = sync.OnceValue(modelWeapon)

// impSprite is the one best suited to a height in pixels.
func impSprite(height float64, pose int) *pixel.Canvas {
	size := 0
	for size+1 < len(impScales) && height >= impScales[size+1]*impHeight {
		size++
	}
	return imps[size][pose]()
}

func knob(x, y, z, radius float64) pixel.Knob { return pixel.Knob{X: x, Y: y, Z: z, Radius: radius} }

// modelImp models a horned, one-eyed imp. Its stride runs from −1 to 1.
func modelImp(scale, stride float64) *pixel.Canvas {
	clay := pixel.NewClay(impWidth, impHeight, scale)
	clay.Limb(impHide, knob(4, 41, -9, 2), knob(14+stride, 44, -9, 1.5), knob(20+2*stride, 41, -9, 1.1),
		knob(21+3*stride, 38, -9, 0.8))
	for _, side := range [...]float64{-1, 1} {
		lift := 3 * max(0, side*stride)
		clay.Limb(impHide, knob(5*side, 39, 0, 4), knob(8.5*side, 43.5-lift, 2, 3), knob(7*side, 48-lift, 0, 2.2))
		clay.Limb(impHide, knob(6.5*side, 49.5-lift, 2, 2.3), knob(10.5*side, 50-lift, 2, 1.8))
		wave := -2.5 * side * stride
		hand := knob(21*side, 28+wave, 7, 2.9)
		clay.Limb(impHide, knob(8*side, 30, 0, 3.2), knob(16*side, 35+wave/2, 2, 2.2), hand)
		for _, spread := range [...]float64{-3, 0.8, 4.4} {
			clay.Limb(bone, knob(hand.X+spread*side/2, hand.Y-1.8, 8, 1.1),
				knob(hand.X+spread*side, hand.Y-6.5+math.Abs(spread)/3, 9, 0.3))
		}
	}
	clay.Limb(impHide, knob(0, 31, 0, 8), knob(0, 35.5, 0, 8.6))
	clay.Ball(impBelly, knob(0, 37, 5, 5.8))

	top := 1 - math.Abs(stride) // the head bobs with each step
	clay.Pair(impHide, knob(9, top+18.5, 6, 3.8), knob(16, top+15.5, 6, 2.3), knob(21.5, top+11, 6, 0.4))
	clay.Pair(bone, knob(6.5, top+11, 8, 3), knob(10.5, top+6.5, 8, 2.3), knob(10.5, top+3, 8, 1.4),
		knob(8, top+0.6, 8, 0.4))
	clay.Limb(impHide, knob(-2.2, top+19, 8, 10.6), knob(2.2, top+19, 8, 10.6))
	clay.Ball(hollow, knob(0, top+16.5, 20, 5.7))
	clay.Ball(fire[2:], knob(0, top+16.5, 22, 4.8))
	clay.Limb(hollow, knob(0, top+15, 27, 1.3), knob(0, top+18.3, 27, 1.3))
	clay.Pair(impHide, knob(0, top+12.4, 28, 1.7), knob(6.6, top+10.4, 24, 1.5))
	clay.Pair(hollow, knob(0, top+25.6, 20, 2.2), knob(5, top+24.8, 20, 1.9), knob(9, top+21.6, 20, 0.7))
	for _, x := range [...]float64{1.8, 5.4} {
		clay.Pair(bone[3:], knob(x, top+24.4-x/5, 22.5, 1.1), knob(x, top+26.6-x/5, 22.5, 0.3))
	}
	return clay.Sprite().Outlined(Night)
}

// modelWeapon models a ray gun from behind: a glass electrode in copper coils, held in two gloves.
func modelWeapon() *pixel.Canvas {
	clay := pixel.NewClay(96, 66, 1)
	clay.Limb(glass, knob(0, 6, 0, 2.2), knob(0, 20, 10, 5.5), knob(0, 40, 20, 9))
	clay.Pair(steel, knob(4.5, 2, 0, 0.9), knob(10, 9, 2, 1.7), knob(13, 24, 8, 2.8), knob(15, 46, 14, 5))
	for coil := range 3 {
		y, z := 19+8*float64(coil), 18+7*float64(coil)
		half, wire := 7+2.2*float64(coil), 1.9+0.45*float64(coil)
		clay.Pair(copper, knob(0, y-2.5, z, wire), knob(half*0.6, y-1.6, z-1, wire), knob(half, y+1.8, z-4, wire))
	}
	clay.Limb(steel, knob(0, 53, 28, 14.5), knob(0, 68, 32, 18))
	clay.Ball(copper, knob(0, 54, 46, 7.2))
	clay.Ball(glass, knob(0, 54, 51, 4.8))
	clay.Pair(bone, knob(24, 62, 30, 9), knob(36, 76, 34, 12))
	clay.Pair(bone, knob(23, 58, 40, 4.8), knob(17, 52, 44, 4), knob(14.5, 46.5, 44, 3.2))
	return clay.Sprite().Outlined(Night)
}
