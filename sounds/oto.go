//go:build !js

package sounds

import (
	"context"
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/faiface/beep"
)

const (
	channels      = 2
	bytesPerFrame = channels * 4

	// readLength caps one read, since oto lets its queue overshoot by that much.
	readLength = 4 * ms
	readFrames = int(readLength * time.Duration(sampleRate) / time.Second)
)

type otoContext struct {
	*oto.Context
	ready <-chan struct{}
}

// sharedContext exists because oto allows one context in a process, and cannot close it.
var sharedContext = sync.OnceValues(func() (otoContext, error) {
	driver, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   int(sampleRate),
		ChannelCount: channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   buffers.driver,
	})
	return otoContext{driver, ready}, err
})

// deviceFound keeps a later Player from probing a device that oto already holds.
var deviceFound atomic.Bool

type otoDevice struct {
	driver         *oto.Context
	effects, music *oto.Player
	running        bool
}

// openDevice probes first, because a context made without a device is silent for good.
func openDevice(ctx context.Context, effects, music beep.Streamer) (device, error) {
	if !deviceFound.Load() && !hasDevice() {
		return nil, ErrNoDevice
	}
	deviceFound.Store(true)
	driver, err := sharedContext()
	if err != nil {
		return nil, err
	}
	select {
	case <-driver.ready:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := driver.Err(); err != nil {
		return nil, err
	}
	newPlayer := func(source beep.Streamer) *oto.Player {
		player := driver.NewPlayer(&pcmReader{source: source})
		player.SetBufferSize(sampleRate.N(buffers.queue) * bytesPerFrame)
		return player
	}
	return &otoDevice{driver: driver.Context, effects: newPlayer(effects), music: newPlayer(music)}, driver.Suspend()
}

// setRunning suspends the driver as well as the players, since a driver with
// nothing to play still wakes up to write silence.
func (d *otoDevice) setRunning(effects, music bool) error {
	setPlaying(d.effects, effects)
	setPlaying(d.music, music)
	if d.running == (effects || music) {
		return d.driver.Err()
	}
	if d.running = !d.running; d.running {
		return d.driver.Resume()
	}
	return d.driver.Suspend()
}

func setPlaying(player *oto.Player, playing bool) {
	if playing {
		player.Play()
	} else {
		player.Pause()
	}
}

// A pcmReader gives an endless stream as stereo float32 samples.
type pcmReader struct {
	source beep.Streamer

	mu      sync.Mutex // oto reads from two goroutines as a player starts
	samples [readFrames][2]float64
}

func (r *pcmReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	samples := r.samples[:min(len(p)/bytesPerFrame, readFrames)]
	r.source.Stream(samples)
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame:], math.Float32bits(float32(sample[0])))
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame+4:], math.Float32bits(float32(sample[1])))
	}
	return len(samples) * bytesPerFrame, nil
}
