package synth

import (
	"encoding/binary"
	"math"
	"testing"
)

// listen gives the next seconds of the left and right channels.
func listen(m *Mixer, seconds float64) (channels [2][]float64) {
	buffer := make([]byte, int(seconds*SampleRate)*FrameBytes+3)
	n, _ := m.Read(buffer)
	for i := range n / 4 {
		channels[i%2] = append(channels[i%2], float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[4*i:]))))
	}
	return channels
}

func peak(samples []float64) (loudest float64) {
	for _, sample := range samples {
		loudest = max(loudest, math.Abs(sample))
	}
	return loudest
}

func TestSilentUntilAskedFor(t *testing.T) {
	var m Mixer
	m.Play(Win, 0, 0)
	m.Toggle()
	if loudest := peak(listen(&m, 0.2)[0]); loudest != 0 {
		t.Errorf("an effect played while sound was off is heard at %v", loudest)
	}
}

func TestANoteHasItsPitchDelayAndSide(t *testing.T) {
	var m Mixer
	m.Toggle()
	m.Play(Count, 1, 0.1)
	sound := listen(&m, 0.4)
	cycles := 0
	for i, sample := range sound[1][1:] {
		if sound[1][i] < 0 && sample > 0 {
			cycles++
		}
	}
	if want := 440 * 0.14; math.Abs(float64(cycles)-want) > 1.5 {
		t.Errorf("%d cycles, want %v", cycles, want)
	}
	if peak(sound[0]) != 0 || peak(sound[1][:SampleRate/10-1]) != 0 || len(m.voices) != 0 {
		t.Error("the note sounds on the wrong side, too early, or for ever")
	}
}

func TestADinNeverClips(t *testing.T) {
	var m Mixer
	m.Toggle()
	for range 1000 {
		m.Play(Failure, 0, 0)
	}
	if loudest := peak(listen(&m, 0.05)[0]); loudest < 0.5 || loudest >= 1 {
		t.Errorf("the peak is %v", loudest)
	}
}
