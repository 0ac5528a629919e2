package web

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/input"
)

// positions names the values of KeyboardEvent.code that are not letters or
// digits. The function keys that are missing stay the browser's.
var positions = map[string]fyne.KeyName{
	"ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown, "ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight,
	"Enter": fyne.KeyReturn, "NumpadEnter": fyne.KeyEnter, "Space": fyne.KeySpace, "Escape": fyne.KeyEscape,
	"Tab": fyne.KeyTab, "Backspace": fyne.KeyBackspace, "Insert": fyne.KeyInsert, "Delete": fyne.KeyDelete,
	"Home": fyne.KeyHome, "End": fyne.KeyEnd, "PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown,
	"ShiftLeft": desktop.KeyShiftLeft, "ShiftRight": desktop.KeyShiftRight, "F11": fyne.KeyF11,
	"BracketLeft": fyne.KeyLeftBracket, "BracketRight": fyne.KeyRightBracket, "Backslash": fyne.KeyBackslash,
	"Semicolon": fyne.KeySemicolon, "Quote": fyne.KeyApostrophe, "Backquote": fyne.KeyBackTick,
	"Comma": fyne.KeyComma, "Period": fyne.KeyPeriod, "Slash": fyne.KeySlash,
	"Minus": fyne.KeyMinus, "Equal": fyne.KeyEqual,
	"NumpadAdd": fyne.KeyPlus, "NumpadSubtract": fyne.KeyMinus, "NumpadMultiply": fyne.KeyAsterisk,
	"NumpadDivide": fyne.KeySlash, "NumpadDecimal": fyne.KeyPeriod,
}

// keypadArrows steer with or without Num Lock. They keep their digits as names, as on the desktop.
var keypadArrows = map[string]fyne.KeyName{
	"Numpad8": fyne.KeyUp, "Numpad4": fyne.KeyLeft, "Numpad2": fyne.KeyDown, "Numpad6": fyne.KeyRight,
}

// namedCharacters are those that name a key on the desktop too.
const namedCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ[]\\;'`,./-=+*"

// pressOf reads a KeyboardEvent's code and key. It reports false for a key
// that the game has no name for.
func pressOf(code, key string) (input.Press, bool) {
	// Remotes and on-screen keyboards give no code, and call an arrow by its key.
	code = cmp.Or(code, key)
	position, name := input.Key(positions[code]), input.Key("")
	for _, prefix := range []string{"Key", "Digit", "Numpad"} {
		if rest, ok := strings.CutPrefix(code, prefix); ok && len(rest) == 1 {
			position = input.Key(rest)
		}
	}
	// AZERTY has symbols on its digits, which are still called by their numbers.
	if upper := strings.ToUpper(key); len(key) == 1 && strings.Contains(namedCharacters, upper) && !strings.HasPrefix(code, "Digit") {
		name = input.Key(upper)
	}
	press := input.NewPress(position, name)
	if arrow, ok := keypadArrows[code]; ok {
		press.Position = input.Key(arrow)
	}
	return press, press.Name != ""
}

// isBrowserShortcut reports whether the browser keeps a key. It keeps every
// shortcut except undo, redo and save.
func isBrowserShortcut(press input.Press) bool {
	switch press.Modifiers &^ fyne.KeyModifierShift {
	case 0:
		return false
	case fyne.KeyModifierShortcutDefault:
		return press.Name != "Z" && press.Name != "Y" && press.Name != "S"
	default:
		return true
	}
}
