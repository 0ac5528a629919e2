package editor

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

var (
	standard = engine.Size{Width: 20, Height: 20}
	largest  = engine.Size{Width: 100, Height: 100}
)

type quietHost struct {
	ui.Router
	ui.Speaker
}

func (quietHost) Sound(sounds.Effect) {}

// draftSlot is a store of nothing but the draft.
type draftSlot struct {
	*storage.Store
	draft storage.Draft
}

func (*draftSlot) Maps() []storage.OwnMap         { return nil }
func (*draftSlot) DraftState() storage.WriteState { return storage.Written }
func (*draftSlot) Options() storage.Options       { return storage.Options{} }
func (d *draftSlot) SaveDraft(w storage.Draft)    { d.draft = w }
func (d *draftSlot) DropDraft()                   { d.draft = storage.Draft{} }

func show(tb testing.TB, m engine.Map) *screen {
	tb.Helper()
	test.NewTempApp(tb)
	kit.Theme{Palette: paint.DefaultStyle().Theme, Zoom: 1}.Apply()
	store := new(draftSlot)
	opened, err := New(ui.Host{Router: quietHost{}, Speaker: quietHost{}}, store, mapcatalog.New(store), route.Editor{From: m})
	if err != nil {
		tb.Fatal(err)
	}
	s := opened.(*screen)
	// Fyne's test driver ticks an animation only as it starts, so none may linger.
	tick := s.nextFrame.Tick
	s.nextFrame.Tick = func(now time.Time) bool {
		defer s.nextFrame.Stop()
		return tick(now)
	}
	window := test.NewTempWindow(tb, s.content)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(640, 720))
	s.Update()
	return s
}

func cell(x, y int) engine.Cell { return engine.Cell{X: x, Y: y} }

func (c *mapCanvas) over(cell engine.Cell) fyne.PointEvent {
	return fyne.PointEvent{Position: c.box(c.view.cellBounds(cell)).Center()}
}

func (c *mapCanvas) touch(cell engine.Cell) {
	c.TouchDown(&mobile.TouchEvent{PointEvent: c.over(cell)})
}

func finger(id int, x, y float32) *mobile.TouchEvent {
	return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, y)}, ID: id}
}

func (c *mapCanvas) dragBy(columns, rows int) {
	c.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(float32(columns*c.geometry.Cell), float32(rows*c.geometry.Cell))})
}

func (s *screen) wantWalls(t *testing.T, want ...engine.Cell) {
	t.Helper()
	kept, err := mapedit.Unmarshal(s.saver.store.(*draftSlot).draft.Data)
	if err != nil {
		t.Fatal(err)
	}
	if m, err := kept.Map(); err != nil || !slices.Equal(m.Walls, want) {
		t.Errorf("the stored walls are %v (%v), want %v", m.Walls, err, want)
	}
}

func TestTheLeftButtonBuildsAndTheRightErases(t *testing.T) {
	s := show(t, engine.OpenMap(standard))
	c := s.canvas
	c.MouseDown(&desktop.MouseEvent{PointEvent: c.over(cell(15, 2)), Button: desktop.MouseButtonPrimary})
	c.dragBy(30, 0)
	c.MouseUp(nil)
	c.MouseMoved(&desktop.MouseEvent{PointEvent: c.over(cell(3, 3))})
	c.MouseDown(&desktop.MouseEvent{PointEvent: c.over(cell(16, 2)), Button: desktop.MouseButtonSecondary})
	c.MouseMoved(&desktop.MouseEvent{PointEvent: c.over(cell(18, 2))})
	c.MouseUp(nil)
	s.wantWalls(t, cell(15, 2), cell(19, 2))
}

func TestCoastingNeitherDrawsNorEndsTheNextStroke(t *testing.T) {
	s := show(t, engine.OpenMap(standard))
	c := s.canvas
	c.onPhone = true
	coast := &fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(9, 9)}, Dragged: fyne.NewDelta(90, 0)}
	c.touch(cell(1, 1))
	c.dragBy(1, 0)
	c.Dragged(coast)
	s.wantWalls(t, cell(1, 1), cell(2, 1))

	c.touch(cell(1, 5))
	c.Dragged(coast)
	c.DragEnd()
	c.dragBy(0, 1)
	c.DragEnd()
	s.wantWalls(t, cell(1, 1), cell(2, 1), cell(1, 5), cell(1, 6))
}

