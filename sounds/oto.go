package sounds

import (
	"context"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// queueLength is the sound that waits between the mixer and the driver. It has
// to cover the most that a driver takes at once, or there would be gaps.
const queueLength = 24 * ms

// driverBuffer returns the buffer to ask of the system's driver. With the queue
// and one read, it makes at most 60 ms.
func driverBuffer(goos string) time.Duration {
	switch goos {
	case "android":
		return queueLength / 6 // oto takes three buffers at once, and keeps up to six
	case "js":
		return sampleRate.D(1024) + time.Microsecond // Web Audio wants a power of two
	default:
		return queueLength
	}
}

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
		BufferSize:   driverBuffer(runtime.GOOS),
	})
	return otoContext{driver, ready}, err
})

type otoDevice struct {
	driver  *oto.Context
	player  *oto.Player
	running bool
}

func openOto(ctx context.Context, source io.Reader) (device, error) {
	driver, err := sharedContext()
	if err != nil {
		return nil, err
	}
	select {
	case <-driver.ready: // in a browser, not before the first gesture
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := driver.Err(); err != nil {
		return nil, err
	}
	player := driver.NewPlayer(source)
	player.SetBufferSize(sampleRate.N(queueLength) * bytesPerFrame)
	return &otoDevice{driver: driver.Context, player: player}, driver.Suspend()
}

// setRunning suspends the driver as well as the player, since a driver with
// nothing to play still wakes up to write silence.
func (d *otoDevice) setRunning(running bool) error {
	if running == d.running {
		return d.driver.Err()
	}
	d.running = running
	if running {
		d.player.Play()
		return d.driver.Resume()
	}
	d.player.Pause()
	return d.driver.Suspend()
}
