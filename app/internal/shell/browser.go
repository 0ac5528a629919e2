package shell

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func (s *Shell) newWindow() fyne.Window {
	return web.Adopt(s.config.App.NewWindow(msg.ShellTitle().String()), web.Game{
		Keyboard: s.Host.Keyboard, SetForeground: s.SetForeground, LeftFullScreen: s.leftFullScreen, Open: s.Files.OpenStream,
		Paste:         s.Paste,
		Back:          func() { s.Handle(input.Command{Verb: input.SystemBack}) },
		WouldLoseWork: func() bool { return s.showing() && (s.router.WouldLose() || s.Profile.AnyWriteFailed()) },
	})
}

// updateHistory gives the browser's Back one use for each screen above the
// main menu, or one for a dialog on the main menu itself.
func (s *Shell) updateHistory() {
	if tab, ok := s.Window.(web.Tab); ok {
		depth := s.router.Depth() - 1
		if s.dialogs.IsOpen() {
			depth = max(depth, 1)
		}
		tab.SetDepth(depth)
	}
}

// warnOfErasure speaks once, on the main menu, when there is first a score to lose.
func (s *Shell) warnOfErasure() {
	if s.erasureUntold && s.router.Depth() == 1 && web.ErasesData() && s.Profile.Stats().Games > 0 {
		s.erasureUntold = false
		s.Host.Tell(msg.ShellDataTitle(), msg.DeviceStorageErased())
	}
}

// deferJoining returns the screen to start at. A page has one thread, and on a
// slow phone its first picture takes longer than a connection may stay silent.
func (s *Shell) deferJoining(first route.Route) route.Route {
	_, inBrowser := s.Window.(web.Tab)
	if _, joining := first.(route.Lobby); !inBrowser || !joining {
		return first
	}
	go s.thread.Post(func() { s.router.Open(first) }) // from the UI thread, it would run at once
	return route.Menu
}

// leftFullScreen also pauses the game, because the browser keeps the Esc that
// the player pressed.
func (s *Shell) leftFullScreen(refused bool) {
	ui.Change(s.Profile, func(o *storage.Options) { o.FullScreen = false })
	if refused {
		s.Host.Toast(msg.ShellNoFullScreen())
		return
	}
	s.router.SetSeen(false)
	s.tellSeen()
}
