package shell

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
)

// listenToPaste leaves a browser out, since its page reports the text itself.
func (s *Shell) listenToPaste() {
	if !fyne.CurrentDevice().IsBrowser() {
		s.Window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { s.Paste(s.config.App.Clipboard().Content()) })
	}
}

// Paste takes text that was pasted outside any field. Where games are chosen, it is a challenge.
func (s *Shell) Paste(text string) {
	if !s.showing() || s.dialogs.IsOpen() {
		return
	}
	if screen, ok := s.router.Top().(ui.Paster); ok {
		screen.Paste(text)
	} else if name := s.router.Route().Name(); name == route.Menu.Name() || name == (route.Multiplayer{}).Name() {
		share.Paste(s.Host, text)
	}
}

// openLinkedChallenge is for a browser, where a bad link leaves the player on
// the main menu with the cause. Elsewhere a bad code ends the program.
func (s *Shell) openLinkedChallenge() {
	if text := s.config.Request.Challenge; text != "" && fyne.CurrentDevice().IsBrowser() {
		share.Paste(s.Host, text)
	}
}
