// Package widgets holds the Fyne widgets of a game in play. They draw what
// they are given and report gestures, and know nothing of storage, sound or
// the network. They belong to the UI thread.
//
// They are made for this game's screens, and take its internal types: this is
// not a library.
package widgets

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// borderMargin is the room round the cells for the border, before zoom.
const borderMargin = 5

// Board draws a game, and takes keys and swipes. It should cover the whole
// screen, so that a swipe can begin anywhere; the game itself goes where
// [Board.SetArea] says.
type Board struct {
	widget.BaseWidget
	// Keys, if set, is given the keys while the board has the focus.
	Keys Keys
	// OnSwipe, if set, is called as soon as a drag has gone far enough one way.
	OnSwipe func(engine.Direction)

	swipe swipe
	style paint.Style
	area  kit.Box

	scene paint.Scene
	since time.Time
	span  time.Duration

	painter  *paint.Board
	geometry paint.Geometry
	scale    float32
	origin   image.Point // of the picture, in pixels

	mosaic  *kit.TiledImage
	marks   *fyne.Container
	marked  marked
	effects effects
	slides  []slide
	pulse   kit.FrameTicker
}

// NewBoard returns an empty board.
func NewBoard(style paint.Style) *Board {
	b := &Board{style: style, mosaic: kit.NewTiledImage(), marks: container.NewWithoutLayout()}
	b.effects.layer = container.NewWithoutLayout()
	b.pulse.Tick = b.tick
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements [fyne.Widget].
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{b.mosaic.Container, b.marks, b.effects.layer}
	return &kit.Renderer{Widget: b, Parts: parts, Arrange: func(size fyne.Size) {
		b.marks.Resize(size)
		b.effects.layer.Resize(size)
		b.fit()
	}}
}

// SetStyle changes the look.
func (b *Board) SetStyle(style paint.Style) {
	if style != b.style {
		b.style, b.painter = style, nil
		b.fit()
	}
}

// Extent returns the size that a board of so many cells takes in some room.
func Extent(cells engine.Size, room kit.Box) fyne.Size {
	scale := kit.PixelScale()
	box := kit.PixelBox(geometryIn(cells, room, scale).Bounds(), scale)
	return fyne.NewSize(box.W, box.H)
}

func geometryIn(cells engine.Size, room kit.Box, scale float32) paint.Geometry {
	// Half a pixel of slack lets an Extent hold the geometry that it came from.
	slack := 0.25 / scale
	return paint.Fit(cells, room.Inset(-slack, -slack).Pixels(scale).Size(), int(kit.Dp(borderMargin)*scale+0.5))
}

// SetArea centres the game in a part of the widget.
func (b *Board) SetArea(area kit.Box) {
	b.area = area
	b.fit()
}

// ShowScene draws a scene, whose snakes glide for span from the given moment.
func (b *Board) ShowScene(scene paint.Scene, since time.Time, span time.Duration) {
	b.scene, b.since, b.span = scene, since, span
	if b.fit() {
		b.painter.Set(scene)
		b.pulse.Start()
	}
}

// Stop ends all movement, before the board is put away.
func (b *Board) Stop() {
	b.pulse.Stop()
	b.endSlides(func(slide) bool { return true })
	b.effects.clear()
}

// Release stops the board and frees its pixels, once it will not be shown again.
func (b *Board) Release() {
	b.Stop()
	b.painter, b.scene = nil, paint.Scene{}
	b.mosaic.Release()
}

// CellBox returns where a cell lies in the widget.
func (b *Board) CellBox(cell engine.Cell) kit.Box {
	return kit.PixelBox(b.geometry.CellBounds(cell).Add(b.origin), max(b.scale, 0.1))
}

// GameBox returns where the game and its border lie in the widget.
func (b *Board) GameBox() kit.Box {
	return kit.PixelBox(b.geometry.Bounds().Add(b.origin), max(b.scale, 0.1))
}

// fit keeps the picture at the right size and place, and reports whether
// there is one.
func (b *Board) fit() bool {
	if b.scene.Game == nil || b.area.W <= 0 || b.area.H <= 0 {
		return false
	}
	scale := kit.PixelScale()
	geometry := geometryIn(b.scene.Game.Size(), b.area, scale)
	if b.painter == nil || geometry != b.geometry || scale != b.scale {
		b.geometry, b.scale = geometry, scale
		b.painter = paint.NewBoard(geometry, b.style)
		b.painter.Set(b.scene)
		b.painter.Draw(b.progress(time.Now()))
		b.mosaic.SetPicture(b.painter.Picture(), scale)
		b.pulse.Start()
	}
	room := b.area.Pixels(scale)
	b.origin = room.Min.Add(room.Size().Sub(geometry.Bounds().Size()).Div(2))
	if box := b.GameBox(); b.mosaic.Container.Position() != fyne.NewPos(box.X, box.Y) {
		box.Place(b.mosaic.Container)
	}
	b.placeMarks()
	return true
}

func (b *Board) progress(now time.Time) float64 {
	if b.scene.Before == nil || b.span <= 0 {
		return 1
	}
	return float64(now.Sub(b.since)) / float64(b.span)
}

func (b *Board) tick(now time.Time) bool {
	progress, sliding := b.progress(now), b.moveSlides(now)
	if b.painter != nil {
		b.mosaic.Update(b.painter.Draw(progress))
	}
	return b.effects.advance(now) || sliding || progress < 1
}
