// Package ui is what all screens share: how they meet the app, the frame of a
// page, and the words for things.
package ui

import (
	"log/slog"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/sounds"
)

// Screen fills the window. It may also be any of the interfaces below.
type Screen interface {
	Content() fyne.CanvasObject
	// Key reports whether the screen used a command. The app takes the rest.
	Key(input.Command) bool
}

// Updater shows stored data. Update is called whenever the screen comes into
// view, and when the data changes while it is in view.
type Updater interface{ Update() }

// VisibilityListener cares whether the player can see it: whether it is the top screen
// of a window that is in front.
type VisibilityListener interface{ SetSeen(seen bool) }

// Closer has something to stop or save when it goes for good.
type Closer interface{ Close() }

// Releaser holds large pictures, which it frees after it has been closed.
type Releaser interface{ Release() }

// ToastBounder has controls at the foot of the window. ToastRoom is the part of it
// that a toast may cover.
type ToastBounder interface{ ToastRoom() kit.Box }

// Host is the app, as a screen sees it. It belongs to the UI thread.
type Host interface {
	// Open puts a screen on top of this one, and Back returns from it.
	Open(route.Route)
	Back()
	// Home closes every screen above the main menu. Start does too, and begins
	// a game, asking first if that would replace the saved one.
	Start(route.Route)
	Home()

	Sound(sounds.Effect)
	// Toast shows a short message that goes away by itself.
	Toast(message string)
	Ask(Question)
	Prompt(Prompt)

	// SaveFile hands data to the player as a file, in the platform's own way.
	SaveFile(name string, data []byte)
	// OpenFile lets the player pick a file, and opens it according to its kind.
	OpenFile(title string, extensions ...string)

	// Keyboard takes the keys of a widget that has Fyne's focus.
	Keyboard() *input.Keyboard
	Log() *slog.Logger
	// Post runs a function on the UI thread, unless the window has gone. Any
	// goroutine may call it.
	Post(func())
}

// Question interrupts a screen until it is answered or dismissed.
type Question struct {
	Title, Text string
	// Answers are offered in order, with the focus on the first. Esc dismisses
	// the question without any.
	Answers []Answer
}

// Answer is a button of a [Question]. Do may be nil.
type Answer struct {
	Label string
	Do    func()
}

// Prompt asks for a line of text.
type Prompt struct {
	Title, Hint, Text string
	Numeric           bool
	// Accept takes the text, or returns an error to show beside it.
	Accept func(text string) error
}

// HasTouch reports whether hints should speak of fingers instead of keys.
func HasTouch() bool { return fyne.CurrentDevice().IsMobile() }
