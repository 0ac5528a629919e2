package sounds

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/faiface/beep"
)

// ErrNoDevice says that no sound device is plugged in.
var ErrNoDevice = errors.New("no sound device")

// A device plays each of its two streams while it is told to. It opens stopped.
type device interface {
	setRunning(effects, music bool) error
}

// An opener waits until a device is ready or the context ends. It may be
// called again after [ErrNoDevice], but after no other result.
type opener func(ctx context.Context, effects, music beep.Streamer) (device, error)

// bufferSizes trade the delay of an effect against gaps in the sound.
type bufferSizes struct {
	// driver is the buffer to ask of the system, or zero for oto's default.
	driver time.Duration
	// queue is the sound that waits for the driver. It has to cover the most
	// that the driver takes at once, or there would be gaps.
	queue time.Duration
	// drain is enough silence to push the last sound out of both.
	drain time.Duration
}

var buffers = buffersOn(runtime.GOOS)

func buffersOn(goos string) bufferSizes {
	switch goos {
	case "android": // oto takes three buffers at once, and keeps up to six
		return bufferSizes{driver: 4 * ms, queue: 24 * ms, drain: 100 * ms}
	case "darwin", "ios": // oto's authors found that these need four buffers of 32 ms
		return bufferSizes{queue: 36 * ms, drain: 180 * ms}
	default:
		return bufferSizes{driver: 24 * ms, queue: 24 * ms, drain: 100 * ms}
	}
}
