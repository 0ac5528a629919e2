package editor

import (
	"fmt"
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

// easel shows a draft with its cursor and mirrors, and takes the pointer.
type easel struct {
	widget.BaseWidget
	pointer
	draft *mapedit.Draft
	style paint.Style
	// onView is called when a layout or the wheel has changed the view.
	onView func()

	view   view
	scale  float32
	cursor engine.Cell

	plan     paint.Plan
	planFor  int // a revision of the draft
	painter  *paint.Draft
	geometry paint.Geometry
	mosaic   *kit.TiledImage
	ring     canvas.Rectangle
	// axes are the upright mirror and the level one.
	axes [2]canvas.Rectangle
}

func newEasel(artist artist, draft *mapedit.Draft, style paint.Style) *easel {
	size := draft.Size()
	e := &easel{draft: draft, style: style, mosaic: kit.NewTiledImage(), cursor: engine.Cell{X: size.Width / 2, Y: size.Height / 2}}
	e.artist = artist
	e.onPhone = kit.OnTouchDriver()
	e.view.board = size
	e.ExtendBaseWidget(e)
	return e
}

func (e *easel) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{e.mosaic.Container, &e.axes[0], &e.axes[1], &e.ring}
	return &kit.Renderer{Widget: e, Parts: parts, Arrange: func(fyne.Size) {
		colors := e.style.Theme
		e.ring.StrokeColor, e.ring.StrokeWidth, e.ring.CornerRadius = colors.Text, kit.Dp(2), kit.Dp(4)
		e.axes[0].FillColor, e.axes[1].FillColor = paint.Faded(colors.Accent, 0.55), paint.Faded(colors.Accent, 0.55)
		e.show()
		e.onView()
	}}
}

// Controls implements [kit.ControlLister]. The box is that of the cells on show, and
// the value gives their number and the first of them.
func (e *easel) Controls() []kit.ControlInfo {
	if e.painter == nil {
		return nil
	}
	return []kit.ControlInfo{{Label: msg.TODO("Board"), Value: msg.TODO(fmt.Sprintf("%v from %v", e.geometry.Size, e.view.corner)), Box: e.cellsBox()}}
}

func (e *easel) setStyle(style paint.Style) {
	if style != e.style {
		e.style, e.painter = style, nil
		e.Refresh()
	}
}

// point moves the cursor to the nearest cell of the board, and shows that cell.
func (e *easel) point(c engine.Cell) {
	e.cursor = onBoard(c, e.draft.Size())
	if e.painter != nil {
		e.view.reveal(e.cursor)
	}
	e.show()
}

func onBoard(c engine.Cell, size engine.Size) engine.Cell {
	return engine.Cell{X: min(max(c.X, 0), size.Width-1), Y: min(max(c.Y, 0), size.Height-1)}
}

func (e *easel) zoom(by int) {
	e.view.zoom(by, e.cursor)
	e.show()
}

// show repaints whatever differs from what is on the screen.
func (e *easel) show() {
	if e.Size().Width <= 0 || e.Size().Height <= 0 {
		return
	}
	scale, was := kit.PixelScale(), e.view
	v := &e.view
	v.board, v.room = e.draft.Size(), kit.BoxOf(e.Size()).Pixels(scale).Size()
	v.margin, v.finger = int(kit.Dp(borderMargin)*scale+0.5), int(kit.Dp(fingerCell)*scale)
	v.pan(0, 0)
	if e.cursor = onBoard(e.cursor, v.board); *v != was {
		v.reveal(e.cursor)
	}
	if e.planFor != e.draft.Revision() {
		e.plan, e.planFor = survey(e.draft, e.plan.Plots), e.draft.Revision()
	}
	if geometry := v.geometry(); e.painter == nil || geometry != e.geometry || scale != e.scale {
		e.painter, e.geometry, e.scale = paint.NewDraft(geometry, e.style), geometry, scale
		e.painter.Draw(e.plan, v.corner)
		e.mosaic.SetPicture(e.painter.Picture(), scale)
		canvas.Refresh(e)
	} else {
		e.mosaic.Update(e.painter.Draw(e.plan, v.corner))
	}
	place(e.pictureBox(), e.mosaic.Container)
	e.showMarks()
}

func (e *easel) pictureBox() kit.Box { return e.box(e.geometry.Bounds().Add(e.view.origin())) }

func (e *easel) cellsBox() kit.Box {
	return e.box(e.geometry.Bounds().Inset(e.view.margin).Add(e.view.origin()))
}

// box converts pixels of the room to the widget's units. It makes up for a
// widget that lies between pixels, so that cells stay crisp.
func (e *easel) box(area image.Rectangle) kit.Box {
	at := e.Position()
	snapped := kit.PixelBox(kit.Box{X: at.X, Y: at.Y}.Pixels(e.scale), e.scale)
	box := kit.PixelBox(area, e.scale)
	box.X, box.Y = box.X+snapped.X-at.X, box.Y+snapped.Y-at.Y
	return box
}

func (e *easel) showMarks() {
	v := &e.view
	place(e.box(v.cellBounds(e.cursor)).Inset(-kit.Dp(2), -kit.Dp(2)), &e.ring)

	cells := e.cellsBox()
	last := engine.Cell{X: v.board.Width - 1, Y: v.board.Height - 1}
	centre := e.box(v.cellBounds(engine.Cell{}).Union(v.cellBounds(last))).Center()
	width := kit.Dp(2)
	for i, axis := range [...]struct {
		mirror mapedit.Symmetry
		box    kit.Box
	}{
		{mapedit.LeftRight, kit.Box{X: centre.X - width/2, Y: cells.Y, W: width, H: cells.H}},
		{mapedit.TopBottom, kit.Box{X: cells.X, Y: centre.Y - width/2, W: cells.W, H: width}},
	} {
		kit.ShowIf(e.draft.Symmetry&axis.mirror != 0 && axis.box.Overlaps(cells), &e.axes[i])
		place(axis.box, &e.axes[i])
	}
}

// place is [kit.Box.Place], but causes no repaint if the object is there already.
func place(box kit.Box, object fyne.CanvasObject) {
	if object.Position() != fyne.NewPos(box.X, box.Y) || object.Size() != fyne.NewSize(box.W, box.H) {
		box.Place(object)
	}
}
