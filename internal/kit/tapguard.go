package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

const (
	// DoubleTapTime is the longest wait between the two taps of a double tap or click.
	DoubleTapTime = 400 * time.Millisecond
	// doubleTapReach is how far the second tap may land from the first, before zoom.
	doubleTapReach = 32
)

// TapGuard takes the second tap of a double tap, so that it cannot reach
// whatever the first has put under the finger. It draws nothing, covers only
// the place of the first tap, and never holds up a key. A window has one,
// above all else.
type TapGuard struct {
	Scrim
	root     fyne.CanvasObject
	tappedAt time.Time
	// raised is set if the latest tap's twin is to be ignored.
	raised bool
	// touchedAt is when a finger that is still down came down on the guard.
	touchedAt time.Time
}

var tapGuard *TapGuard

// NewTapGuard returns the guard that [NoteTap] and [IgnoreSecondTap] work from
// now on. It must become the last object of root.
func NewTapGuard(root fyne.CanvasObject) *TapGuard {
	tapGuard = &TapGuard{root: root}
	tapGuard.ExtendBaseWidget(tapGuard)
	return tapGuard
}

// OnTap is called for every tap on a control.
var OnTap = func() {}

// NoteTap must be called first by any widget whose taps can change what is on show.
func NoteTap(event *fyne.PointEvent) {
	OnTap()
	if g := tapGuard; g != nil {
		g.tappedAt, g.raised = time.Now(), false
		at := event.AbsolutePosition.Subtract(originOf(g.root))
		Box{X: at.X, Y: at.Y}.Centered(2*Dp(doubleTapReach), 2*Dp(doubleTapReach)).Place(g)
	}
}

// IgnoreSecondTap guards the place of a tap that has just been made, if there was one.
func IgnoreSecondTap() {
	if tapGuard != nil {
		tapGuard.raised = true
	}
}

// originOf returns where the events of the window's content have their zero.
func originOf(root fyne.CanvasObject) fyne.Position {
	driver := fyne.CurrentApp().Driver()
	origin := driver.AbsolutePositionForObject(root)
	// Events count a phone's notch, which the driver's answer leaves out.
	if canvas := driver.CanvasForObject(root); canvas != nil {
		inset, _ := canvas.InteractiveArea()
		origin = origin.Add(inset)
	}
	return origin
}

// Remaining returns how much longer the guard takes new taps.
func (g *TapGuard) Remaining() time.Duration {
	if !g.raised {
		return 0
	}
	return max(time.Until(g.tappedAt.Add(DoubleTapTime)), 0)
}

// Visible implements [fyne.CanvasObject]. It goes by the clock, so the guard's
// end needs no timer and no repaint.
func (g *TapGuard) Visible() bool {
	return g.Remaining() > 0 || time.Since(g.touchedAt) < DoubleTapTime
}

// TouchDown keeps the guard up for the finger's release, since the touch driver
// gives a tap to whatever lies under the finger then.
func (g *TapGuard) TouchDown(*mobile.TouchEvent) { g.touchedAt = time.Now() }

// TouchUp implements [mobile.Touchable].
func (g *TapGuard) TouchUp(*mobile.TouchEvent) { g.touchedAt = time.Time{} }

// CreateRenderer implements [fyne.Widget].
func (g *TapGuard) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Widget: g, Arrange: func(fyne.Size) {}}
}
