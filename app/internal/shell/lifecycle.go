package shell

import (
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// showing reports whether there is a screen for late callbacks to act on.
func (s *shell) showing() bool { return !s.stopped.Load() && len(s.stack) > 0 }

// postAlways is for storage, whose last callbacks only write to the log.
func (s *shell) postAlways(do func()) {
	if s.stopped.Load() {
		do()
	} else {
		s.gate.post(do)
	}
}

func (s *shell) Post(do func()) {
	s.postAlways(func() {
		if s.showing() {
			do()
		}
	})
}

// inBackground does slow work away from the UI thread, and then runs what it returns there.
func (s *shell) inBackground(work func() (then func())) {
	go func() { s.Post(work()) }()
}

// asErrand is inBackground for work that the program waits for before it ends.
func (s *shell) asErrand(work func() (then func())) {
	s.errands.Go(func() { s.Post(work()) })
}

func (s *shell) setForeground(foreground bool) {
	if !s.showing() || foreground == s.foreground {
		return
	}
	s.foreground = foreground
	s.keyboard.IgnoreHeld()
	s.tellSeen()
	if foreground {
		s.config.Speaker.Resume()
		s.data.Refresh()
	} else {
		s.config.Speaker.Suspend()
	}
}

// quit closes the screens first, while the UI thread still runs their last frames.
func (s *shell) quit() {
	if phone, ok := s.config.App.Driver().(mobile.Driver); ok {
		phone.GoBack()
		return
	}
	if !fyne.CurrentDevice().IsBrowser() && s.showing() {
		s.popTo(0)
		s.stopped.Store(true)
		close(s.quitting)
		s.config.App.Quit()
	}
}

const shutdownPatience = 3 * time.Second

// watchShutdown calls stuck if the program outlives its window. Fyne 2.7.1 can
// wait for ever on an event that it queues while it closes the queue.
func (s *shell) watchShutdown(signals <-chan os.Signal, stuck func()) {
	select {
	case <-signals:
		s.stopped.Store(true)
	case <-s.quitting:
	}
	time.Sleep(shutdownPatience)
	stuck()
}
