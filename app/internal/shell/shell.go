// Package shell is the window round the screens. It routes between them,
// feeds them keys, and connects them to storage and sound.
package shell

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/atlas"
	"github.com/snake/snake/app/internal/courier"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/visit"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Speaker plays sounds, as [sounds.Player] does.
type Speaker interface {
	Play(sounds.Effect)
	SetVolume(level int)
	Suspend()
	Resume()
}

// Config is what a shell is made from.
type Config struct {
	App     fyne.App
	Place   storage.Place
	Speaker Speaker
	Log     *slog.Logger
	Request launch.Request
	// CheckDisplay is called last before the window opens, so that faults in
	// the request are reported with or without a display.
	CheckDisplay func() error
}

// shell implements [ui.Host].
type shell struct {
	config   Config
	window   fyne.Window
	data     *data
	atlas    *atlas.Atlas
	keyboard *input.Keyboard
	bindings input.Bindings

	root *fyne.Container
	// stack holds the screens that Back returns through. The last is on show.
	stack      []page
	modal      *modal
	toast      toast
	controls   controlLog
	foreground bool
	// stopped is set once the window has gone, after which Fyne runs posted
	// calls on whichever goroutine posts them.
	stopped atomic.Bool
	// farewells are the rooms that are still being left.
	farewells sync.WaitGroup
}

// Run shows the window until it closes, and then saves what is left to save.
func Run(config Config) error {
	s, err := open(config)
	if err != nil {
		return err
	}
	s.window.ShowAndRun()
	return s.close()
}

func open(config Config) (*shell, error) {
	s := &shell{config: config, foreground: true}
	s.root = kit.Arranged(s.arrange)
	s.keyboard = input.NewKeyboard(s.press)
	store := storage.Open(storage.Config{
		Place: config.Place, Preferences: config.App.Preferences(), Post: fyne.Do, Now: time.Now,
		Changed: s.dataChanged, Notify: s.notify,
	})
	s.data = newData(store, config.Request, s.dataChanged)
	s.atlas = atlas.New(s.data)
	first, err := s.firstRoute()
	if err == nil {
		err = config.CheckDisplay()
	}
	if err != nil {
		_ = store.Close() // nothing has been played, and err says more
		return nil, err
	}

	s.data.courier = courier.New(s.data, s.post, s.hearSubmission)
	s.openWindow()
	if s.controls.shell = s; config.Log.Enabled(context.Background(), slog.LevelInfo) {
		kit.Observe(&s.controls)
	}
	s.applyOptions()
	s.startAt(s.deferJoining(first))
	return s, nil
}

func (s *shell) close() error {
	s.stopped.Store(true)
	s.popTo(0)
	kit.Observe(nil)
	s.data.courier.Close()
	s.farewells.Wait()
	return s.data.Close()
}

// showing reports whether there is a screen for late callbacks to act on.
func (s *shell) showing() bool { return !s.stopped.Load() && len(s.stack) > 0 }

// inBackground does slow work away from the UI thread, and then runs what it returns there.
func (s *shell) inBackground(work func() (then func())) {
	go func() { s.post(work()) }()
}

// firstRoute returns the screen that the flags ask for.
func (s *shell) firstRoute() (route.Route, error) {
	request := s.config.Request
	if request.Map != nil {
		s.atlas.Add(*request.Map)
	}
	setup, err := s.atlas.Setup(s.data.Options().Solo)
	switch {
	case err != nil && s.data.overridden():
		return nil, launch.UsageError{Cause: err}
	case err != nil && request.Play:
		return route.Setup, nil // which says what is wrong with the saved choice
	case request.Play:
		return route.Solo{Setup: setup}, nil
	case request.Resume:
		return route.Continue{}, nil
	case request.Join != "":
		return route.Lobby{Way: visit.Join, Room: request.Join}, nil
	case request.Replay != nil:
		return route.Watch{Replay: request.Replay, Path: request.ReplayPath}, nil
	}
	return route.Menu, nil
}

func (s *shell) dataChanged() {
	if !s.showing() {
		return
	}
	s.applyOptions()
	s.data.courier.Follow()
	if screen, ok := s.top().(ui.Updater); ok {
		screen.Update()
	}
}

func (s *shell) applyOptions() {
	options := s.data.Options()
	s.bindings = ui.BindingsOf(options)
	if options.Muted {
		options.Volume = 0
	}
	s.config.Speaker.SetVolume(options.Volume)
	s.applyTheme()
	if s.window.FullScreen() != options.FullScreen {
		s.window.SetFullScreen(options.FullScreen)
	}
}

// notify tells the player of a fault in their data. Only on the main menu does
// it wait to be acknowledged, so that it never interrupts a game.
func (s *shell) notify(notice storage.Notice) {
	s.Log().Warn("storage", "notice", notice.Text, "detail", notice.Detail)
	switch {
	case !s.showing():
	case len(s.stack) == 1 && s.modal == nil:
		s.Ask(ui.Question{Title: "About your data", Text: notice.Text, Answers: []ui.Answer{{Label: "OK"}}})
	default:
		s.Toast(notice.Text)
	}
}

func (s *shell) Sound(effect sounds.Effect) {
	s.Log().Info("sound", "name", effect.String())
	s.config.Speaker.Play(effect)
}

func (s *shell) Keyboard() *input.Keyboard { return s.keyboard }

func (s *shell) Log() *slog.Logger { return s.config.Log }
