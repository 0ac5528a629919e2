package gamepad

import (
	"slices"
	"time"

	"github.com/snake/snake/app/internal/input"
)

// How often pads are read: in use, lying still, and with none connected. Even
// a quick tap outlasts idleInterval.
const (
	activeInterval = 8 * time.Millisecond
	idleInterval   = 33 * time.Millisecond
	absentInterval = 500 * time.Millisecond
	idleAfter      = 20 * time.Second
)

// Config connects a poller to the game. All but Post are called on the UI thread.
type Config struct {
	// Source is nil on a platform without gamepads.
	Source Source
	Post   func(func())
	// Command takes what a pad asks for. One with neither direction nor verb
	// says only that a button was pressed.
	Command func(input.Command)
	Plugged func(input.PadID)
	// Unplugged also says whether anyone had been using the pad.
	Unplugged func(id input.PadID, used bool)
}

// Poller reads the pads while it runs. It belongs to the UI thread, and draws nothing.
type Poller struct {
	config Config
	pads   []*pad
	// timer is nil while the poller is stopped.
	timer *time.Timer
	// resuming is set until the first poll after a stop.
	resuming bool
	usedAt   time.Time
}

// NewPoller returns a poller that is stopped.
func NewPoller(config Config) *Poller { return &Poller{config: config} }

// SetRunning starts or stops polling. What is pressed meanwhile does nothing.
func (p *Poller) SetRunning(run bool) {
	switch {
	case run && p.timer == nil && p.config.Source != nil:
		p.resuming = true
		p.pollAfter(activeInterval)
	case !run && p.timer != nil:
		p.timer.Stop()
		p.timer = nil
	}
}

// IgnoreHeld stops the directions that are held from repeating.
func (p *Poller) IgnoreHeld() {
	for _, pad := range p.pads {
		pad.repeatAt = time.Time{}
	}
}

// pollAfter is called once for each poll, so a busy UI thread gathers no queue of them.
func (p *Poller) pollAfter(interval time.Duration) {
	var timer *time.Timer
	timer = time.AfterFunc(interval, func() {
		p.config.Post(func() {
			if p.timer != timer {
				return
			}
			if p.poll(time.Now()); p.timer == timer {
				p.pollAfter(p.interval())
			}
		})
	})
	p.timer = timer
}

func (p *Poller) interval() time.Duration {
	switch {
	case len(p.pads) == 0:
		return absentInterval
	case time.Since(p.usedAt) > idleAfter:
		return idleInterval
	default:
		return activeInterval
	}
}

func (p *Poller) poll(now time.Time) {
	readings := p.config.Source()
	p.dropMissing(readings)
	for _, r := range readings {
		switch at := slices.IndexFunc(p.pads, func(known *pad) bool { return known.id == r.Pad }); {
		case at < 0:
			p.add(r, now)
		case p.resuming:
			used := p.pads[at].used
			p.pads[at] = newPad(r)
			p.pads[at].used = used
		default:
			p.send(p.pads[at], now, p.pads[at].update(r, now)...)
		}
	}
	p.resuming = false
}

func (p *Poller) add(r Reading, now time.Time) {
	added := newPad(r)
	p.pads = append(p.pads, added)
	p.config.Plugged(r.Pad)
	// A browser hides a pad until its first press, which must be enough to join with.
	if !p.resuming && slices.Contains(added.buttons[:], true) {
		p.send(added, now, input.Command{Pad: r.Pad})
	}
}

func (p *Poller) send(from *pad, now time.Time, commands ...input.Command) {
	for _, command := range commands {
		from.used, p.usedAt = true, now
		p.config.Command(command)
	}
}

func (p *Poller) dropMissing(readings []Reading) {
	for at, known := range slices.Backward(p.pads) {
		if !slices.ContainsFunc(readings, func(r Reading) bool { return r.Pad == known.id }) {
			p.pads = slices.Delete(p.pads, at, at+1)
			p.config.Unplugged(known.id, known.used)
		}
	}
}
