// Package ui is what all screens share: how they meet the app, and the frame of a page.
package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
)

// Screen fills the window. It may also be any of the interfaces below.
type Screen interface {
	Content() fyne.CanvasObject
	// Handle reports whether the screen used a command. The app takes the rest.
	Handle(input.Command) bool
}

// KeyListener needs keys themselves, not only what they mean. It is asked
// before [Screen.Handle], and reports whether it used the key.
type KeyListener interface {
	Key(input.Press, input.Command) bool
}

// Paster takes text that is pasted outside any field.
type Paster interface{ Paste(text string) }

// KeyTargeter has a widget that should hold Fyne's focus.
type KeyTargeter interface{ KeyTarget() fyne.Focusable }

// Updater shows stored data. Update is called whenever the screen comes into
// view, and when the data or the hour changes while it is in view.
type Updater interface{ Update() }

// VisibilityListener cares whether the player can see it: whether it is the top
// screen, with no dialog over it, of a window that is in front.
type VisibilityListener interface{ SetSeen(seen bool) }

// CoverListener has something to stop when another screen opens on top of it.
type CoverListener interface{ Covered() }

// LeaveGuard can hold something that closing it would lose. It is asked
// whichever way the player leaves, and also when other screens lie over it.
type LeaveGuard interface {
	// AskBeforeLeaving reports whether anything would be lost now, and what to
	// ask then. An answer that agrees calls leave.
	AskBeforeLeaving(leave func()) (Question, bool)
}

// Closer has something to stop or save when it goes for good.
type Closer interface{ Close() }

// Releaser holds large pictures, which it frees after it has been closed.
type Releaser interface{ Release() }

// ToastBounder has parts that a toast must not cover. ToastRoom is the rest.
type ToastBounder interface{ ToastRoom() kit.Box }

// HasTouch reports whether this is a phone or a tablet. Hints go by [Devices] instead.
func HasTouch() bool { return fyne.CurrentDevice().IsMobile() }
