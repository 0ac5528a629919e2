// Package widgets holds the Fyne widgets of a game in play. They draw what
// they are given and report gestures, and know nothing of storage, sound or
// the network. They belong to the UI thread.
//
// They are made for this game's screens, and take its internal types: this is
// not a library.
package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	// idleTime is how long a waiting snake goes on blinking.
	idleTime = 10 * time.Second
	// stepGrace is how late a step may be before play counts as having stopped.
	stepGrace = 200 * time.Millisecond
)

// Board draws a game, and takes keys and swipes. It should cover the whole
// screen, so that a swipe can begin anywhere; the game itself goes where
// [Board.SetArea] says.
type Board struct {
	widget.BaseWidget
	// Keys, if set, is given the keys while the board has the focus.
	Keys Keys
	// OnSwipe, if set, is called as soon as a drag has gone far enough one way.
	OnSwipe func(engine.Direction)
	// OnView, if set, is called whenever the game is laid out in a new way.
	OnView func(View)
	// BeforeFrame, if set, is called first in each frame while the snakes move.
	// A scene that it shows is drawn in that frame.
	BeforeFrame func()

	swipe swipe
	style paint.Style
	area  kit.Box
	// followed is the snake that the view follows where cells would be small, or nobody.
	followed int

	scene paint.Scene
	since time.Time
	span  time.Duration

	viewport viewport
	reported View
	minimap  *Minimap
	pointer  *foodPointer
	marks    markLayer
	slides   []slide

	ticker kit.FrameTicker
	// created is the zero of the painter's clock.
	created, idleUntil, shookAt time.Time
}

// NewBoard returns an empty board.
func NewBoard(style paint.Style) *Board {
	b := &Board{style: style, followed: nobody, created: time.Now(), viewport: newViewport(), pointer: newFoodPointer()}
	b.marks.container = container.NewWithoutLayout()
	b.minimap = newMinimap(&b.viewport)
	b.ticker.Tick = b.tick
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements [fyne.Widget].
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{b.viewport.clip, b.marks.container, b.pointer.picture}
	return &kit.Renderer{Widget: b, Parts: parts, Arrange: func(size fyne.Size) {
		b.marks.container.Resize(size)
		b.fit()
	}}
}

// SetStyle changes the look.
func (b *Board) SetStyle(style paint.Style) {
	if style != b.style {
		b.style = style
		b.fit()
	}
}

// ShowScene draws a scene, whose snakes glide for span from the given moment.
func (b *Board) ShowScene(scene paint.Scene, since time.Time, span time.Duration) {
	if was := b.scene.Game; was != nil && scene.Game != nil && scene.Game.Tick() < was.Tick()-longestRewind {
		b.viewport.camera.reset()
	}
	onlyGaze := scene.Transition == b.scene.Transition && scene.Gaze != b.scene.Gaze
	b.scene, b.since, b.span = scene, since, span
	if b.fit() {
		b.setClock(time.Now())
		b.viewport.painter.Set(scene)
		b.minimap.stale = true
		b.ticker.Start()
		if onlyGaze {
			// The eyes answer a key. While anything else is animating, Fyne would
			// not run a ticker that has just started until the frame after next.
			b.draw(time.Now())
		}
	}
}

// longestRewind is the most steps that the correction of an online game takes back.
const longestRewind = 8

// Idle starts ten seconds of blinking and breathing on a board that waits for
// its first move, or stops them.
func (b *Board) Idle(idle bool) {
	switch now := time.Now(); {
	case idle:
		b.idleUntil = now.Add(idleTime)
	case b.idleUntil.After(now):
		b.idleUntil = now
	default:
		return
	}
	b.ticker.Start()
}

// Stop ends all movement, before the board is put away or given another game.
func (b *Board) Stop() {
	b.ticker.Stop()
	b.idleUntil, b.shookAt = time.Time{}, time.Time{}
	b.endSlides(func(slide) bool { return true })
	if b.viewport.ready() {
		b.viewport.painter.EndEffects()
		b.draw(time.Now())
	}
	b.viewport.camera.reset()
}

// Release stops the board and frees its pixels, once it will not be shown again.
func (b *Board) Release() {
	b.viewport.release()
	b.Stop()
	b.scene = paint.Scene{}
}

func (b *Board) progress(now time.Time) float64 {
	if b.scene.Before == nil || b.span <= 0 {
		return 1
	}
	return float64(now.Sub(b.since)) / float64(b.span)
}

// stepping reports whether the snakes are on the move.
func (b *Board) stepping(now time.Time) bool {
	return b.scene.Before != nil && !b.scene.Game.Over() && now.Before(b.since.Add(b.span+stepGrace))
}

func (b *Board) lively(now time.Time) bool {
	return !b.style.ReduceMotion && (b.stepping(now) || now.Before(b.idleUntil))
}

func (b *Board) setClock(now time.Time) {
	b.viewport.painter.SetTime(now.Sub(b.created), b.lively(now))
}

func (b *Board) tick(time.Time) (again bool) {
	if b.BeforeFrame != nil {
		b.BeforeFrame()
	}
	if !b.viewport.ready() {
		return false
	}
	now := time.Now()
	return b.draw(now) || b.lively(now) || b.BeforeFrame != nil && b.stepping(now)
}

// draw shows a moment, and reports whether anything is still on its way.
func (b *Board) draw(now time.Time) bool {
	v, progress := &b.viewport, b.progress(now)
	b.setClock(now)
	sliding, scrolling := b.moveSlides(now), b.follow(now, progress)
	shake, shaking := b.shake(now)
	v.draw(progress, shake)
	b.marks.place()
	b.pointer.aim(b)
	b.minimap.update(b.followed)
	return progress < 1 || sliding || scrolling || shaking || v.painter.Animating()
}
