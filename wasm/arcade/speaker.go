package main

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/small-brains/small-brains/internal/arcade/synth"
)

// The device's buffer. Browsers need a power of two, which the extra half frame keeps from rounding down.
const (
	bufferFrames = 2048
	soundDelay   = (bufferFrames*time.Second + time.Second/2) / synth.SampleRate
)

// A speaker uses Ebitengine's sound library directly, since its audio package ends the game when a
// machine has no audio device.
type speaker struct {
	device *oto.Context
	player *oto.Player
	err    error
}

// connect opens the device on the first call, so that a silent arcade never touches it, and reports any
// failure so far.
func (s *speaker) connect(mixer *synth.Mixer) error {
	if s.device == nil && s.err == nil {
		s.device, _, s.err = oto.NewContext(&oto.NewContextOptions{
			SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: soundDelay,
		})
	}
	if s.err != nil {
		return s.err
	}
	if s.player == nil {
		s.player = s.device.NewPlayer(mixer)
		s.player.SetBufferSize(2 * bufferFrames * synth.FrameBytes)
		s.player.Play()
	}
	return s.device.Err()
}
