package shell

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/storage"
)

func (s *shell) newWindow() fyne.Window {
	return web.Adopt(s.config.App.NewWindow("Snake"), web.Game{
		Keyboard: s.keyboard, SetForeground: s.setForeground, LeftFullScreen: s.leftFullScreen, Open: s.openStream,
	})
}

// deferJoining returns the screen to start at. A page has one thread, and on a
// slow phone its first picture takes longer than a connection may stay silent.
func (s *shell) deferJoining(first route.Route) route.Route {
	_, inBrowser := s.window.(web.Tab)
	if _, joining := first.(route.Lobby); !inBrowser || !joining {
		return first
	}
	go s.Post(func() { s.Open(first) }) // from the UI thread, it would run at once
	return route.Menu
}

// leftFullScreen also pauses the game, because the browser keeps the Esc that
// the player pressed.
func (s *shell) leftFullScreen(refused bool) {
	ui.Change(s.data, func(o *storage.Options) { o.FullScreen = false })
	if refused {
		s.Toast("This browser has no full screen.")
		return
	}
	tellSeen(s.top(), false)
	s.tellSeen()
}

// offerEditor lets a browser lay its own text input over a prompt.
func (s *shell) offerEditor() {
	switch tab, ok := s.window.(web.Tab); {
	case !ok:
	case s.modal == nil:
		tab.Prompting(nil)
	default:
		tab.Prompting(s.modal.card)
	}
}
