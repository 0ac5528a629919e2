package widgets

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	// borderMargin is the room round the cells for the border, before zoom.
	borderMargin = 5
	// A board whose cells would be under leastCell points is followed with cells
	// of followedCell, before zoom.
	leastCell, followedCell = 12, 18

	nobody = -1
)

// View is how a [Board] has laid its game out.
type View struct {
	// Cell is the side of a cell, in canvas units.
	Cell float32
	// Box is the visible part of the game, as in [Board.GameBox].
	Box kit.Box
	// Following is set if only the part round a snake's head is shown.
	Following bool
}

// layout is where a game's picture lies in the widget, in pixels.
type layout struct {
	geometry paint.Geometry
	scale    float32
	// window is the place of the part that can be seen.
	window           image.Rectangle
	following, wraps bool
}

func layOut(cells engine.Size, edges engine.Edges, room kit.Box, mayFollow bool) layout {
	l := layout{scale: kit.PixelScale(), wraps: edges == engine.Wrap}
	// Half a pixel of slack lets an Extent hold the layout that it came from.
	slack := 0.25 / l.scale
	size := room.Inset(-slack, -slack).Pixels(l.scale).Size()
	l.geometry = paint.Fit(cells, size, int(kit.Dp(borderMargin)*l.scale+0.5))
	visible := l.geometry.Bounds().Size()
	if l.following = mayFollow && float32(l.geometry.Cell) < leastCell*l.scale; l.following {
		l.geometry.Cell = int(max(kit.Dp(followedCell), leastCell+1) * l.scale)
		if l.wraps {
			l.geometry.Margin = 0 // the far side follows on without a gap
		}
		visible = l.geometry.Bounds().Intersect(image.Rectangle{Max: size}).Size()
	}
	pixels := room.Pixels(l.scale)
	l.window = image.Rectangle{Max: visible}.Add(pixels.Min.Add(pixels.Size().Sub(visible).Div(2)))
	return l
}

func (l layout) box(pixels image.Rectangle) kit.Box { return kit.PixelBox(pixels, max(l.scale, 0.1)) }

func (l layout) extent() fyne.Size {
	box := l.box(l.window)
	return fyne.NewSize(box.W, box.H)
}

// Extent returns the size that a whole board of so many cells takes in some room.
func Extent(cells engine.Size, room kit.Box) fyne.Size {
	return layOut(cells, engine.Solid, room, false).extent()
}

// Extent returns the size that a game of so many cells takes in some room,
// which is all of it where the view follows a snake.
func (b *Board) Extent(cells engine.Size, room kit.Box) fyne.Size {
	return layOut(cells, engine.Solid, room, b.followed != nobody).extent()
}

// SetArea centres the game in a part of the widget.
func (b *Board) SetArea(area kit.Box) {
	b.area = area
	b.fit()
}

// Follow keeps a snake's head in view, wherever the whole board would have
// cells under 12 points. Once that snake has vanished, it follows another.
func (b *Board) Follow(snake int) {
	if snake = max(snake, 0); snake != b.followed {
		b.followed = snake
		if b.fit() {
			b.ticker.Start()
		}
	}
}

// ShowWhole shows the whole board however small its cells are, as a new Board does.
func (b *Board) ShowWhole() {
	b.followed = nobody
	b.fit()
}

// Minimap returns the board's minimap, for the caller to place.
func (b *Board) Minimap() *Minimap { return b.minimap }

// CellBox returns where a cell lies in the widget, which may be out of view.
func (b *Board) CellBox(cell engine.Cell) kit.Box { return b.viewport.cellBox(cell) }

// GameBox returns where the visible part of the game and its border lie in the widget.
func (b *Board) GameBox() kit.Box { return b.viewport.box(b.viewport.window) }

// fit keeps the picture at the right size and place, and reports whether
// there is one.
func (b *Board) fit() bool {
	game, v := b.scene.Game, &b.viewport
	if game == nil || b.area.W <= 0 || b.area.H <= 0 {
		return false
	}
	l := layOut(game.Size(), game.Rules().Edges, b.area, b.followed != nobody)
	if v.ready() && l == v.layout && b.style == v.style {
		return true
	}
	now := time.Now()
	v.setLayout(l, b.style)
	b.setClock(now)
	v.painter.Set(b.scene)
	b.minimap.stale = true
	b.draw(now)
	b.ticker.Start()
	// Last, since the minimap's owner and OnView may lay the screen out again.
	b.minimap.setShown(l.following)
	if view := (View{float32(v.geometry.Cell) / v.scale, b.GameBox(), v.following}); view != b.reported && b.OnView != nil {
		b.reported = view
		b.OnView(view)
	}
	return true
}

// shownSnake returns the snake to keep in view, if any is left.
func (b *Board) shownSnake() (snake int, ok bool) {
	if b.scene.Shows(b.followed) {
		return b.followed, true
	}
	for n := range engine.MaxSnakes {
		if b.scene.Shows(n) {
			return n, true
		}
	}
	return 0, false
}

// followedPlace returns the place to keep in view, in cells. In a Feast the view
// waits for a snake that has crashed, and then goes to where it will come back.
func (b *Board) followedPlace(progress float64) (place paint.Point, ok bool) {
	if game := b.scene.Game; game.Rules().Match == engine.Feast && b.followed < game.Bodies() && !b.scene.Shows(b.followed) {
		start := game.Status(b.followed).Comeback
		return paint.Point{X: float64(start.Head.X), Y: float64(start.Head.Y)}, start.Heading != engine.Straight
	}
	if snake, ok := b.shownSnake(); ok {
		return b.scene.HeadPlace(snake, progress), true
	}
	return place, false
}

// follow moves the camera, and reports whether it has further to go.
func (b *Board) follow(now time.Time, progress float64) bool {
	v := &b.viewport
	if !v.following {
		return false
	}
	place, ok := b.followedPlace(progress)
	if !ok {
		return false
	}
	cell := float64(v.geometry.Cell)
	inset := float64(v.geometry.Margin) + cell/2
	return v.camera.chase(paint.Point{X: inset + place.X*cell, Y: inset + place.Y*cell}, now, b.style.ReduceMotion)
}
