package shell

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/dialogs"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/kit"
)

var (
	firstSize    = fyne.NewSize(640, 720)
	smallestSize = fyne.NewSize(300, 300)
)

// textStep is how much each of the player's text sizes adds.
const textStep = 0.2

// view is the window's content: the screen on show, and what lies over it.
type view struct {
	window  fyne.Window
	options ui.Options
	root    *fyne.Container
	// names is for screen readers, and draws nothing.
	names   *fyne.Container
	resized func()

	screen  ui.Screen
	fade    *kit.Fade
	dialogs *dialogs.Dialogs
	toasts  *dialogs.Toasts
	guard   *kit.TapGuard
}

func newView(window fyne.Window, options ui.Options, resized func()) *view {
	v := &view{window: window, options: options, resized: resized, fade: kit.NewFade(), names: kit.Arranged(func(kit.Box) {})}
	v.root = kit.Arranged(v.arrange)
	v.guard = kit.NewTapGuard(v.root)
	floor := canvas.NewRectangle(color.Transparent)
	floor.SetMinSize(smallestSize)
	window.SetPadded(false)
	window.SetContent(container.NewStack(floor, v.root, v.names))
	window.Resize(firstSize)
	return v
}

// show brings in another screen. The first one appears at once.
func (v *view) show(screen ui.Screen) {
	if v.screen != nil && !v.options.Options().ReduceMotion {
		v.fade.Start()
	}
	v.screen = screen
}

func (v *view) arrange(box kit.Box) {
	if v.screen == nil {
		return
	}
	box.Place(v.screen.Content())
	if v.fade.Size() != v.root.Size() {
		v.resized()
	}
	box.Place(v.fade)
	v.dialogs.Arrange(box)
	if screen, ok := v.screen.(ui.ToastBounder); ok {
		box = screen.ToastRoom()
	}
	v.toasts.Arrange(box)
	kit.ControlsChanged()
	if tab, ok := v.window.(web.Tab); ok {
		tab.SetDialogOpen(v.dialogs.IsOpen())
	}
	if zoomFor(v.root.Size()) != kit.CurrentTheme().Zoom {
		fyne.Do(v.applyTheme) // not in the middle of a layout
	}
}

// restack puts the screen, dialog and toasts that are on show into the window.
func (v *view) restack() {
	if v.screen == nil {
		return
	}
	v.root.Objects = slices.Concat(
		[]fyne.CanvasObject{v.screen.Content(), v.fade}, v.dialogs.Objects(), v.toasts.Objects(), []fyne.CanvasObject{v.guard})
	v.root.Layout.Layout(v.root.Objects, v.root.Size())
	v.window.Canvas().Refresh(v.root)
}

// refocus gives Fyne's focus to the screen's widget, if it has one that may take keys now.
func (v *view) refocus() {
	canvas := v.window.Canvas()
	canvas.Unfocus()
	target, takesKeys := v.screen.(ui.KeyTargeter)
	// On a phone, a focused widget would bring up the soft keyboard.
	if _, hasKeyboard := canvas.(desktop.Canvas); takesKeys && hasKeyboard && !v.dialogs.IsOpen() {
		canvas.Focus(target.KeyTarget())
	}
}

// pixel returns where a position in the view lies, in the window's pixels.
func (v *view) pixel(at fyne.Position) (x, y int) {
	// A phone keeps the content clear of its notch.
	origin, _ := v.window.Canvas().InteractiveArea()
	if tab, ok := v.window.(web.Tab); ok {
		origin = tab.Content().Position()
	}
	return v.window.Canvas().PixelCoordinateForPosition(origin.Add(at))
}

func (v *view) applyTheme() {
	options, theme := v.options.Options(), kit.CurrentTheme()
	theme.Palette, theme.Zoom, theme.TextGrowth = ui.StyleOf(options).Theme, zoomFor(v.root.Size()), textStep*float32(options.TextSize)
	theme.Apply()
}

// zoomFor keeps the proportions of the first window in a larger one. It goes
// in steps, because each change of zoom redraws all text.
func zoomFor(size fyne.Size) float32 {
	const step = 0.25
	zoom := min(size.Width/firstSize.Width, size.Height/firstSize.Height)
	return max(1, float32(math.Floor(float64(zoom)/step)*step))
}
