// Package kit holds the parts that screens are built from: text, buttons,
// menus and layouts in the game's own look. All of it belongs to the UI thread.
//
// Menus keep their own focus instead of using Fyne's, which arrow keys do not
// move and which opens the soft keyboard on a phone.
package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/snake/snake/internal/paint"
)

// Theme styles the kit and Fyne's own widgets alike.
type Theme struct {
	Palette *paint.Theme
	// Zoom enlarges everything in a large window.
	Zoom float32
	// TextGrowth enlarges text alone, by a share of its size.
	TextGrowth float32
	// fieldFont is for what has been typed into a [Field], if the usual font cannot draw it.
	fieldFont fyne.Resource
}

var _ fyne.Theme = Theme{}

// CurrentTheme returns the theme in use.
func CurrentTheme() Theme {
	if current, ok := fyne.CurrentApp().Settings().Theme().(*Theme); ok {
		return *current
	}
	return Theme{Palette: paint.Themes()[0], Zoom: 1}
}

// Apply makes t the theme in use.
func (t Theme) Apply() {
	app := fyne.CurrentApp()
	current, ok := app.Settings().Theme().(*Theme)
	windows := app.Driver().AllWindows()
	switch {
	case ok && *current == t:
	case ok && slices.ContainsFunc(windows, fyne.Window.FullScreen):
		// Told of a new theme now, Fyne would forget the size that the window is to go back to.
		*current = t
		for _, window := range windows {
			window.Content().Refresh()
		}
	default:
		app.Settings().SetTheme(&t)
	}
}

// Colors returns the palette in use.
func Colors() *paint.Theme { return CurrentTheme().Palette }

// Dp converts a length as designed to the canvas's units.
func Dp(length float32) float32 { return length * CurrentTheme().Zoom }

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := t.Palette
	switch name {
	case theme.ColorNameBackground, theme.ColorNameInputBackground:
		return p.Background
	case theme.ColorNameButton, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return p.Panel
	case theme.ColorNameForeground:
		return p.Text
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled, theme.ColorNameInputBorder:
		return p.Muted
	case theme.ColorNamePrimary:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameSelection, theme.ColorNameFocus, theme.ColorNameHover:
		return paint.Faded(p.Accent, 0.3)
	case theme.ColorNameScrollBar:
		return paint.Faded(p.Muted, 0.6)
	case theme.ColorNameShadow, theme.ColorNameScrollBarBackground:
		return color.Transparent
	default:
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
}

// Size implements [fyne.Theme].
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 17 * t.Zoom * (1 + t.TextGrowth)
	case theme.SizeNameInnerPadding:
		return 12 * t.Zoom
	case theme.SizeNameInputRadius:
		return cornerRadius * t.Zoom
	case theme.SizeNameScrollBar:
		return 6 * t.Zoom
	default:
		return theme.DefaultTheme().Size(name) * t.Zoom
	}
}

// Font implements [fyne.Theme].
func (t Theme) Font(style fyne.TextStyle) fyne.Resource {
	if t.fieldFont != nil {
		return t.fieldFont
	}
	return theme.DefaultTheme().Font(style)
}

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Tone is a color's role, which each theme fills in its own way.
type Tone uint8

// The tones of text.
const (
	Plain Tone = iota
	Muted
	Gold
	Danger
	Accent
	OnAccent
)

// Color returns the tone in the theme in use.
func (t Tone) Color() color.NRGBA {
	p := Colors()
	return [...]color.NRGBA{Plain: p.Text, Muted: p.Muted, Gold: p.Gold, Danger: p.Danger, Accent: p.Accent, OnAccent: p.OnAccent}[t]
}
