package kit

import (
	"testing"

	"fyne.io/fyne/v2/driver/mobile"
)

func TestEachPhoneGetsAKeyboardWhoseReturnSubmits(t *testing.T) {
	for goos, want := range map[string]mobile.KeyboardType{"ios": mobile.DefaultKeyboard, "android": mobile.SingleLineKeyboard} {
		if got := keyboardOn(goos, false); got != want {
			t.Errorf("text on %s gets keyboard %v, want %v", goos, got, want)
		}
		if got := keyboardOn(goos, true); got != mobile.NumberKeyboard {
			t.Errorf("a number on %s gets keyboard %v", goos, got)
		}
	}
}
