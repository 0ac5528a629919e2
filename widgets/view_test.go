package widgets

import (
	"image/color"
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/paint"
)

// followedGame is a board on a phone, whose snake goes straight on.
type followedGame struct {
	*Board
	app    *kittest.App
	window fyne.Window
	game   *engine.Game
	views  []View
}

func follow(t *testing.T, app *kittest.App, setup engine.Setup, scale float32) *followedGame {
	t.Helper()
	f := &followedGame{Board: NewBoard(paint.DefaultStyle()), app: app, game: enginetest.New(t, setup)}
	f.window = app.Show(f.Board, 390, 700)
	f.window.Canvas().(software.WindowlessCanvas).SetScale(scale)
	f.OnView = func(view View) { f.views = append(f.views, view) }
	f.Follow(0)
	f.SetArea(kit.BoxOf(f.Size()))
	f.ShowScene(paint.Scene{Transition: paint.Transition{Game: f.game.Clone()}}, time.Now(), 0)
	return f
}

// play takes steps, and calls visit after each frame.
func (f *followedGame) play(steps int, visit func()) {
	const frames = 8
	for range steps {
		before := f.game.Clone()
		f.game.Step(engine.Turns{})
		f.ShowScene(paint.Scene{Transition: paint.Transition{Game: f.game.Clone(), Before: before}}, time.Now(), frames*kittest.FrameTime)
		for range frames {
			f.app.Pass(kittest.FrameTime)
			visit()
		}
	}
}

func (f *followedGame) headInView() bool {
	head := f.CellBox(f.game.Snake(0).Head)
	return head.Within(f.GameBox()) == head
}

func wrapping(width, height int) engine.Setup {
	setup := enginetest.Open(width, height, 1)
	setup.Rules.Edges = engine.Wrap
	return setup
}

func TestTheViewFollowsOnlyWhereCellsWouldBeUnder12Points(t *testing.T) {
	for _, c := range []struct {
		width, height int
		following     bool
	}{{20, 20, false}, {31, 57, false}, {32, 20, true}, {92, 66, true}, {5, 100, true}} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			f := follow(t, app, enginetest.Open(c.width, c.height, 1), 2)
			if len(f.views) != 1 || f.views[0].Following != c.following || f.views[0].Cell < 12 || f.views[0].Box != f.GameBox() {
				t.Fatalf("%dx%d: the views are %+v", c.width, c.height, f.views)
			}
			if extent := f.Extent(f.game.Size(), f.area); extent != fyne.NewSize(f.GameBox().W, f.GameBox().H) {
				t.Errorf("%dx%d: the extent is %v, and the box %v", c.width, c.height, extent, f.GameBox())
			}
			if f.Minimap().Visible() != c.following || !f.headInView() {
				t.Errorf("%dx%d: minimap %v, head in view %v", c.width, c.height, f.Minimap().Visible(), f.headInView())
			}
			if f.ShowWhole(); f.views[len(f.views)-1].Following || f.Minimap().Visible() {
				t.Errorf("%dx%d: the whole board is not shown", c.width, c.height)
			}
		})
	}
}

func TestTheViewCrossesAWrappingEdgeAtAnEvenPace(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		f := follow(t, app, wrapping(40, 42), 1)
		f.play(3, func() {})
		period, was := f.viewport.camera.y.picture, f.viewport.camera.y.at
		f.play(45, func() {
			at := f.viewport.camera.y.at
			if moved := math.Remainder(was-at, period); math.Abs(moved-followedCell/8.0) > 0.1 || !f.headInView() {
				t.Fatalf("at step %d the view moved %.2f pixels in a frame; head in view: %v", f.game.Tick(), moved, f.headInView())
			}
			was = at
		})
	})
}

