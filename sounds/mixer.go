package sounds

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"github.com/faiface/beep"
)

const (
	channels      = 2
	bytesPerFrame = channels * 4

	// readLength caps one read, since oto lets its queue overshoot by that much.
	readLength = 4 * ms
	readFrames = int(readLength * time.Duration(sampleRate) / time.Second)

	// linger keeps the device running between effects that come close together.
	linger = time.Second
	// drain is enough silence to push the last sound out of every buffer.
	drain = 100 * ms

	// maxOverlap is how many copies of one effect can sound at once.
	maxOverlap = 4
)

// A mixer is the endless stream of stereo float32 samples that a device reads.
// Its clock is the number of frames read, so a device that has stopped reading
// gathers at most one copy of each effect.
type mixer struct {
	// changed tells that the answer of active may have changed.
	changed chan struct{}

	mu        sync.Mutex
	notes     beep.Mixer
	amplifier amplifier
	volume    float64
	suspended bool
	connected bool
	holdOff   [effectCount]int // frames until the effect can start again
	untilIdle int              // frames of silence until the device can stop
	samples   [readFrames][2]float64
}

func newMixer() *mixer {
	return &mixer{changed: make(chan struct{}, 1), volume: gainOf(MaxVolume)}
}

func (m *mixer) play(e Effect) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e >= effectCount || !m.connected || m.wantedGain() == 0 || m.holdOff[e] > 0 {
		return
	}
	if m.notes.Len() == 0 {
		m.amplifier = amplifier{gain: m.volume}
	}
	for _, n := range tunes[e] {
		m.notes.Add(n.streamer())
	}
	m.holdOff[e] = sampleRate.N(tunes[e].length() / maxOverlap)
	m.untilIdle = sampleRate.N(linger)
	m.notify()
}

func (m *mixer) setVolume(level int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = gainOf(level)
}

func (m *mixer) setSuspended(suspended bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.suspended = suspended
}

// setConnected says whether a device is there. Without one, effects are dropped.
func (m *mixer) setConnected(connected bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.connected = connected
	m.notes.Clear()
	m.untilIdle = 0
}

// active reports whether the device has to run.
func (m *mixer) active() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.untilIdle > 0
}

// Read implements [io.Reader].
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := min(len(p)/bytesPerFrame, readFrames)
	p = p[:frames*bytesPerFrame]
	if m.notes.Len() > 0 {
		m.readNotes(p)
	} else {
		m.readSilence(p)
	}
	for e := range m.holdOff {
		m.holdOff[e] = max(0, m.holdOff[e]-frames)
	}
	return len(p), nil
}

func (m *mixer) readNotes(p []byte) {
	samples := m.samples[:len(p)/bytesPerFrame]
	m.notes.Stream(samples)
	gain := m.wantedGain()
	for i, sample := range samples {
		bits := math.Float32bits(float32(m.amplifier.amplify(sample[0], gain)))
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame:], bits)
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame+4:], bits)
	}
	if gain == 0 && m.amplifier.gain == 0 {
		m.notes.Clear()
		clear(m.holdOff[:])
	}
}

func (m *mixer) readSilence(p []byte) {
	clear(p)
	if m.untilIdle <= 0 {
		return
	}
	if m.wantedGain() == 0 {
		m.untilIdle = min(m.untilIdle, sampleRate.N(drain))
	}
	if m.untilIdle -= len(p) / bytesPerFrame; m.untilIdle <= 0 {
		m.notify()
	}
}

func (m *mixer) wantedGain() float64 {
	if m.suspended {
		return 0
	}
	return m.volume
}

func (m *mixer) notify() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}
