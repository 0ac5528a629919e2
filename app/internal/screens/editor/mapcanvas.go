package editor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	borderMargin = 5
	fingerCell   = 44
)

// mapCanvas shows a draft with its cursor and mirrors, and takes the pointer.
type mapCanvas struct {
	widget.BaseWidget
	pointer
	draft *mapedit.Draft
	style paint.Style
	// onView is called when a layout, the wheel or a pinch has changed the view.
	onView func()

	view   view
	scale  float32
	cursor engine.Cell

	cells         paint.DraftMap
	cellsRevision int // of the draft
	painter       *paint.Draft
	geometry      paint.Geometry
	picture       *kit.TiledImage
	ring          canvas.Rectangle
	// axes are the vertical mirror and the horizontal one.
	axes [2]canvas.Rectangle
}

func newMapCanvas(strokes strokeHandler, draft *mapedit.Draft, style paint.Style) *mapCanvas {
	size := draft.Size()
	c := &mapCanvas{draft: draft, style: style, picture: kit.NewTiledImage(), cursor: engine.Cell{X: size.Width / 2, Y: size.Height / 2}}
	c.strokes = strokes
	c.onPhone = kit.OnTouchDriver()
	c.view.board = size
	c.ExtendBaseWidget(c)
	return c
}

func (c *mapCanvas) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{c.picture.Container, &c.axes[0], &c.axes[1], &c.ring}
	return &kit.Renderer{Widget: c, Parts: parts, Arrange: func(fyne.Size) {
		colors := c.style.Theme
		c.ring.StrokeColor, c.ring.StrokeWidth, c.ring.CornerRadius = colors.Text, kit.Dp(2), kit.Dp(4)
		c.axes[0].FillColor, c.axes[1].FillColor = paint.Faded(colors.Accent, 0.55), paint.Faded(colors.Accent, 0.55)
		c.show()
		c.onView()
	}}
}

// Controls implements [kit.ControlLister]. The box is that of the cells on show, and
// the value gives their number and the first of them.
func (c *mapCanvas) Controls() []kit.ControlInfo {
	if c.painter == nil {
		return nil
	}
	label, shown := msg.EditorBoard(), msg.EditorBoardView(msg.Verbatim(c.view.corner.String()), msg.Verbatim(c.geometry.Size.String()))
	return []kit.ControlInfo{{ID: kit.ControlID(label.ID()), Label: label, Value: shown, Box: c.cellsBox()}}
}

func (c *mapCanvas) release() {
	c.painter = nil
	c.picture.Release()
}

func (c *mapCanvas) setStyle(style paint.Style) {
	if style != c.style {
		c.style, c.painter = style, nil
		c.Refresh()
	}
}

// point moves the cursor to the nearest cell of the board, and shows that cell.
func (c *mapCanvas) point(cell engine.Cell) {
	c.cursor = onBoard(cell, c.draft.Size())
	if c.painter != nil {
		c.view.reveal(c.cursor)
	}
	c.show()
}

func onBoard(cell engine.Cell, size engine.Size) engine.Cell {
	return engine.Cell{X: min(max(cell.X, 0), size.Width-1), Y: min(max(cell.Y, 0), size.Height-1)}
}

func (c *mapCanvas) zoom(by int) {
	c.view.zoom(by, c.cursor)
	c.show()
}

// show repaints whatever differs from what is on the screen.
func (c *mapCanvas) show() {
	if c.Size().Width <= 0 || c.Size().Height <= 0 {
		return
	}
	scale, was := kit.PixelScale(), c.view
	v := &c.view
	v.board, v.room = c.draft.Size(), kit.BoxOf(c.Size()).Pixels(scale).Size()
	v.margin, v.finger = int(kit.Dp(borderMargin)*scale+0.5), int(kit.Dp(fingerCell)*scale)
	v.pan(0, 0)
	if c.cursor = onBoard(c.cursor, v.board); *v != was {
		v.reveal(c.cursor)
	}
	if c.cellsRevision != c.draft.Revision() {
		c.cells, c.cellsRevision = draftMapOf(c.draft, c.cells.Cells), c.draft.Revision()
	}
	if geometry := v.geometry(); c.painter == nil || geometry != c.geometry || scale != c.scale {
		c.painter, c.geometry, c.scale = paint.NewDraft(geometry, c.style), geometry, scale
		c.painter.Draw(c.cells, v.corner)
		c.picture.SetPicture(c.painter.Picture(), scale)
		canvas.Refresh(c)
	} else {
		c.picture.Update(c.painter.Draw(c.cells, v.corner))
	}
	place(c.pictureBox(), c.picture.Container)
	c.showMarks()
}

func (c *mapCanvas) pictureBox() kit.Box { return c.box(c.geometry.Bounds().Add(c.view.origin())) }

func (c *mapCanvas) cellsBox() kit.Box {
	return c.box(c.geometry.Bounds().Inset(c.view.margin).Add(c.view.origin()))
}

// box converts pixels of the room to the widget's units. It makes up for a
// widget that lies between pixels, so that cells stay crisp.
func (c *mapCanvas) box(area image.Rectangle) kit.Box {
	at := c.Position()
	snapped := kit.PixelBox(kit.Box{X: at.X, Y: at.Y}.Pixels(c.scale), c.scale)
	box := kit.PixelBox(area, c.scale)
	box.X, box.Y = box.X+snapped.X-at.X, box.Y+snapped.Y-at.Y
	return box
}

func (c *mapCanvas) showMarks() {
	v := &c.view
	place(c.box(v.cellBounds(c.cursor)).Inset(-kit.Dp(2), -kit.Dp(2)), &c.ring)

	cells := c.cellsBox()
	last := engine.Cell{X: v.board.Width - 1, Y: v.board.Height - 1}
	centre := c.box(v.cellBounds(engine.Cell{}).Union(v.cellBounds(last))).Center()
	width := kit.Dp(2)
	for i, axis := range [...]struct {
		mirror mapedit.Symmetry
		box    kit.Box
	}{
		{mapedit.LeftRight, kit.Box{X: centre.X - width/2, Y: cells.Y, W: width, H: cells.H}},
		{mapedit.TopBottom, kit.Box{X: cells.X, Y: centre.Y - width/2, W: cells.W, H: width}},
	} {
		kit.ShowIf(c.draft.Symmetry&axis.mirror != 0 && axis.box.Overlaps(cells), &c.axes[i])
		place(axis.box, &c.axes[i])
	}
}

// place is [kit.Box.Place], but causes no repaint if the object is there already.
func place(box kit.Box, object fyne.CanvasObject) {
	if object.Position() != fyne.NewPos(box.X, box.Y) || object.Size() != fyne.NewSize(box.W, box.H) {
		box.Place(object)
	}
}
