package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

// Keys presses keys, and lets the game answer each.
func (p *Player) Keys(keys ...input.Key) {
	for _, key := range keys {
		p.Hurry(key)
		p.App.Settle()
	}
}

// Hurry presses keys with no frame between them.
func (p *Player) Hurry(keys ...input.Key) {
	for _, key := range keys {
		press := input.NewPress(key, key)
		p.Host.Keyboard.Down(press)
		p.Host.Keyboard.Up(press)
	}
}

// Resize changes the window's size.
func (p *Player) Resize(width, height float32) {
	p.Window.Resize(fyne.NewSize(width, height))
	p.App.Settle()
}

// Tap taps the topmost item with each label or ID in turn, as a deliberate
// player would: it scrolls to it, and makes no double tap.
func (p *Player) Tap(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.App.Pass(kittest.TapGuardTime(p.Root()))
		p.TapAt(p.PlaceOf(name))
	}
}

// ScrollTo brings the first item with a label or ID into sight, in each menu that has one.
func (p *Player) ScrollTo(name string) {
	for _, menu := range kittest.Find[*kit.Menu](p.Root()) {
		if at := slices.IndexFunc(menu.Object.Items(), isNamed(name)); at >= 0 {
			menu.Object.Focus(menu.Object.Items()[at])
		}
	}
}

func isNamed(name string) func(kit.Item) bool {
	return func(item kit.Item) bool { return item.Label().String() == name || string(item.ID()) == name }
}

// PlaceOf scrolls to the topmost item with a label or ID, and returns where to tap it.
func (p *Player) PlaceOf(name string) fyne.Position {
	p.T.Helper()
	p.ScrollTo(name)
	for _, item := range slices.Backward(kittest.Find[kit.Item](p.Root())) {
		if isNamed(name)(item.Object) {
			return fyne.NewPos(item.Box.X+10, item.Box.Center().Y)
		}
	}
	p.T.Fatalf("there is no %q among %q", name, p.Words())
	return fyne.Position{}
}

// TapAt taps whatever lies at a place, at once.
func (p *Player) TapAt(at fyne.Position) {
	test.TapCanvas(p.Window.Canvas(), at)
	p.App.Settle()
}

// Type answers the prompt on show.
func (p *Player) Type(text string) {
	field := kittest.Find[*kit.Field](p.Root())[0].Object
	field.SetText(text)
	field.OnSubmitted(text)
	p.App.Settle()
}

// Drop drops a file on the window.
func (p *Player) Drop(name, content string) {
	p.Files.OpenStream(name, strings.NewReader(content))
	p.App.Settle()
}
