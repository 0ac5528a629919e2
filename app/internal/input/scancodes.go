package input

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// positions maps scan codes to the keys of a US keyboard.
type positions map[int]Key

var keyRows = [...]string{"1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"}

// wayland is a system of its own for [positionsOn].
const wayland = "wayland"

// windowSystem returns [wayland] if Fyne has chosen it, and otherwise GOOS.
func windowSystem() string {
	system := runtime.GOOS
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if native, ok := window.(driver.NativeWindow); ok {
			native.RunNative(func(context any) {
				if _, ok := context.(driver.WaylandWindowContext); ok {
					system = wayland
				}
			})
		}
	}
	return system
}

// positionsOn returns the table of a desktop system, or none for the others,
// which report no scan codes.
func positionsOn(system string) positions {
	switch system {
	case "windows", wayland:
		return pcPositions(0)
	case "darwin":
		return macPositions()
	case "linux", "freebsd", "netbsd", "openbsd":
		return pcPositions(8) // X11 adds 8 to the PC's codes
	default:
		return nil
	}
}

func pcPositions(offset int) positions {
	table := positions{}
	for r, first := range [...]int{2, 16, 30, 44} {
		for i, letter := range keyRows[r] {
			table[offset+first+i] = Key(letter)
		}
	}
	table.addKeypad(offset+72, offset+75, offset+80, offset+77)
	return table
}

func macPositions() positions {
	table := positions{}
	// Each character stands at its virtual key code. Spaces are other keys.
	for code, letter := range strings.Split("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K; ,/NM.", "") {
		if letter != " " {
			table[code] = Key(letter)
		}
	}
	table.addKeypad(91, 86, 84, 88)
	return table
}

// addKeypad makes the keypad's 8, 4, 2 and 6 the arrows that they show, with or without Num Lock.
func (p positions) addKeypad(up, left, down, right int) {
	p[up], p[left], p[down], p[right] = upKey, leftKey, downKey, rightKey
}
