package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	// pointerSide is before zoom.
	pointerSide = 52
	// pointerAngles is how many ways the arrow can point. Each is a new texture.
	pointerAngles = 32
)

// foodPointer sits at the edge of the view, on the way to the nearest food, key or crate,
// while none is in sight.
type foodPointer struct {
	picture *canvas.Raster
	drawn   pointerState
}

type pointerState struct {
	theme *paint.Theme
	food  paint.Food
	kind  engine.ItemKind
	angle float64
}

func newFoodPointer() *foodPointer {
	f := new(foodPointer)
	f.picture = kit.NewDrawing(f.draw)
	f.picture.Hidden = true
	return f
}

func (f *foodPointer) draw(p *paint.Pen) {
	s := f.drawn
	p.Placed(paint.Point{}, s.angle, 1, func() {
		p.Circle(paint.Point{}, 0.32).Polygon(paint.Point{X: 0.24, Y: -0.19}, paint.Point{X: 0.49}, paint.Point{X: 0.24, Y: 0.19})
	})
	p.Fill(s.theme.Food)
	p.Circle(paint.Point{}, 0.275).Fill(s.theme.Background)
	p.Placed(paint.Point{}, 0, 0.38, func() { p.ItemIcon(s.kind, paint.Style{Theme: s.theme, Food: s.food}) })
}

func (f *foodPointer) aim(b *Board) {
	view := b.GameBox()
	food, kind, hidden := hiddenFood(b)
	if hidden {
		side := kit.Dp(pointerSide)
		track, way := view.Inset(side/2, side/2), food.Subtract(view.Center())
		// The pointer is where the line from the middle of the view leaves the track.
		share := 1 / max(abs(way.X)/max(track.W/2, 1), abs(way.Y)/max(track.H/2, 1), 1)
		at := view.Center().AddXY(way.X*share, way.Y*share)
		box := kit.Box{X: at.X, Y: at.Y}.Centered(side, side)
		const notch = 2 * math.Pi / pointerAngles
		angle := math.Round(math.Atan2(float64(way.Y), float64(way.X))/notch) * notch
		if state := (pointerState{b.style.Theme, b.style.Food, kind, angle}); state != f.drawn {
			f.drawn = state
			f.picture.Refresh()
		}
		f.picture.Translucency = 0
		if snake, ok := b.shownSnake(); ok && b.CellBox(b.scene.Game.Snake(snake).Head).Overlaps(box.Inset(-side, -side)) {
			f.picture.Translucency = 0.75 // the cells near the head matter more
		}
		f.picture.Move(fyne.NewPos(box.X, box.Y))
		f.picture.Resize(fyne.NewSquareSize(side))
	}
	kit.ShowIf(hidden, f.picture)
}

// hiddenFood returns where the food nearest to the view is, if there is none in it.
func hiddenFood(b *Board) (nearest fyne.Position, kind engine.ItemKind, hidden bool) {
	if !b.viewport.following || b.scene.Game.Over() {
		return nearest, kind, false
	}
	view, least, inSight := b.GameBox(), float32(math.MaxFloat32), false
	for cell, goal := range b.viewport.painter.Goals() {
		at := b.CellBox(cell).Center()
		inSight = inSight || view.Overlaps(kit.Box{X: at.X, Y: at.Y})
		if way := at.Subtract(view.Center()); abs(way.X)+abs(way.Y) < least {
			nearest, kind, hidden, least = at, goal, true, abs(way.X)+abs(way.Y)
		}
	}
	return nearest, kind, hidden && !inSight
}

func abs(x float32) float32 { return max(x, -x) }
