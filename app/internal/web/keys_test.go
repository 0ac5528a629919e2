package web

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
)

func TestKeysHaveAPositionAndAName(t *testing.T) {
	for _, c := range []struct {
		code, key      string
		position, name input.Key
	}{
		{"KeyW", "w", "W", "W"},
		{"KeyW", "W", "W", "W"},
		{"KeyW", "z", "W", "Z"},
		{"KeyP", "з", "P", "P"},
		{"Semicolon", "m", ";", "M"},
		{"BracketLeft", "Dead", "[", "["},
		{"Digit6", "-", "6", "6"},
		{"Numpad8", "8", "Up", "8"},
		{"Numpad4", "ArrowLeft", "Left", "4"},
		{"Numpad2", "ArrowDown", "Down", "2"},
		{"Numpad6", "6", "Right", "6"},
		{"Numpad5", "5", "5", "5"},
		{"Equal", "+", "=", "+"},
		{"Space", " ", "Space", "Space"},
		{"NumpadEnter", "Enter", "KP_Enter", "KP_Enter"},
		{"", "ArrowUp", "Up", "Up"},
		{"", "p", "P", "P"},
		{"F5", "F5", "", ""},
		{"", "Unidentified", "", ""},
	} {
		press, named := pressOf(c.code, c.key)
		if want := (input.Press{Position: c.position, Name: c.name}); press != want || named != (c.name != "") {
			t.Errorf("%q typing %q is %+v, %t; want %+v", c.code, c.key, press, named, want)
		}
	}
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	const control, shift = fyne.KeyModifierShortcutDefault, fyne.KeyModifierShift
	for press, want := range map[input.Press]bool{
		{Name: "R"}:                                    false,
		{Name: "Up", Modifiers: shift}:                 false,
		{Name: "Z", Modifiers: control | shift}:        false,
		{Name: "R", Modifiers: control}:                true,
		{Name: "Left", Modifiers: fyne.KeyModifierAlt}: true,
	} {
		if got := isBrowserShortcut(press); got != want {
			t.Errorf("%+v is the browser's: %t, want %t", press, got, want)
		}
	}
}
