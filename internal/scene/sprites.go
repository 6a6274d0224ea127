package scene

import (
	_ "embed"
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

var (
	//go:embed sprites.txt
	wholeSheet string
	//go:embed sprites_half.txt
	halfSheet string // the left halves of symmetrical sprites
)

// A coat colours a ghost: the inks 1 to 4 (its body, darkest first), e (eyes), o (pupils), and w and v (bone).
type coat [8]uint32

var ghostKinds = [...]struct {
	name string
	coat coat
}{
	{"bat", coat{0x3a1038, 0xa82a5c, 0xe84a78, 0xff8c9c, 0xffe680, 0x0b0a1a, 0xfff6e0, 0xd2bcac}},
	{"spider", coat{0x241450, 0x5a38b0, 0x8c5ce8, 0xc0a0ff, 0xfff6e0, 0x0b0a1a, 0xfff6e0, 0xd2bcac}},
	{"skull", coat{0x7c3424, 0xc8402c, 0xf87830, 0xffc050, 0xff6a40, 0x0b0a1a, 0xfff6e0, 0xd2bcac}},
}

// frostedCoat is worn by every frightened ghost.
var frostedCoat = coat{0x14305c, 0x3c84b4, 0x6cc4e0, 0xb8f0f8, 0xffffff, 0x14305c, 0x9cdcf0, 0x58a8cc}

func (c coat) inks() *pixel.Inks {
	inks := &pixel.Inks{
		'k': Night, 's': stone[4], 'W': pixel.Hex(0xd8eeff), 'x': pixel.Hex(0x8cb0e0),
		'a': pixel.Hex(0x6e3a1c), 'b': pixel.Hex(0xd08c30), 'c': pixel.Hex(0xffd070),
		'd': pixel.Hex(0xa81c34), 'r': pixel.Hex(0xf03c48), 'R': pixel.Hex(0xff8c8c),
		'f': fire[1], 'h': fire[2], 'y': fire[3],
	}
	for i, rgb := range c {
		inks["1234eowv"[i]] = pixel.Hex(rgb)
	}
	return inks
}

type spriteSet struct {
	flames                          [3]*pixel.Canvas
	muzzle, pointer, blip, heart    *pixel.Canvas
	lostHeart, ball, cross          *pixel.Canvas
	sugar, banana, sweat            *pixel.Canvas
	fly                             [4][2]*pixel.Canvas // by heading and wing beat
	huntingGhosts, frightenedGhosts [len(ghostKinds)][2]*pixel.Canvas
}

var sprites = sync.OnceValue(func() *spriteSet {
	inks := ghostKinds[0].coat.inks()
	whole, halves, frosted := pixel.ReadSheet(wholeSheet, inks), pixel.ReadSheet(halfSheet, inks),
		pixel.ReadSheet(halfSheet, frostedCoat.inks())
	complete := func(half *pixel.Canvas) *pixel.Canvas { return half.Mirrored().Outlined(Night) }
	s := &spriteSet{
		flames:  [3]*pixel.Canvas{whole["flame0"], whole["flame1"], whole["flame2"]},
		muzzle:  muzzleFlash(),
		pointer: whole["pointer"].Outlined(Night), blip: whole["blip"].Outlined(Night),
		heart: complete(halves["heart"]), lostHeart: complete(halves["lostHeart"]),
		ball: whole["ball"], cross: whole["cross"].Outlined(Night),
		sugar: whole["sugar"], banana: whole["banana"].Outlined(Night), sweat: whole["sweat"].Outlined(Night),
	}
	for pose, suffix := range [...]string{"0", "1"} {
		fly := complete(halves["fly"+suffix])
		for heading := range s.fly {
			s.fly[heading][pose], fly = fly, fly.Turned()
		}
	}
	for i, kind := range ghostKinds {
		coated := pixel.ReadSheet(halfSheet, kind.coat.inks())
		s.huntingGhosts[i] = [2]*pixel.Canvas{complete(coated[kind.name+"0"]), complete(coated[kind.name+"1"])}
		s.frightenedGhosts[i] = [2]*pixel.Canvas{complete(frosted[kind.name+"0"]), complete(frosted[kind.name+"1"])}
	}
	return s
})

// muzzleFlash is an eight-pointed star, hottest in the middle.
func muzzleFlash() *pixel.Canvas {
	const radius = 19
	return pixel.Map(2*radius+1, 2*radius+1, func(x, y int) pixel.Color {
		dx, dy := float64(x-radius), 1.2*float64(y-radius)
		angle := math.Atan2(dy, dx)
		reach := radius * (1 - 0.5*math.Abs(math.Sin(4*angle))) * (1 - 0.25*math.Abs(math.Sin(2*angle)))
		if heat := 1 - math.Hypot(dx, dy)/reach; heat > 0 {
			return fire.At(0.25 + 1.1*heat)
		}
		return pixel.Clear
	})
}
