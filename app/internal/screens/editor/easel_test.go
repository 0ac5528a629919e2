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

func (e *easel) over(c engine.Cell) fyne.PointEvent {
	return fyne.PointEvent{Position: e.box(e.view.cellBounds(c)).Center()}
}

func (e *easel) touch(c engine.Cell) { e.TouchDown(&mobile.TouchEvent{PointEvent: e.over(c)}) }

func (e *easel) dragBy(columns, rows int) {
	e.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(float32(columns*e.geometry.Cell), float32(rows*e.geometry.Cell))})
}

func (s *screen) wantWalls(t *testing.T, want ...engine.Cell) {
	t.Helper()
	kept, err := mapedit.Unmarshal(s.store.(*draftSlot).draft.Data)
	if err != nil {
		t.Fatal(err)
	}
	if m, err := kept.Map(); err != nil || !slices.Equal(m.Walls, want) {
		t.Errorf("the stored walls are %v (%v), want %v", m.Walls, err, want)
	}
}

func TestTheLeftButtonBuildsAndTheRightErases(t *testing.T) {
	s := show(t, engine.OpenMap(standard))
	e := s.easel
	e.MouseDown(&desktop.MouseEvent{PointEvent: e.over(cell(15, 2)), Button: desktop.MouseButtonPrimary})
	e.dragBy(30, 0)
	e.MouseUp(nil)
	e.MouseMoved(&desktop.MouseEvent{PointEvent: e.over(cell(3, 3))})
	e.MouseDown(&desktop.MouseEvent{PointEvent: e.over(cell(16, 2)), Button: desktop.MouseButtonSecondary})
	e.MouseMoved(&desktop.MouseEvent{PointEvent: e.over(cell(18, 2))})
	e.MouseUp(nil)
	s.wantWalls(t, cell(15, 2), cell(19, 2))
}

func TestCoastingNeitherDrawsNorEndsTheNextStroke(t *testing.T) {
	s := show(t, engine.OpenMap(standard))
	e := s.easel
	e.onPhone = true
	coast := &fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(9, 9)}, Dragged: fyne.NewDelta(90, 0)}
	e.touch(cell(1, 1))
	e.dragBy(1, 0)
	e.Dragged(coast)
	s.wantWalls(t, cell(1, 1), cell(2, 1))

	e.touch(cell(1, 5))
	e.Dragged(coast)
	e.DragEnd()
	e.dragBy(0, 1)
	e.DragEnd()
	s.wantWalls(t, cell(1, 1), cell(2, 1), cell(1, 5), cell(1, 6))
}

func TestTwoFingersOrTheMoveToolPanWithoutDrawing(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	e := s.easel
	s.zoom(1)
	from := e.view.corner
	e.touch(cell(45, 45))
	e.touch(cell(48, 45))
	e.dragBy(-3, 2)
	e.DragEnd()
	s.toggleMoving()
	e.touch(cell(45, 45))
	e.dragBy(-1, 1)
	e.DragEnd()
	if want := cell(from.X+4, from.Y-3); e.view.corner != want || s.unsaved() || s.draft.CanUndo() {
		t.Errorf("the view is at %v, want %v; something was drawn: %v", e.view.corner, want, s.draft.CanUndo())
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
	plan := show(t, m).easel.plan
	if tail := plan.Plots[standard.Index(cell(3, 4))]; tail != (paint.Plot{Heading: engine.Up, FromHead: 2}) {
		t.Errorf("beyond the portal lies %+v", tail)
	}
}

func TestRepaintingChangesGivesThePictureOfAFreshStart(t *testing.T) {
	s := show(t, engine.OpenMap(largest))
	e := s.easel
	s.zoom(1)
	s.brush.Shape = mapedit.Box
	e.touch(cell(40, 40))
	for _, by := range []image.Point{{5, 5}, {-9, 2}, {-40, 0}, {0, 40}, {1, 1}} {
		e.dragBy(by.X, by.Y)
		fresh := paint.NewDraft(e.geometry, e.style)
		fresh.Draw(survey(s.draft, nil), e.view.corner)
		if !bytes.Equal(fresh.Picture().Pix, e.painter.Picture().Pix) {
			t.Errorf("the picture is stale after a drag of %v", by)
		}
	}
}