func TestAWrappingBoardIsShownWithoutAGap(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		f := follow(t, app, wrapping(40, 42), 1)
		f.play(19, func() {})
		f.Stop()
		shown, whole := f.window.Canvas().Capture(), paint.Still(f.game, f.viewport.geometry, f.style)
		view, size := f.viewport.camera.view(), whole.Rect.Size()
		for y := 60; y < 640; y++ { // clear of the pointer
			want := whole.RGBAAt(view.Min.X+195, (view.Min.Y+y+size.Y)%size.Y)
			if got := color.RGBAModel.Convert(shown.At(195, y)); got != want {
				t.Fatalf("row %d is %v, want %v", y, got, want)
			}
		}
	})
}

func TestTheViewSweepsThroughAPortalWithoutALurch(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		setup := enginetest.Open(100, 100, 1)
		setup.Map.Portals = []engine.Portal{{A: engine.Cell{X: 50, Y: 46}, B: engine.Cell{X: 5, Y: 90}}}
		f := follow(t, app, setup, 1)
		was, farthest, unseen := f.viewport.camera.x.at, 0.0, 0
		f.play(10, func() {
			at := f.viewport.camera.x.at
			was, farthest = at, max(farthest, math.Abs(at-was))
			if !f.headInView() {
				unseen++
			}
		})
		if farthest > 5*followedCell || unseen > 11 || !f.headInView() {
			t.Errorf("the view moved %.0f pixels in a frame, and lost the head for %d frames", farthest, unseen)
		}
		if app.Pass(time.Second); app.Animating() {
			t.Error("the view never comes to rest")
		}
	})
}

func TestOnlyTheTilesInViewHavePixels(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		f := follow(t, app, wrapping(100, 100), 3)
		f.play(8, func() {})
		pixels := 0
		for _, tile := range f.viewport.painter.Tiles() {
			if side := max(tile.Area.Dx(), tile.Area.Dy()); side > 512 {
				t.Fatalf("a tile is %d pixels wide", side)
			} else if tile.Pixels != nil {
				pixels += tile.Area.Dx() * tile.Area.Dy()
			}
		}
		if view := 3 * 390 * 3 * 700; pixels > 2*view || len(kittest.Find[*canvas.Image](f.Board)) > 35 {
			t.Errorf("%d pixels are kept for a view of %d", pixels, view)
		}
	})
}

func TestThePointerLeadsToFoodOutOfSight(t *testing.T) {
	seen := map[bool]bool{}
	for seed := range uint64(12) {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			f := follow(t, app, enginetest.Open(50, 50, seed), 1)
			for apple := range f.game.Apples() {
				at, view, pointer := f.CellBox(apple).Center(), f.GameBox(), f.pointer.picture
				inSight := view.Overlaps(kit.Box{X: at.X, Y: at.Y})
				seen[inSight] = true
				way, placed := at.Subtract(view.Center()), pointer.Position().AddXY(pointerSide/2, pointerSide/2).Subtract(view.Center())
				if pointer.Visible() == inSight || !inSight && (way.X*placed.X < 0 || way.Y*placed.Y < 0) {
					t.Errorf("seed %d: food at %v, pointer %v at %v", seed, way, pointer.Visible(), placed)
				}
			}
		})
	}
	if len(seen) != 2 {
		t.Errorf("the games cover only %v", seen)
	}
}

func TestTheHUDMakesRoomForTheMinimap(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 260, Height: 50}, {Width: 140, Height: 300}} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			f, hud := follow(t, app, enginetest.Open(92, 66, 1), 1), NewHUD()
			hud.SetMinimap(f.Minimap())
			app.Show(hud, size.Width, size.Height)
			hud.Set(Readout{Score: 120, Target: 450, TargetName: "BEST", Timed: true, Stars: true, Star: engine.Star{StepsLeft: 9}})
			minimap := kittest.Find[*Minimap](hud)[0].Box
			if minimap.H < 44 || minimap.Within(kit.BoxOf(size)) != minimap {
				t.Errorf("%v: the minimap is at %v", size, minimap)
			}
			for _, text := range kittest.Find[*canvas.Text](hud) {
				if text.Box.Overlaps(minimap) {
					t.Errorf("%v: the minimap covers %q", size, text.Object.Text)
				}
			}
		})
	}
}
