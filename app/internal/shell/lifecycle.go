package shell

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"github.com/snake/snake/app/internal/platform"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Run shows the window until it closes, and then saves what is left to save.
func Run(config Config) error {
	s, err := Open(config)
	if err != nil {
		return err
	}
	finish := sync.OnceValue(s.Close)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM) // Fyne quits on these too
	go watchShutdown(signals, s.quitting, s.thread.Stop, func() { config.Abort(finish()) })
	s.Window.ShowAndRun()
	return finish()
}

// Close ends the screens, and waits until the player's data is written.
func (s *Shell) Close() error {
	s.thread.Stop()
	s.hours.stop()
	s.gamepads.SetRunning(false)
	kit.OnTap = func() {}
	s.dialogs.Close()
	s.closeScreens()
	kit.Observe()
	if s.windowSize != nil {
		s.windowSize.save()
	}
	s.Profile.Sender().Close()
	s.thread.Wait()
	return s.Profile.Close()
}

func (s *Shell) listenToWindow() {
	s.Window.SetMaster()
	s.Window.SetCloseIntercept(s.Quit)
	s.Window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			s.Files.OpenPath(file.Path())
		}
	})
	s.Host.Keyboard.Listen(s.Window.Canvas())
	s.listenToPaste()

	lifecycle := s.config.App.Lifecycle()
	if kit.OnTouchDriver() {
		lifecycle.SetOnStarted(s.thread.Release)
	}
	focus := platform.NewFocusWatcher(s.thread.Post, s.SetForeground)
	lifecycle.SetOnEnteredForeground(focus.EnteredForeground)
	lifecycle.SetOnExitedForeground(focus.ExitedForeground)
}

// SetForeground says whether the window is in front.
func (s *Shell) SetForeground(foreground bool) {
	if !s.showing() || foreground == s.foreground {
		return
	}
	s.foreground = foreground
	s.Host.Keyboard.IgnoreHeld()
	s.tellSeen()
	s.speaker.setSuspended(!foreground)
	s.gamepads.SetRunning(foreground)
	s.keepAwake()
	if foreground {
		s.Profile.Refresh()
		s.hours.check()
	}
}

// keepAwake is called whenever something happens. Games, replays and lobbies
// can go on for minutes without a touch.
func (s *Shell) keepAwake() {
	_, inLobby := s.router.Route().(route.Lobby)
	if s.foreground && (inLobby || route.IsGame(s.router.Route())) {
		s.awake.Extend()
	} else {
		s.awake.Release()
	}
}

// Quit ends the game, once the player has agreed to whatever that would lose.
// A phone puts it in the background instead, and a browser's tab stays.
func (s *Shell) Quit() {
	if phone, ok := s.config.App.Driver().(mobile.Driver); ok {
		phone.GoBack()
	} else if !fyne.CurrentDevice().IsBrowser() && s.showing() {
		s.router.ConfirmQuit(s.exitUnlessUnsaved)
	}
}

// exitUnlessUnsaved asks first if some of the player's data is only in memory.
func (s *Shell) exitUnlessUnsaved() {
	if !s.Profile.AnyWriteFailed() {
		s.exit()
		return
	}
	s.Host.Ask(ui.Question{Title: msg.TransferUnsavedTitle(), Text: msg.TransferUnsavedText(), Answers: []ui.Answer{
		{Label: msg.TransferUnsavedExport(), Do: s.Host.Export},
		{Label: msg.TransferUnsavedQuit(), Do: s.exit},
		{Label: msg.CommonCancel()},
	}})
}

// exit closes the screens first, while the UI thread still runs their last frames.
func (s *Shell) exit() {
	s.closeScreens()
	s.thread.Stop()
	close(s.quitting)
	s.config.App.Quit()
}

const shutdownPatience = 3 * time.Second

// watchShutdown calls stuck if the program outlives its window. Fyne can
// wait for ever on an event that it queues while it closes the queue.
func watchShutdown(signals <-chan os.Signal, quitting <-chan struct{}, signalled, stuck func()) {
	select {
	case <-signals:
		signalled()
	case <-quitting:
	}
	time.Sleep(shutdownPatience)
	stuck()
}
