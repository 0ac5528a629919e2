package match

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
)

// minStall is the least lateness that counts as a stall rather than jitter.
const minStall = 20 * time.Millisecond

// ticker is the goroutine behind a source. Apart from do, doAndWait and Close,
// its methods and fields belong to that goroutine.
type ticker struct {
	out      *Mailbox
	commands chan func()
	closed   bool // belongs to the UI thread
	done     chan struct{}

	timer *time.Timer
	alarm func()
	// due is the deadline that the alarm was last set for.
	due time.Time

	frame Frame
	rate  Rate
}

// start returns once begin has sent the first frame, so that the UI thread can
// have it before it handles another key. prepare runs next, before any alarm.
func (t *ticker) start(out *Mailbox, begin, prepare func()) {
	t.out, t.rate = out, NormalRate
	t.commands, t.done = make(chan func(), 64), make(chan struct{})
	t.timer = time.NewTimer(time.Hour)
	t.timer.Stop()
	begun := make(chan struct{})
	go func() {
		begin()
		close(begun)
		prepare()
		t.run()
	}()
	<-begun
}

func (t *ticker) run() {
	defer close(t.done)
	defer t.timer.Stop()
	for {
		select {
		case command, ok := <-t.commands:
			if !ok {
				return
			}
			command()
		case <-t.timer.C:
			t.alarm()
		}
	}
}

func (t *ticker) do(command func()) {
	if !t.closed {
		t.commands <- command
	}
}

// doAndWait is do for a command that stops or starts play. It waits for the
// command's frame, because the very next key means something else in that phase.
func (t *ticker) doAndWait(command func()) {
	if t.closed {
		return
	}
	finished := make(chan struct{})
	t.commands <- func() {
		command()
		close(finished)
	}
	<-finished
}

// Close carries out the commands already given, then stops the goroutine and
// delivers its last frames.
func (t *ticker) Close() {
	if t.closed {
		return
	}
	t.closed = true
	close(t.commands)
	<-t.done
	t.out.Flush()
}

// SetRate changes the pace from the next step on.
func (t *ticker) SetRate(rate Rate) { t.do(func() { t.rate = max(rate, 1) }) }

func (t *ticker) setAlarm(due time.Time, alarm func()) {
	t.due, t.alarm = due, alarm
	t.timer.Reset(time.Until(due))
}

// stepTime returns the moment of a step that has fallen due. That is its deadline,
// so that steps do not drift; but after a stall it is now, so that lost time
// is never made up for with a burst.
func (t *ticker) stepTime() time.Time {
	if now := time.Now(); now.Sub(t.due) > max(t.frame.Span/2, minStall) {
		return now
	}
	return t.due
}

// awaitScreen puts a step off while the UI thread is stuck, because nobody
// can steer a snake that they cannot see.
func (t *ticker) awaitScreen(retry func()) bool {
	if !t.out.behind() {
		return false
	}
	t.setAlarm(time.Now().Add(max(t.frame.Span, minStall)), retry)
	return true
}

// advance puts the step that game has just taken into the frame.
func (t *ticker) advance(game *engine.Game, events []engine.Event, at time.Time) {
	f := &t.frame
	f.Before, f.Game = f.Game, game.Clone()
	f.At, f.Span = at, t.rate.span(game)
	f.Stepped, f.Events = true, slices.Clone(events)
}

func (t *ticker) enter(phase Phase) {
	if t.frame.Phase = phase; phase.Stopped() {
		t.timer.Stop()
	}
	t.publish()
}

func (t *ticker) publish() {
	t.out.Send(t.frame)
	t.frame.Stepped, t.frame.Events = false, nil
}
