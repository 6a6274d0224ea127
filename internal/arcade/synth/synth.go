// Package synth makes the arcade's sounds from arithmetic alone.
package synth

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/num"
)

// SampleRate is in frames a second.
const SampleRate = 44100

// FrameBytes is the size of a frame: a left and a right float32, little-endian.
const FrameBytes = 8

// A note glides between two pitches, in Hz, and dies away. Times are in seconds.
type note struct {
	start, length, from, to, gain float64
	// hiss is the share of noise in place of the tone.
	hiss float64
}

// An Effect is a few notes.
type Effect []note

func tune(step float64, pitches ...float64) (effect Effect) {
	for i, pitch := range pitches {
		effect = append(effect, note{float64(i) * step, 2 * step, pitch, pitch, 0.25, 0})
	}
	return effect
}

// The effects. A spike is the click that it makes through an amplifier.
var (
	Spike   = Effect{{0, 0.003, 2600, 900, 0.16, 0.4}}
	Select  = Effect{{0, 0.05, 660, 660, 0.15, 0}}
	Count   = Effect{{0, 0.14, 440, 440, 0.25, 0}}
	Go      = Effect{{0, 0.4, 880, 880, 0.25, 0}}
	Shot    = Effect{{0, 0.12, 1100, 160, 0.16, 0.15}}
	Success = tune(0.05, 659, 988)
	Failure = Effect{{0, 0.35, 170, 50, 0.4, 0.4}}
	Pellet  = Effect{{0, 0.05, 520, 700, 0.12, 0}}
	Feast   = tune(0.06, 392, 523, 659, 784)
	Win     = tune(0.12, 523, 659, 784, 1047)
	Lose    = tune(0.18, 392, 330, 262)
)

type voice struct {
	note
	pan, age, phase float64
}

const mostVoices = 128

// A Mixer is an endless stream of sound, silent until switched on. It is safe for concurrent use.
type Mixer struct {
	mutex  sync.Mutex
	on     bool
	voices []voice
	noise  num.Rand
}

// On is whether effects are heard.
func (m *Mixer) On() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.on
}

// Toggle switches sound on or off.
func (m *Mixer) Toggle() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.on, m.voices = !m.on, m.voices[:0]
}

// Play starts an effect after a delay in seconds. Pan runs from −1 (left) to 1 (right).
func (m *Mixer) Play(effect Effect, pan, delay float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, n := range effect {
		if m.on && len(m.voices) < mostVoices {
			m.voices = append(m.voices, voice{note: n, pan: pan, age: -delay - n.start})
		}
	}
}

// Read fills buffer with whole frames.
func (m *Mixer) Read(buffer []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	size := len(buffer) / FrameBytes * FrameBytes
	for at := 0; at < size; at += FrameBytes {
		var left, right float64
		for i := range m.voices {
			v := &m.voices[i]
			sample := v.next(&m.noise)
			left, right = left+sample*(1-v.pan)/2, right+sample*(1+v.pan)/2
		}
		binary.LittleEndian.PutUint32(buffer[at:], limited(left))
		binary.LittleEndian.PutUint32(buffer[at+FrameBytes/2:], limited(right))
	}
	sounding := m.voices[:0]
	for _, v := range m.voices {
		if v.age < v.length {
			sounding = append(sounding, v)
		}
	}
	m.voices = sounding
	return size, nil
}

// limited squeezes a sample softly into (−1, 1).
func limited(sample float64) uint32 {
	return math.Float32bits(float32(sample / (1 + math.Abs(sample))))
}

func (v *voice) next(noise *num.Rand) float64 {
	v.age += 1.0 / SampleRate
	progress := v.age / v.length
	if progress < 0 || progress >= 1 {
		return 0
	}
	if v.phase += (v.from + (v.to-v.from)*progress) / SampleRate; v.phase >= 1 {
		v.phase--
	}
	triangle := 4*math.Abs(v.phase-0.5) - 1
	wave := (1-v.hiss)*triangle + v.hiss*(2*noise.Float64()-1)
	return 2 * v.gain * wave * min(1, 30*progress) * (1 - progress)
}
