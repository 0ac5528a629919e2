// Package shell is the window round the screens. It routes between them,
// feeds them keys, and connects them to storage and sound.
package shell

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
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
	// Seeds gives each new game its seed.
	Seeds rand.Source
	// CheckDisplay is called last before the window opens, so that faults in
	// the request are reported with or without a display.
	CheckDisplay func() error
	// Abort ends the program with the result of [Run], if Run cannot return.
	Abort func(error)
}

// shell implements [ui.Host].
type shell struct {
	config   Config
	window   fyne.Window
	data     *data
	catalog  *mapcatalog.Catalog
	keyboard *input.Keyboard
	bindings input.Bindings

	root *fyne.Container
	// stack holds the screens that Back returns through. The last is on show.
	stack []page
	modal *modal
	// deferred is what background work has to show once the modal has gone.
	deferred   []func()
	toast      toast
	controls   controlLog
	foreground bool
	gate       gate
	// stopped is set once the window is going, after which Fyne drops posted
	// calls, or runs them on whichever goroutine posts them.
	stopped atomic.Bool
	// quitting is closed when the player quits.
	quitting chan struct{}
	// errands are what the program must not end without: files being written
	// and rooms being left.
	errands sync.WaitGroup
}

// Run shows the window until it closes, and then saves what is left to save.
func Run(config Config) error {
	s, err := open(config)
	if err != nil {
		return err
	}
	finish := sync.OnceValue(s.close)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM) // Fyne quits on these too
	go s.watchShutdown(signals, func() { config.Abort(finish()) })
	s.window.ShowAndRun()
	return finish()
}

func open(config Config) (*shell, error) {
	s := &shell{config: config, foreground: true, quitting: make(chan struct{})}
	s.gate.closed = kit.OnTouchDriver()
	s.root = kit.Arranged(s.arrange)
	s.keyboard = input.NewKeyboard(s.press)
	store := storage.Open(storage.Config{
		Place: config.Place, Preferences: config.App.Preferences(), Post: s.postAlways, Now: time.Now,
		Changed: s.dataChanged, Notify: s.notify,
	})
	s.data = newData(store, config, s.dataChanged)
	s.catalog = mapcatalog.New(s.data)
	first, err := s.firstRoute()
	if err == nil {
		err = config.CheckDisplay()
	}
	if err != nil {
		_ = store.Close() // nothing has been played, and err says more
		return nil, err
	}

	s.data.sender = submit.New(s.data, s.Post, s.hearSubmission)
	s.openWindow()
	s.controls.shell = s
	if config.Log.Enabled(context.Background(), slog.LevelInfo) {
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
	s.data.sender.Close()
	s.errands.Wait()
	return s.data.Close()
}

func (s *shell) dataChanged() {
	if !s.showing() {
		return
	}
	s.applyOptions()
	s.data.sender.Follow()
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

func (s *shell) Sound(effect sounds.Effect) {
	s.Log().Info("sound", "name", effect.String())
	s.config.Speaker.Play(effect)
}

func (s *shell) Keyboard() *input.Keyboard { return s.keyboard }

func (s *shell) Log() *slog.Logger { return s.config.Log }
