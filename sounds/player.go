package sounds

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// closeTimeout keeps a device that hangs from holding up the program's exit.
	closeTimeout = 400 * ms
	// searchInterval is the least time between two looks for a missing device.
	searchInterval = 2 * time.Second
)

// Player plays effects and music. Its methods are safe for concurrent use, and
// only CheckDevice and Close ever wait. A program has one Player at a time.
type Player struct {
	effects effectsTrack
	music   musicTrack
	// changed tells that a track may have started or stopped.
	changed signal
	// checks takes a channel for the answer to CheckDevice.
	checks chan chan<- error

	mu       sync.Mutex
	settings settings

	cancel context.CancelFunc
	done   chan struct{}
	err    error // why the device was given up, once done is closed
}

// NewPlayer returns a Player at full volume and opens the sound device in the
// background. Effects are dropped until the device is ready. If there is none,
// the Player looks again whenever it has something to play.
func NewPlayer() *Player {
	return newPlayer(openDevice)
}

func newPlayer(open opener) *Player {
	ctx, cancel := context.WithCancel(context.Background())
	p := &Player{changed: newSignal(), checks: make(chan chan<- error), cancel: cancel, done: make(chan struct{})}
	p.effects.changed, p.music.changed = p.changed, p.changed
	p.configure(func(s *settings) { s.volume, s.musicVolume = MaxVolume, MaxVolume })
	go func() {
		defer close(p.done)
		p.err = p.run(ctx, open)
	}()
	return p
}

// Play starts an effect on top of those that are sounding.
func (p *Player) Play(e Effect) {
	if e < effectCount {
		p.effects.play(e, tunes[e])
	}
}

// PlayEat plays [Eat] that many steps up a scale. Step 0 is what Play plays,
// and a step past the top of the scale stays there.
func (p *Player) PlayEat(step int) { p.effects.play(Eat, eatTune(step)) }

// SetMusic starts, stops or builds the music. It is cheap enough to call on every step.
func (p *Player) SetMusic(music Music) { p.music.set(music) }

// SetVolume sets the loudness of everything, from 0 (silent) to [MaxVolume] in
// steps that sound even. A level outside that range counts as the nearest end.
func (p *Player) SetVolume(level int) { p.configure(func(s *settings) { s.volume = level }) }

// SetMusicVolume sets the loudness of the music beside the effects, in the
// range of SetVolume. At its loudest it is still well below them.
func (p *Player) SetMusicVolume(level int) { p.configure(func(s *settings) { s.musicVolume = level }) }

// Suspend fades out what is sounding and drops effects until Resume.
func (p *Player) Suspend() { p.configure(func(s *settings) { s.suspended = true }) }

// Resume undoes Suspend.
func (p *Player) Resume() { p.configure(func(s *settings) { s.suspended = false }) }

// CheckDevice returns nil if there is a device to play on, looking for one at
// once if there was none. After [ErrNoDevice], a device can still be plugged
// in. Any other error lasts until the program restarts.
func (p *Player) CheckDevice() error {
	answer := make(chan error, 1)
	select {
	case p.checks <- answer:
		return <-answer
	case <-p.done:
		return p.err
	}
}

// Close fades out and stops the device. The Player is silent from then on.
func (p *Player) Close() {
	p.cancel()
	select {
	case <-p.done:
	case <-time.After(2 * closeTimeout):
	}
}

func (p *Player) configure(change func(*settings)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.settings)
	p.effects.configure(p.settings)
	p.music.configure(p.settings)
}

// run makes every call to the device, because any of them can block.
func (p *Player) run(ctx context.Context, open opener) error {
	out, err := p.awaitDevice(ctx, open)
	if err != nil {
		return err
	}
	defer p.configure(func(s *settings) { s.connected = false })

	for err == nil {
		select {
		case <-p.changed:
			err = p.follow(out)
		case answer := <-p.checks:
			err = p.follow(out)
			answer <- err
		case <-ctx.Done():
			p.fadeOut(out)
			err = ctx.Err()
		}
	}
	return err
}

// awaitDevice looks for a device only when one is wanted, so an idle game does no work.
func (p *Player) awaitDevice(ctx context.Context, open opener) (device, error) {
	var answer chan<- error
	for {
		out, err := open(ctx, &p.effects, &p.music)
		p.configure(func(s *settings) { s.connected = err == nil })
		if answer != nil {
			answer <- err
		}
		if !errors.Is(err, ErrNoDevice) {
			return out, err
		}

		answer = nil
		for due, wanted := time.Now().Add(searchInterval), false; answer == nil && !wanted; {
			select {
			case <-p.changed:
				wanted = !time.Now().Before(due)
			case answer = <-p.checks:
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
	}
}

// follow has the device play the tracks that are active.
func (p *Player) follow(out device) error {
	return out.setRunning(p.effects.active(), p.music.active())
}

func (p *Player) fadeOut(out device) {
	// The device is being given up, so its errors no longer matter.
	defer func() { _ = out.setRunning(false, false) }()

	p.Suspend()
	timeout := time.After(closeTimeout)
	for (p.effects.active() || p.music.active()) && p.follow(out) == nil {
		select {
		case <-p.changed:
		case <-timeout:
			return
		}
	}
}
