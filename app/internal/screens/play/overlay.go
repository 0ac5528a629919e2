package play

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
)

// guardTime is how long the last frantic keys and touches of a game are ignored.
const guardTime = 500 * time.Millisecond

// overlay is the one card above the board: a menu, or a banner that lets
// swipes through.
type overlay struct {
	layer *fyne.Container
	card  *kit.Panel
	// width is the card's, before zoom.
	width float32
	menu  *kit.Menu
	mute  *kit.Button
	// guard covers the screen just after a game ends.
	guard *kit.Scrim
}

func (s *stage) showCard(content fyne.CanvasObject, width float32) {
	s.card, s.width = kit.NewPanel(content), width
	s.menu, _ = content.(*kit.Menu)
	s.layer.Objects, s.guard = []fyne.CanvasObject{s.card}, nil
	s.rearrange()
	s.layer.Refresh()
}

func (s *stage) showMenu(content ...fyne.CanvasObject) {
	s.host.Keyboard.IgnoreHeld()
	s.showCard(ui.NewMenu(s.host, content...), kit.PanelWidth)
}

// setMenu changes the content of the menu on show.
func (s *stage) setMenu(content ...fyne.CanvasObject) {
	s.menu.Set(content...)
	s.rearrange()
}

func (s *stage) showBanner(title, note string) {
	s.showCard(kit.Lines(kit.NewParagraph(kit.Figure, msg.TODO(title)), ui.Note(msg.TODO(note))), 264)
}

// countIn shows the count while there is one, and clears the overlay for play.
func (s *stage) countIn(was match.Frame) {
	switch {
	case s.frame.Phase == match.Counting && (was.Phase != match.Counting || was.Count != s.frame.Count):
		font := kit.Font{Size: 40, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}
		if s.compact() {
			font.Size = 24
		}
		s.showCard(kit.NewLine(font, msg.TODO(strconv.Itoa(s.frame.Count))), font.Size*1.4+18)
	case s.entered(match.Running, was):
		s.dismiss()
	}
}

func (s *stage) dismiss() {
	if s.card != nil {
		s.overlay = overlay{layer: s.layer}
		s.layer.RemoveAll()
		s.rearrange()
		s.layer.Refresh()
	}
}

// raiseGuard keeps touches, Space and steering from the menu for a moment.
func (s *stage) raiseGuard() {
	guard := kit.NewScrim(0)
	guard.Resize(s.layer.Size())
	s.guard = guard
	s.layer.Add(guard)
	time.AfterFunc(guardTime, func() {
		s.host.Post(func() {
			if s.guard == guard {
				s.guard = nil
				s.layer.Remove(guard)
				kit.ControlsChanged()
				s.host.Keyboard.IgnoreHeld()
			}
		})
	})
}

// menuKey gives a command to the menu on show, and reports whether it was used.
func (s *stage) menuKey(command input.Command) bool {
	if s.guard != nil && (command.Verb == input.ChooseOrPause || command.Direction != engine.Straight) {
		return true
	}
	return s.menu != nil && ui.MenuCommand(s.menu, command)
}

// compact reports whether menus should save height.
func (s *stage) compact() bool { return s.content.Size().Height < kit.Dp(600) }
