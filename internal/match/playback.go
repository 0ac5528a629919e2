package match

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// leadIn shows the starting position before a replay moves.
const leadIn = 500 * time.Millisecond

// Playback shows a replay. It is Over at the last step, and can be sent back.
type Playback struct {
	ticker
	player *replay.Player
}

// Watch begins to play a replay, whose frames go to out. It takes over player.
func Watch(player *replay.Player, out *Mailbox) *Playback {
	p := &Playback{player: player}
	p.start(out, func() { p.seek(0, Running) }, func() {})
	return p
}

// Steer does nothing: a replay's turns have all been made.
func (*Playback) Steer(int, engine.Direction) {}

// Pause stops at the present step.
func (p *Playback) Pause() {
	p.doAndWait(func() {
		if p.frame.Phase == Running {
			p.enter(Paused)
		}
	})
}

// Resume plays on, or from the beginning if the replay is over.
func (p *Playback) Resume() {
	p.doAndWait(func() {
		switch p.frame.Phase {
		case Paused:
			p.step(time.Now(), Running)
		case Over:
			p.seek(0, Running)
		}
	})
}

// Seek jumps to the position after tick steps. A running replay runs on.
func (p *Playback) Seek(tick int) { p.do(func() { p.seek(tick, p.frame.Phase) }) }

// Skip is Seek by a number of steps from the present one.
func (p *Playback) Skip(steps int) {
	p.do(func() { p.seek(p.player.Game().Tick()+steps, p.frame.Phase) })
}

// StepForward pauses after one more step.
func (p *Playback) StepForward() {
	p.doAndWait(func() {
		if !p.player.Done() {
			p.step(time.Now(), Paused)
		}
	})
}

// StepBack pauses one step earlier.
func (p *Playback) StepBack() { p.doAndWait(func() { p.seek(p.player.Game().Tick()-1, Paused) }) }

func (p *Playback) seek(tick int, phase Phase) {
	p.player.Seek(tick)
	p.frame = Frame{Game: p.player.Game().Clone()}
	if phase == Over {
		phase = Paused
	}
	p.publishAndSchedule(phase, time.Now().Add(leadIn))
}

func (p *Playback) stepWhenReady() {
	if !p.awaitScreen(p.stepWhenReady) {
		p.step(p.stepTime(), Running)
	}
}

func (p *Playback) step(at time.Time, phase Phase) {
	events := p.player.Step()
	p.advance(p.player.Game(), events, at)
	p.publishAndSchedule(phase, at.Add(p.frame.Span))
}

func (p *Playback) publishAndSchedule(phase Phase, next time.Time) {
	if p.player.Done() {
		phase = Over
	}
	p.frame.Gaze = p.player.NextTurns()
	p.enter(phase)
	if phase == Running {
		p.setAlarm(next, p.stepWhenReady)
	}
}
