package sounds

import (
	"context"
	"io"
	"time"
)

// closeTimeout keeps a device that hangs from holding up the program's exit.
const closeTimeout = 300 * ms

// A device plays its source while it runs. It opens stopped.
type device interface {
	setRunning(running bool) error
}

// An opener waits until a device is ready or the context ends.
type opener func(ctx context.Context, source io.Reader) (device, error)

// Player plays effects. Its methods are safe for concurrent use, and only
// Close ever waits. A program has one Player at a time.
type Player struct {
	mixer  *mixer
	cancel context.CancelFunc
	done   chan struct{}
}

// NewPlayer returns a Player at full volume and opens the sound device in the
// background. Effects are dropped until the device is ready, and for good if
// there is none.
func NewPlayer() *Player {
	return newPlayer(openOto)
}

func newPlayer(open opener) *Player {
	ctx, cancel := context.WithCancel(context.Background())
	p := &Player{mixer: newMixer(), cancel: cancel, done: make(chan struct{})}
	go p.run(ctx, open)
	return p
}

// Play starts an effect on top of those that are sounding.
func (p *Player) Play(e Effect) { p.mixer.play(e) }

// SetVolume sets the loudness, from 0 (silent) to [MaxVolume] in steps that
// sound even. A level outside that range counts as the nearest end.
func (p *Player) SetVolume(level int) { p.mixer.setVolume(level) }

// Suspend fades out what is sounding and drops effects until Resume.
func (p *Player) Suspend() { p.mixer.setSuspended(true) }

// Resume undoes Suspend.
func (p *Player) Resume() { p.mixer.setSuspended(false) }

// Close fades out and stops the device. The Player is silent from then on.
func (p *Player) Close() {
	p.cancel()
	select {
	case <-p.done:
	case <-time.After(2 * closeTimeout):
	}
}

// run makes every call to the device, because any of them can block.
func (p *Player) run(ctx context.Context, open opener) {
	defer close(p.done)
	out, err := open(ctx, p.mixer)
	if err != nil {
		return
	}
	p.mixer.setConnected(true)
	defer p.mixer.setConnected(false)

	for {
		select {
		case <-p.mixer.changed:
			if out.setRunning(p.mixer.active()) != nil {
				return
			}
		case <-ctx.Done():
			p.fadeOut(out)
			return
		}
	}
}

func (p *Player) fadeOut(out device) {
	// The device is being given up, so its errors no longer matter.
	defer func() { _ = out.setRunning(false) }()

	p.Suspend()
	timeout := time.After(closeTimeout)
	for p.mixer.active() && out.setRunning(true) == nil {
		select {
		case <-p.mixer.changed:
		case <-timeout:
			return
		}
	}
}
