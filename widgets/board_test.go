package widgets

import (
	"image"
	"image/color"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/driver/software"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/paint"
)

const stepTime = 150 * time.Millisecond

func showStep(t *testing.T, app *kittest.App, style paint.Style, scale float32) (*Board, fyne.Window) {
	t.Helper()
	board := NewBoard(style)
	window := app.Show(board, 401, 433)
	window.Canvas().(software.WindowlessCanvas).SetScale(scale)
	board.SetArea(kit.BoxOf(board.Size()).Inset(3.3, 7.7))
	game := enginetest.New(t, enginetest.Open(13, 11, 1))
	before := game.Clone()
	game.Step(engine.Turns{right})
	board.ShowScene(paint.Scene{Transition: paint.Transition{Game: game, Before: before}}, time.Now(), stepTime)
	return board, window
}

func TestTheWindowShowsThePicturePixelForPixel(t *testing.T) {
	for _, scale := range []float32{1, 2} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			board, window := showStep(t, app, paint.DefaultStyle(), scale)
			app.Pass(time.Second)
			geometry := board.viewport.geometry
			shown, picture := window.Canvas().Capture(), paint.Still(board.scene.Game, geometry, board.style)
			cells := picture.Rect.Inset(geometry.Margin)
			for i := range cells.Dx() * cells.Dy() {
				at := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
				on := at.Add(board.viewport.window.Min)
				if got := color.RGBAModel.Convert(shown.At(on.X, on.Y)); got != picture.RGBAAt(at.X, at.Y) {
					t.Fatalf("at scale %v, pixel %v is %v, want %v", scale, at, got, picture.RGBAAt(at.X, at.Y))
				}
			}
		})
	}
}

func TestTheBoardAsksForFramesOnlyWhileSomethingMoves(t *testing.T) {
	calm := paint.DefaultStyle()
	calm.ReduceMotion = true
	for style, decorated := range map[paint.Style]bool{paint.DefaultStyle(): true, calm: false} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			board, _ := showStep(t, app, style, 1)
			board.Pop(engine.Cell{X: 7, Y: 5}, 10, style.Theme.Food)
			board.Celebrate()
			if app.Pass(stepTime / 2); !app.Animating() {
				t.Error("the snake does not glide")
			}
			if app.Pass(stepTime); app.Animating() != decorated {
				t.Errorf("after the glide, animating = %v", app.Animating())
			}
			if app.Pass(paint.CelebrationTime); app.Animating() {
				t.Error("a still board is still asking for frames")
			}
		})
	}
}

func TestEachTouchBeginsANewSwipe(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		board, _ := showStep(t, app, paint.DefaultStyle(), 1)
		turns := 0
		board.OnSwipe = func(engine.Direction) { turns++ }
		for range 2 {
			board.TouchDown(nil)
			board.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: 30}})
		}
		if turns != 2 {
			t.Errorf("two swipes the same way made %d turns", turns)
		}
	})
}

func TestThePadSteersByTheNearestButton(t *testing.T) {
	for _, height := range []float32{96, 200} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			var got engine.Direction
			pad := NewPad(func(d engine.Direction) { got = d })
			app.Show(pad, 300, height)
			for want, at := range map[engine.Direction]fyne.Position{
				up: {X: 150, Y: 1}, down: {X: 150, Y: height - 1}, left: {X: 1, Y: height * 0.7}, right: {X: 299, Y: height * 0.7},
			} {
				if pad.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at}}); got != want {
					t.Errorf("height %v: a touch at %v steers %v, want %v", height, at, got, want)
				}
				if box := pad.button(want); min(box.W, box.H) < 44 {
					t.Errorf("height %v: the %v button is only %vx%v", height, want, box.W, box.H)
				}
			}
		})
	}
}

func TestOldPicturesAreLetGo(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		board, _ := showStep(t, app, paint.DefaultStyle(), 1)
		for _, letGo := range []func(){func() { board.SetArea(kit.Box{W: 200, H: 200}) }, board.Release} {
			tiles := kittest.Find[*canvas.Image](board)
			if letGo(); len(tiles) == 0 {
				t.Fatal("the board has no tiles")
			}
			for _, tile := range tiles {
				if tile.Object.Image != nil {
					t.Error("a tile that Fyne's cache still holds has kept its pixels")
				}
			}
		}
	})
}

func TestTheTurnPadGivesEachHalfToOneSide(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		var got engine.Direction
		pad := NewTurnPad(func(side engine.Direction) { got = side })
		app.Show(pad, 300, 150)
		for want, at := range map[engine.Direction]fyne.Position{left: {X: 148, Y: 1}, right: {X: 152, Y: 149}} {
			if pad.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at}}); got != want {
				t.Errorf("a touch at %v turns %v, want %v", at, got, want)
			}
		}
		if controls := pad.Controls(); len(controls) != 2 || controls[0].Box.Overlaps(controls[1].Box) {
			t.Errorf("the controls are %v", controls)
		}
	})
}

func TestIdlingStopsAfterTenSecondsOrWhenTold(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		board, _ := showStep(t, app, paint.DefaultStyle(), 1)
		app.Pass(time.Second)
		board.Idle(true)
		if app.Pass(9 * time.Second); !app.Animating() {
			t.Error("the idling ended early")
		}
		if app.Pass(1200 * time.Millisecond); app.Animating() {
			t.Error("the idling goes on after ten seconds")
		}
		board.Idle(true)
		app.Pass(time.Second)
		board.Idle(false)
		if app.Pass(100 * time.Millisecond); app.Animating() {
			t.Error("the idling goes on after it was stopped")
		}
	})
}

func TestBeforeFrameIsCalledUntilALateStepComes(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		style := paint.DefaultStyle()
		style.ReduceMotion = true
		board, _ := showStep(t, app, style, 1)
		began, latest := time.Now(), time.Duration(0)
		board.BeforeFrame = func() { latest = time.Since(began) }
		if app.Pass(time.Second); latest < stepTime+100*time.Millisecond || app.Animating() {
			t.Errorf("the last call was after %v, and animating = %v", latest, app.Animating())
		}
	})
}

func TestACrashShakesTheBoardAndPutsItBack(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		board, _ := showStep(t, app, paint.DefaultStyle(), 1)
		game := board.scene.Game.Clone()
		for !game.Over() {
			game.Step(engine.Turns{})
		}
		board.ShowScene(paint.Scene{Transition: paint.Transition{Game: game}}, time.Now(), 0)
		home, shook := board.viewport.clip.Position(), false
		board.Burst(game.Snake(0).Head, board.style.Theme.Text)
		for range 30 {
			app.Pass(kittest.FrameTime)
			shook = shook || board.viewport.clip.Position() != home
		}
		if at := board.viewport.clip.Position(); !shook || at != home {
			t.Errorf("shook = %v, and after half a second the board is at %v, not %v", shook, at, home)
		}
	})
}

func TestTheEyesTurnWithoutWaitingForAFrame(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		board, window := showStep(t, app, paint.DefaultStyle(), 1)
		app.Pass(time.Second)
		before, scene := window.Canvas().Capture(), board.scene
		scene.Gaze[0] = up
		if board.ShowScene(scene, board.since, board.span); reflect.DeepEqual(before, window.Canvas().Capture()) {
			t.Error("the picture has not changed")
		}
	})
}
