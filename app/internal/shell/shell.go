// Package shell puts the game together: it opens the window, and connects the
// router, dialogs, keyboard, profile and sound to one another and to the screens.
package shell

import (
	"context"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/dialogs"
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/haptics"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/platform"
	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/router"
	"github.com/snake/snake/app/internal/transfer"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Config is what a shell is made from.
type Config struct {
	App     fyne.App
	Place   storage.Place
	Speaker Speaker
	// Gamepads may be nil.
	Gamepads gamepad.Source
	Log      *slog.Logger
	Request  launch.Request
	// Seeds gives each new game its seed.
	Seeds rand.Source
	// Nearby is nil if games are neither to be announced nor looked for.
	Nearby discovery.Network
	// BrowserGame is what a hosted game serves to browsers, and holds the fonts. It may be nil.
	BrowserGame fs.FS
	// CheckDisplay is called last before the window opens, so that faults in
	// the request are reported with or without a display.
	CheckDisplay func() error
	// Language is the system's.
	Language msg.Language
	// ScreenReaders is set if Fyne has been built to speak to them.
	ScreenReaders bool
	Desktop       Desktop
	// Abort ends the program with the result of [Run], if Run cannot return.
	Abort func(error)
}

// Shell is the running game.
type Shell struct {
	Host    ui.Host
	Window  fyne.Window
	Profile *profile.Profile
	Catalog *mapcatalog.Catalog
	Files   *transfer.Transfer

	config   Config
	thread   *uithread.Thread
	router   *router.Router
	dialogs  *dialogs.Dialogs
	view     *view
	controls *controlLog
	language *languageSwitch
	speaker  *speaker
	hours    *hourWatch
	awake    *platform.AwakeTimer
	bindings input.Bindings
	gamepads *gamepad.Poller
	lineup   *lineup.Lineup

	firstBoard *firstBoard
	// windowSize is nil where the game does not size its window.
	windowSize *windowSize
	foreground bool
	// closing is set once the screens are being closed for good.
	closing bool
	// erasureUntold is set while a new player has yet to hear that the browser erases data.
	erasureUntold bool
	// quitting is closed when the player quits.
	quitting chan struct{}
}

// Open shows the first screen, in a window that has yet to run.
func Open(config Config) (*Shell, error) {
	s := &Shell{config: config, thread: uithread.New(kit.OnTouchDriver()), foreground: true, quitting: make(chan struct{})}
	s.speaker = &speaker{output: config.Speaker, log: config.Log, thread: s.thread, haptics: haptics.NewPlayer(), played: s.keepAwake}
	s.awake = platform.NewAwakeTimer(s.thread.Post)
	store := storage.Open(storage.Config{
		Place: config.Place, Preferences: config.App.Preferences(), Post: s.thread.PostAlways, Now: time.Now,
		Changed: s.dataChanged, Notify: s.notify,
	})
	s.firstBoard = newFirstBoard(store)
	s.Profile = profile.New(store, config.Request, config.Seeds, s.dataChanged)
	s.Catalog = mapcatalog.New(s.Profile)
	first, err := firstRoute(config.Request, s.Profile, s.Catalog)
	if err == nil {
		err = config.CheckDisplay()
	}
	if err != nil {
		_ = store.Close() // nothing has been played, and err says more
		return nil, err
	}

	s.Profile.Connect(s.thread.Post, s.hearSubmission)
	s.erasureUntold = s.Profile.Stats().Games == 0
	s.language = &languageSwitch{system: config.Language, thread: s.thread, switched: s.rewrite, failed: s.languageFailed}
	languageErr := s.language.begin(s.Profile.Options())
	kit.UseFonts(fontLibrary(config.BrowserGame, s.thread, s.rewrite))
	s.connect()
	s.applyOptions()
	s.router.Begin(route.Menu, s.deferJoining(first))
	s.openLinkedChallenge()
	s.joinDesktop()
	s.offerSeat(first)
	s.hours = watchHours(s.thread.Post, s.router.Update)
	if languageErr != nil {
		s.languageFailed(languageErr)
	}
	for _, warning := range config.Request.Warnings {
		config.Log.Warn("map", "warning", warning.English())
		s.Host.Warn(warning)
	}
	return s, nil
}

// connect makes the window and the services of [ui.Host].
func (s *Shell) connect() {
	s.Files = &transfer.Transfer{Thread: s.thread, Profile: s.Profile, Catalog: s.Catalog}
	s.Host = ui.Host{Files: s.Files, Speaker: s.speaker, Keyboard: input.NewKeyboard(s.press), Log: s.config.Log, Post: s.thread.Post}
	s.Host.Devices, s.lineup = ui.NewDevices(s.deviceChanged), lineup.New()
	s.Window = s.newWindow()
	s.view = newView(s.Window, s.Profile, func() { s.thread.Post(s.windowResized) })
	s.controls = newControlLog(s.config.Log, s.view, s.thread.Post)
	s.observeControls()

	s.dialogs = dialogs.New(dialogs.Config{
		Speaker: s.speaker, Thread: s.thread, Devices: s.Host.Devices, Focus: s.Window.Canvas().Focus,
		Opened: s.dialogOpened, Closed: s.handOver, Resized: s.view.restack,
	})
	toasts := dialogs.NewToasts(s.config.Log, s.thread.Post, s.view.restack)
	s.view.dialogs, s.view.toasts = s.dialogs, toasts

	screens := &screens{lineup: s.lineup, profile: s.Profile, catalog: s.Catalog, thread: s.thread, roomConfig: s.roomConfig}
	screens.hosting = roomsession.HostingConfig{Listen: s.config.Request.Listen, Nearby: s.config.Nearby, BrowserGame: s.config.BrowserGame}
	s.router = router.New(router.Config{Build: screens.build, Ask: s.dialogs.Ask, Shown: s.screenShown, Quit: s.Quit})
	s.Host.Router = savedGameGuard{Router: s.router, profile: s.Profile, dialogs: s.dialogs}
	s.Host.Dialogs, s.Host.Toasts = s.dialogs, toasts
	s.Files.Host, s.Files.Window, screens.host = s.Host, s.Window, s.Host
	s.listenToWindow()
	s.listenToGamepads()
}

func (s *Shell) observeControls() {
	var observers []kit.Observer
	if s.config.Log.Enabled(context.Background(), slog.LevelInfo) {
		observers = append(observers, s.controls)
	}
	if s.config.ScreenReaders {
		observers = append(observers, &screenReaderNames{root: s.view.root, names: s.view.names, post: s.thread.Post})
	}
	kit.Observe(observers...)
}

// showing reports whether there is a screen for early and late callbacks to act on.
func (s *Shell) showing() bool { return !s.thread.Stopped() && s.router != nil && s.router.Depth() > 0 }

func (s *Shell) screenShown(to route.Route, screen ui.Screen) {
	s.controls.announce("screen", to.Name())
	if s.router.Depth() > 1 {
		s.firstBoard.settle()
	}
	first := s.view.screen == nil
	s.speaker.SetMusic(sounds.Music{})
	s.view.show(screen)
	s.router.Update()
	if !first { // a dialog that is open by then belongs to the start
		s.dialogs.Close()
	}
	s.handOver()
	screen.Content().Refresh() // the theme may have changed while it was hidden
	s.warnOfErasure()
	s.announceAchievements()
}

func (s *Shell) dialogOpened(kind dialogs.Kind) {
	s.controls.announce("dialog", string(kind))
	s.handOver()
}

// handOver gives keys and taps to whatever has just come to the top, but not
// the rest of the press or the double tap that brought it there.
func (s *Shell) handOver() {
	if !s.showing() {
		return
	}
	s.Host.Keyboard.IgnoreHeld()
	kit.IgnoreSecondTap()
	s.view.restack()
	s.view.refocus()
	s.tellSeen()
	s.keepAwake()
	s.updateHistory()
}

func (s *Shell) tellSeen() { s.router.SetSeen(s.foreground && !s.dialogs.IsOpen()) }
