// Package web supplies what Fyne's browser driver lacks: keys by position,
// touches, text entry, files, full screen, Back and the page's life cycle. On other
// platforms it changes nothing.
package web

import (
	"io"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
)

// Tab is a window that is a page in a browser. It belongs to the UI thread.
type Tab interface {
	fyne.Window
	// Download hands data to the browser as a file.
	Download(name string, data []byte)
	// Pick asks the player for a file, which goes to [Game.Open].
	Pick(extensions []string)
	// SetDialogOpen is called whenever a dialog may have opened, moved or
	// closed. The browser's own input is laid over the dialog's text field.
	SetDialogOpen(open bool)
	// SetDepth says how many times Back can be used before it leaves the site.
	SetDepth(depth int)
	// SetRoom makes a reload lead to the room of a link, or with "" to the main menu.
	SetRoom(link string)
}

// Game is what a page reports to. Every call is on the UI thread.
type Game struct {
	Keyboard *input.Keyboard
	// SetForeground says whether the page is both visible and in focus.
	SetForeground func(bool)
	// LeftFullScreen is called when the browser ends full screen, or refuses it.
	LeftFullScreen func(refused bool)
	// Back is called for the browser's Back, while the depth is above zero.
	Back func()
	// WouldLoseWork reports whether closing the page should ask first. The
	// browser needs its answer at once, so it is called while the UI thread is idle.
	WouldLoseWork func() bool
	// Open takes a file that was picked or dropped.
	Open func(name string, content io.Reader)
	// Paste takes text that was pasted outside a text field.
	Paste func(text string)
}
