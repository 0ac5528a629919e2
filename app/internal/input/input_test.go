package input

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
)

func event(name fyne.KeyName, code int) *fyne.KeyEvent {
	return &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: code}}
}

func desktopKeyboard(goos string) (*Keyboard, *[]Press) {
	presses := new([]Press)
	k := NewKeyboard(func(p Press) { *presses = append(*presses, p) })
	k.reportsHolds, k.positions = true, positionsOn(goos)
	return k, presses
}

func TestTheSamePositionsSteerOnEveryLayoutAndSystem(t *testing.T) {
	want := []engine.Direction{engine.Up, engine.Left, engine.Down, engine.Right}
	for goos, codes := range map[string][]int{"linux": {25, 38, 39, 40}, "windows": {17, 30, 31, 32}, "darwin": {13, 0, 1, 2}} {
		for layout, names := range map[string][]fyne.KeyName{
			"QWERTY": {"W", "A", "S", "D"}, "AZERTY": {"Z", "Q", "S", "D"}, "Dvorak": {",", "A", "O", "E"}, "Russian": {"", "", "", ""},
		} {
			k, presses := desktopKeyboard(goos)
			for i := range codes {
				k.KeyDown(event(names[i], codes[i]))
				if got := (Bindings{}).Interpret((*presses)[i]); got.Heading() != want[i] || got.Verb != NoVerb {
					t.Errorf("%s on %s: key %d means %+v", layout, goos, i, got)
				}
			}
		}
	}
}

func TestTheMacTableHoldsEveryKeyOfThePCs(t *testing.T) {
	mac := positionsOn("darwin")
	for code, key := range map[int]Key{34: "I", 38: "J", 40: "K", 37: "L", 17: "T", 3: "F", 5: "G", 4: "H", 35: "P", 46: "M"} {
		if mac[code] != key {
			t.Errorf("code %d is %q, want %q", code, mac[code], key)
		}
	}
	if len(mac) != len(positionsOn("windows")) {
		t.Errorf("the Mac has %d keys and the PC %d", len(mac), len(positionsOn("windows")))
	}
}

func TestShortcutsFollowTheLetterOrElseThePosition(t *testing.T) {
	for name, tc := range map[string]struct {
		press Press
		want  Verb
	}{
		"M on AZERTY":            {NewPress(";", "M"), Mute},
		"the comma at M's place": {NewPress("M", ","), NoVerb},
		"P's place on Russian":   {NewPress("P", ""), Pause},
		"R on Dvorak":            {NewPress("O", "R"), Restart},
		"a repeating Enter":      {Press{Position: enterKey, Name: enterKey, Repeat: true}, NoVerb},
	} {
		if got := (Bindings{}).Interpret(tc.press).Verb; got != tc.want {
			t.Errorf("%s: verb = %d, want %d", name, got, tc.want)
		}
	}
}

func TestAHeldKeyRepeatsUnlessItIsIgnored(t *testing.T) {
	k, presses := desktopKeyboard("linux")
	key := event(fyne.KeyDown, 116)
	k.KeyDown(key)
	k.TypedKey(key) // the echo
	k.TypedKey(key)
	k.IgnoreHeld()
	k.TypedKey(key)
	k.KeyUp(key)
	k.KeyDown(key)
	var repeats []bool
	for _, press := range *presses {
		repeats = append(repeats, press.Repeat)
	}
	if !slices.Equal(repeats, []bool{false, true, false}) {
		t.Errorf("repeats = %v", repeats)
	}
}

func TestRebinding(t *testing.T) {
	upKey2, pause, leave := Steering(1)[0], Shortcuts()[0], Shortcuts()[3]
	for _, tc := range []struct {
		action Action
		press  Press
		fault  string
	}{
		{upKey2, NewPress("E", "E"), ""},
		{upKey2, NewPress("W", "Z"), ""},
		{leave, NewPress("Q", "Q"), ""},
		{upKey2, NewPress("I", "I"), "I is already player 3’s key for Up"},
		{upKey2, NewPress(upKey, ""), "Up is already player 1’s key for Up"},
		{upKey2, NewPress("P", "P"), "P is already the key for Pause"},
		{pause, NewPress("A", "Q"), "Q is already player 2’s key for Left"},
		{pause, NewPress(";", "M"), "M is already the key for Mute"},
		{pause, NewPress(spaceKey, ""), "Space is needed in the menus"},
		{pause, NewPress("", ""), "no name"},
	} {
		bindings, err := Bindings{}.With(tc.action, tc.press)
		if tc.fault != "" {
			if err == nil || !strings.Contains(err.Error(), tc.fault) {
				t.Errorf("%s to %v: error = %v, want %q", tc.action.ID, tc.press, err, tc.fault)
			}
			continue
		}
		if got := bindings.Interpret(tc.press); err != nil || got.Direction != tc.action.direction || got.Verb != tc.action.verb {
			t.Errorf("%s to %v: means %+v, error %v", tc.action.ID, tc.press, got, err)
		}
	}
}

func TestStoredBindingsCannotLockThePlayerOut(t *testing.T) {
	hostile := Bindings{"up1": "X", "down2": enterKey, "left3": downKey, "mute": escapeKey, "from the future": "Z"}
	for key, want := range map[Key]Command{
		upKey: {Direction: engine.Up}, downKey: {Direction: engine.Down}, enterKey: {Verb: Choose}, escapeKey: {Verb: Leave},
	} {
		if got := hostile.Interpret(NewPress(key, key)); got != want {
			t.Errorf("%s means %+v", key, got)
		}
	}
}

func TestTheKeypadsArrowsSteerOnEverySystem(t *testing.T) {
	want := []engine.Direction{engine.Up, engine.Left, engine.Down, engine.Right}
	for goos, codes := range map[string][]int{"linux": {80, 83, 88, 85}, "windows": {72, 75, 80, 77}, "darwin": {91, 86, 84, 88}} {
		k, presses := desktopKeyboard(goos)
		for i, name := range []fyne.KeyName{"8", "4", "2", "6"} {
			k.KeyDown(event(name, codes[i]))
			if got := (Bindings{}).Interpret((*presses)[i]); got != (Command{Direction: want[i]}) {
				t.Errorf("on %s, the keypad's %s means %+v", goos, name, got)
			}
		}
	}
}

func TestWaylandsCodesLackTheOffsetOfX11s(t *testing.T) {
	for code, want := range map[int]Key{17: "W", 30: "A", 31: "S", 32: "D", 72: upKey} {
		if got, onX11 := positionsOn(wayland)[code], positionsOn("linux")[code+8]; got != want || onX11 != want {
			t.Errorf("code %d is %q on Wayland, and 8 more is %q on X11; want %q", code, got, onX11, want)
		}
	}
}
