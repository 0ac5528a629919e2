package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/msg"
)

// Field is a line of text to edit, and the one control that takes Fyne's focus.
type Field struct {
	widget.Entry
	// OnCancel is called for Esc and Android's Back.
	OnCancel func()
	// OnReplaced, if set, is told of [Field.Replace].
	OnReplaced func(text string)
	// Numeric asks a phone for its number keys.
	Numeric bool

	// pressed stays false while the Enter that opened the field is repeating.
	pressed bool
	focused bool
}

// NewField returns a field that holds text.
func NewField(text string) *Field {
	_, reportsPresses := fyne.CurrentApp().Driver().(desktop.Driver)
	f := &Field{OnCancel: func() {}, pressed: !reportsPresses}
	f.Wrapping, f.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	f.ExtendBaseWidget(f)
	f.OnChanged = func(string) { f.chooseFont() }
	f.SetText(text)
	return f
}

// Refresh implements [fyne.Widget].
func (f *Field) Refresh() {
	f.chooseFont() // which may have just arrived
	f.Entry.Refresh()
}

// chooseFont gives the theme the font of the script last typed. Fyne's entry
// draws with that font and its own, and can be given no more.
func (f *Field) chooseFont() {
	current := CurrentTheme()
	for _, run := range library.Runs(f.Text, false) {
		if run.Font != nil && run.Font != theme.DefaultTextFont() {
			current.fieldFont = run.Font
		}
	}
	if current != CurrentTheme() {
		current.Apply()
	}
}

// Replace changes the text on the player's behalf, and puts the cursor at its end.
func (f *Field) Replace(text string) {
	f.SetText(text)
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	if f.OnReplaced != nil {
		f.OnReplaced(text)
	}
}

// Controls implements [ControlLister].
func (f *Field) Controls() []ControlInfo {
	label := msg.CommonTextField()
	return []ControlInfo{{ID: ControlID(label.ID()), Label: label, Box: BoxOf(f.Size()), Focused: f.focused}}
}

// FocusGained implements [fyne.Focusable].
func (f *Field) FocusGained() {
	f.focused = true
	f.Entry.FocusGained()
	ControlsChanged()
}

// FocusLost implements [fyne.Focusable].
func (f *Field) FocusLost() {
	f.focused = false
	f.Entry.FocusLost()
	ControlsChanged()
}

// KeyDown implements [desktop.Keyable].
func (f *Field) KeyDown(event *fyne.KeyEvent) {
	f.pressed = true
	f.Entry.KeyDown(event)
}

// TypedKey implements [fyne.Focusable].
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyEscape, event.Name == mobile.KeyBack:
		f.OnCancel()
	case f.pressed:
		f.Entry.TypedKey(event)
	}
}

// Keyboard implements [mobile.Keyboardable].
func (f *Field) Keyboard() mobile.KeyboardType { return keyboardOn(runtime.GOOS, f.Numeric) }

func keyboardOn(goos string, numeric bool) mobile.KeyboardType {
	switch {
	case numeric:
		return mobile.NumberKeyboard
	case goos == "ios":
		// Fyne takes the single-line keyboard's Done to mean only "hide", but
		// passes on this one's Return, which submits.
		return mobile.DefaultKeyboard
	default:
		return mobile.SingleLineKeyboard
	}
}