func TestTwoFingersOrTheMoveToolPanWithoutDrawing(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	c := s.canvas
	s.canvas.zoom(1)
	from := c.view.corner
	side := float32(c.geometry.Cell)
	c.TouchDown(finger(0, 200, 200))
	c.TouchDown(finger(1, 400, 200))
	c.TouchMoved(finger(0, 200-3*side, 200+2*side))
	c.dragBy(-3, 2)
	c.TouchMoved(finger(1, 400-3*side, 200+2*side))
	c.DragEnd()
	s.toolbox.toggleMoving()
	c.touch(cell(45, 45))
	c.dragBy(-1, 1)
	c.DragEnd()
	if want := cell(from.X+4, from.Y-3); c.view.corner != want || s.saver.unsaved() || s.draft.CanUndo() {
		t.Errorf("the view is at %v, want %v; something was drawn: %v", c.view.corner, want, s.draft.CanUndo())
	}
}

func TestAPinchZoomsAboutItsMiddleAndDrawsNothing(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	c := s.canvas
	middle := fyne.NewPos(250, 200)
	under := c.cellAt(middle)
	spread := func(from, to, by float32) {
		for reach := from; reach != to; reach += by {
			c.TouchMoved(finger(0, middle.X-reach, middle.Y))
			c.TouchMoved(finger(1, middle.X+reach, middle.Y))
		}
	}
	c.TouchDown(finger(0, middle.X-30, middle.Y))
	c.dragBy(2, 0) // the first finger slips before the second lands
	c.TouchDown(finger(1, middle.X+30, middle.Y))
	spread(30, 200, 5)
	if c.view.canZoom(1) || c.cellAt(middle) != under {
		t.Errorf("spreading gave %+v, with %v in the place of %v", c.view, c.cellAt(middle), under)
	}
	// One finger lifts and comes down again, while the other stays.
	c.TouchUp(finger(1, middle.X+200, middle.Y))
	c.TouchDown(finger(1, middle.X+200, middle.Y))
	spread(200, 20, -5)
	c.TouchUp(finger(0, middle.X, middle.Y))
	if !c.view.whole() || s.draft.CanUndo() {
		t.Errorf("closing gave %+v; something was drawn: %v", c.view, s.draft.CanUndo())
	}
}

func TestAStrokeThatWobblesAtTheEdgeOfTheViewStopsThere(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	c := s.canvas
	s.canvas.zoom(1)
	corner := c.view.corner
	c.touch(cell(corner.X+1, 40))
	c.dragBy(-3, 0)
	for range 50 {
		c.dragBy(-1, 0)
		c.dragBy(1, 0)
	}
	c.DragEnd()
	s.wantWalls(t, cell(corner.X, 40), cell(corner.X+1, 40))
	if c.view.corner != corner {
		t.Errorf("the view has run from %v to %v", corner, c.view.corner)
	}
}

func TestZoomEndsAtAFingerAndKeepsTheCursorInView(t *testing.T) {
	for _, board := range []engine.Size{{Width: 5, Height: 100}, {Width: 100, Height: 5}, {Width: 7, Height: 7}, standard, largest} {
		for _, room := range []image.Point{{308, 310}, {628, 560}, {120, 900}} {
			for _, about := range []engine.Cell{{}, cell(board.Width/2, board.Height/3), cell(board.Width-1, board.Height-1)} {
				v := view{board: board, room: room, margin: 5, finger: 44}
				for v.canZoom(1) {
					v.zoom(1, about)
					bounds := v.cellBounds(about)
					if !bounds.In(image.Rectangle{Max: room}) || v.cellAt(bounds.Min) != about || v.cellAt(bounds.Max.Sub(image.Pt(1, 1))) != about {
						t.Errorf("%+v puts %v at %v", v, about, bounds)
					}
				}
				if side := v.geometry().Cell; side < v.finger {
					t.Errorf("%+v has cells of %d pixels", v, side)
				}
			}
		}
	}
}

func TestAStartsBodyLiesBackThroughAPortal(t *testing.T) {
	m := engine.OpenMap(standard)
	m.Portals = []engine.Portal{{A: cell(3, 3), B: cell(10, 12)}}
	drawn := show(t, m).canvas.cells
	if tail := drawn.Cells[standard.Index(cell(3, 4))]; tail != (paint.DraftCell{Heading: engine.Up, FromHead: 2}) {
		t.Errorf("beyond the portal lies %+v", tail)
	}
}

func TestRepaintingChangesGivesThePictureOfAFreshStart(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	c := s.canvas
	s.canvas.zoom(1)
	s.toolbox.brush.Shape = mapedit.Box
	c.touch(cell(40, 40))
	for _, by := range []image.Point{{5, 5}, {-9, 2}, {-40, 0}, {0, 40}, {1, 1}} {
		c.dragBy(by.X, by.Y)
		fresh := paint.NewDraft(c.geometry, c.style)
		fresh.Draw(draftMapOf(s.draft, nil), c.view.corner)
		if !bytes.Equal(fresh.Picture().Pix, c.painter.Picture().Pix) {
			t.Errorf("the picture is stale after a drag of %v", by)
		}
	}
}
