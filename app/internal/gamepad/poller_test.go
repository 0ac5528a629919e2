package gamepad_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
)

// bench is a poller with scripted pads, whose UI thread is the test's goroutine.
type bench struct {
	*gamepad.Poller
	t      *testing.T
	pads   []gamepad.Reading
	posted chan func()
	heard  []string
	polls  int
}

var verbNames = map[input.Verb]string{input.NoVerb: "any", input.Choose: "choose", input.SystemBack: "back", input.Pause: "pause"}

// run starts with pads that the poller has found already.
func run(t *testing.T, pads []gamepad.Reading, script func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bench{t: t, pads: pads, posted: make(chan func(), 1)}
		note := func(format string, args ...any) { b.heard = append(b.heard, fmt.Sprintf(format, args...)) }
		b.Poller = gamepad.NewPoller(gamepad.Config{
			Source: func() []gamepad.Reading {
				b.polls++
				return b.pads
			},
			Post: func(call func()) { b.posted <- call },
			Command: func(c input.Command) {
				switch {
				case c.Repeat:
					note("%d:%v+", c.Pad, c.Direction)
				case c.Direction != engine.Straight:
					note("%d:%v", c.Pad, c.Direction)
				default:
					note("%d:%s", c.Pad, verbNames[c.Verb])
				}
			},
			Plugged:   func(id input.PadID) { note("%d:in", id) },
			Unplugged: func(id input.PadID, used bool) { note("%d:out,%v", id, used) },
		})
		b.SetRunning(true)
		defer b.SetRunning(false)
		b.pass(time.Second)
		b.heard = nil
		script(b)
	})
}

func (b *bench) pass(d time.Duration) {
	for end := time.After(d); ; {
		select {
		case call := <-b.posted:
			call()
		case <-end:
			return
		}
	}
}

const moment = 45 * time.Millisecond

// axes gives the first pad each set of axes in turn.
func (b *bench) axes(sets ...[]float32) {
	for _, axes := range sets {
		b.pads[0].Axes = axes
		b.pass(moment)
	}
}

// hold leaves these buttons of a pad down, and no others.
func (b *bench) hold(pad int, buttons ...gamepad.Button) {
	b.pads[pad].Buttons = make([]bool, gamepad.ButtonCount)
	for _, button := range buttons {
		b.pads[pad].Buttons[button] = true
	}
	b.pass(moment)
}

func (b *bench) want(what, heard string) {
	b.t.Helper()
	if got := strings.Join(b.heard, " "); got != heard {
		b.t.Errorf("%s gave %q, want %q", what, got, heard)
	}
	b.heard = nil
}

func mapped(count int) (pads []gamepad.Reading) {
	for n := range count {
		pads = append(pads, gamepad.Reading{Pad: input.PadID(n + 1), Mapped: true})
	}
	return pads
}

type axes = []float32

func TestTheStick(t *testing.T) {
	run(t, mapped(1), func(b *bench) {
		b.axes(axes{0.2, -0.1}, axes{0.45, 0.45}, axes{-0.3, 0.5}, axes{0, 0})
		b.want("drift", "")
		b.axes(axes{0.6, 0}, axes{0.5, 0}, axes{0.6, 0}, axes{0.3, 0}, axes{0.6, 0}, axes{0, 0})
		b.want("a trembling push, and then another", "1:right 1:right")
		b.axes(axes{0.72, -0.68}, axes{0.66, -0.74}, axes{0.74, -0.66}, axes{0.64, -0.76}, axes{0, 0})
		b.want("a diagonal", "1:right")
		b.axes(axes{1, 0}, axes{0.7, 0.7}, axes{0.3, 0.95}, axes{-0.7, 0.7}, axes{-1, 0.1}, axes{0, 0})
		b.want("half a circle", "1:right 1:down 1:left")
	})
}

func TestTheCross(t *testing.T) {
	run(t, mapped(1), func(b *bench) {
		b.hold(0, gamepad.Right)
		b.hold(0, gamepad.Right, gamepad.Up)
		b.hold(0, gamepad.Right)
		b.hold(0)
		b.want("a roll onto a diagonal and back", "1:right 1:up")
		b.hold(0, gamepad.Up, gamepad.Left)
		b.hold(0)
		b.hold(0, gamepad.Up, gamepad.Left)
		b.want("two arms at once, twice", "1:left 1:up")
	})
}

func TestOnlyAHeldDirectionRepeats(t *testing.T) {
	run(t, mapped(1), func(b *bench) {
		b.hold(0, gamepad.A)
		b.pass(5 * time.Second)
		b.want("a held button", "1:choose")
		b.hold(0, gamepad.Down)
		b.pass(550 * time.Millisecond)
		b.want("a held direction", "1:down 1:down+ 1:down+")
		b.IgnoreHeld()
		b.pass(time.Second)
		b.want("the same on the next screen", "")
	})
}

func TestPadsComeAndGo(t *testing.T) {
	run(t, mapped(2), func(b *bench) {
		b.hold(1, gamepad.Left)
		b.hold(1, gamepad.Start)
		b.want("the second pad", "2:left 2:pause")
		b.pads = nil
		b.pass(time.Second)
		b.want("unplugging", "2:out,true 1:out,false")
		b.pads = []gamepad.Reading{{Pad: 1, Buttons: []bool{true}, Axes: axes{-1, 0}}}
		b.pass(3 * time.Second)
		b.want("a pad that arrives with a button down and its stick stuck", "1:in 1:any")
	})
}

func TestAPadWithoutAMapping(t *testing.T) {
	run(t, []gamepad.Reading{{Pad: 1}}, func(b *bench) {
		b.axes(axes{0, 0, -1, 0, 0, -1, 0, 0}, axes{0, 0, -1, 0, 0, -1, 0, -1}, axes{-1, 0, -1, 0, 0, -1, 0, 0})
		b.want("eight axes, with triggers at rest", "1:up 1:left")
		compass := func(value float32) axes { return append(make(axes, 9), value) }
		b.axes(compass(0), compass(-3.0/7), compass(9.0/7), compass(1.0/7), compass(23.0/7))
		b.want("a cross on one axis", "1:right 1:down")
		b.pads[0].Hat = gamepad.HatLeft
		b.hold(0, gamepad.B)
		b.hold(0, gamepad.Up)
		b.hold(0, 7)
		b.want("a hat and buttons", "1:left 1:back 1:pause")
	})
}

func TestPollingRestsWhenItCan(t *testing.T) {
	rate := func(b *bench) int {
		b.polls = 0
		b.pass(10 * time.Second)
		return b.polls / 10
	}
	run(t, nil, func(b *bench) {
		absent := rate(b)
		b.pads = mapped(1)
		b.pass(time.Second)
		idle := rate(b)
		b.hold(0, gamepad.A)
		active := rate(b)
		b.heard = nil
		b.SetRunning(false)
		b.hold(0, gamepad.B, gamepad.Down)
		if stopped := rate(b); absent > 2 || idle > 31 || active < 120 || stopped > 0 {
			t.Errorf("polls a second: %d without pads, %d idle, %d in use, %d stopped", absent, idle, active, stopped)
		}
		b.SetRunning(true)
		b.pass(time.Second)
		b.want("what was pressed behind another window", "")
	})
}
