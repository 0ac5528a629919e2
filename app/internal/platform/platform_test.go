package platform

import (
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// uiThread runs posted calls on the test's goroutine, and notes what is reported.
type uiThread struct {
	posted  chan func()
	reports []bool
}

func newUIThread() *uiThread { return &uiThread{posted: make(chan func(), 100)} }

func (u *uiThread) post(f func()) { u.posted <- f }

func (u *uiThread) report(value bool) { u.reports = append(u.reports, value) }

func (u *uiThread) run(d time.Duration) {
	for end := time.After(d); ; {
		select {
		case f := <-u.posted:
			f()
		case <-end:
			return
		}
	}
}

func (u *uiThread) expect(t *testing.T, when string, want ...bool) {
	t.Helper()
	if !slices.Equal(u.reports, want) {
		t.Errorf("%s: reported %v, want %v", when, u.reports, want)
	}
	u.reports = nil
}

func TestTheNotificationShadeCountsAsTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var covered atomic.Bool
		ui := newUIThread()
		w := &FocusWatcher{post: ui.post, setForeground: ui.report, hasFocus: func() bool { return !covered.Load() }}
		w.EnteredForeground()
		ui.run(time.Second + focusInterval/2)
		ui.expect(t, "in front", true)
		covered.Store(true)
		ui.run(focusInterval)
		ui.expect(t, "under the shade", false)

		covered.Store(false)
		time.Sleep(focusInterval) // the news of this waits for the UI thread
		w.ExitedForeground()
		ui.run(time.Second)
		ui.expect(t, "in the background", false)

		w.EnteredForeground()
		covered.Store(true)
		ui.run(time.Second + focusInterval/2)
		covered.Store(false)
		ui.run(focusInterval)
		ui.expect(t, "back, and under the shade for a second", true, false, true)
		w.ExitedForeground()
	})
}

func TestTheScreenStaysAwakeWhileThingsHappen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ui := newUIThread()
		a := &AwakeTimer{post: ui.post, keepAwake: ui.report}
		a.Release()
		for range 10 {
			a.Extend()
			ui.run(awakeLimit - time.Second)
		}
		ui.expect(t, "a long replay", true)
		ui.run(2 * time.Second)
		ui.expect(t, "left alone", false)
		a.Extend()
		a.Release()
		ui.run(time.Hour)
		ui.expect(t, "a game, and then a menu", true, false)
	})
}
