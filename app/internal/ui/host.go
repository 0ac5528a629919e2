package ui

import (
	"context"
	"log/slog"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// Host is the app's services, as a screen sees them. All but Post belong to the UI thread.
type Host struct {
	Router
	Dialogs
	Toasts
	Files
	Speaker
	// Keyboard takes the keys of a widget that has Fyne's focus.
	Keyboard *input.Keyboard
	Devices  *Devices
	Log      *slog.Logger
	// Post runs a function on the UI thread, unless the window has gone.
	Post func(func())
}

// Router leads from screen to screen. Whatever would close a [LeaveGuard] asks
// it first, and happens only if the player agrees.
type Router interface {
	// Open puts a screen on top of this one, and Back returns from it.
	Open(route.Route)
	Back()
	// Home closes every screen above the main menu. Start does too, and begins
	// a game, asking first if that would replace the saved one.
	Home()
	Start(route.Route)
	// OpenAbove opens a screen on top of base, which it goes back to if it is
	// open, and otherwise opens first.
	OpenAbove(base, to route.Route)
	// Dismiss closes one screen that has no more to show, wherever it lies,
	// and asks nothing.
	Dismiss(Screen)
}

// Dialogs interrupt a screen, one at a time.
type Dialogs interface {
	Ask(Question)
	Prompt(Prompt)
	// Tell shows news that must be acknowledged, after any dialog that is open.
	Tell(title, text msg.Text)
	// Work does something slow away from the UI thread, behind a dialog that
	// shows its progress and can cancel it.
	Work(Work)
	// WhenFree calls show once no dialog is open, so that the result of
	// background work replaces no question.
	WhenFree(show func())
}

// Toasts are short messages that go away by themselves.
type Toasts interface {
	// Toast gives way to the next message.
	Toast(msg.Text)
	// Warn stays for as long as it takes to read.
	Warn(msg.Text)
	// HoldWarnings keeps them out of sight while a game runs, and shows them afterwards.
	HoldWarnings(hold bool)
}

// Files passes files to and from the player, in the platform's own way.
type Files interface {
	SaveFile(name string, data []byte)
	// OpenFile lets the player pick a file, and opens it according to its kind.
	OpenFile(title msg.Text, extensions ...string)
	// Export saves all of the player's data as a file, with what could not be stored.
	Export()
	// Import lets the player pick such a file, and shows what it would add.
	Import()
}

// Speaker plays the game's sounds, and the vibrations that go with them.
type Speaker interface {
	Sound(sounds.Effect)
	// SoundEat plays [sounds.Eat] that many steps up its scale.
	SoundEat(step int)
	// SetMusic holds until the next call, or until another screen comes to the top.
	SetMusic(sounds.Music)
}

// Question interrupts a screen until it is answered or dismissed.
type Question struct {
	Title, Text msg.Text
	// Answers are offered in order, with the focus on the first, which must
	// destroy nothing. Esc dismisses the question without any.
	Answers []Answer
}

// Answer is a button of a [Question]. Do may be nil.
type Answer struct {
	Label msg.Text
	Do    func()
}

// Prompt asks for a line of text.
type Prompt struct {
	Title, Hint msg.Text
	// Text is what the field holds at first.
	Text    string
	Numeric bool
	// Accept takes the text, or returns an error to explain beside it.
	Accept func(text string) error
}

// Work is something that can take long.
type Work struct {
	Title msg.Text
	// Run is called on a goroutine of its own, and may report shares from 0 to
	// 1. What it returns is then called on the UI thread, unless the work was
	// cancelled.
	Run func(ctx context.Context, report func(share float64)) (then func())
	// ReportsCancel makes that call happen all the same, for work that must
	// say what it had already changed.
	ReportsCancel bool
}
