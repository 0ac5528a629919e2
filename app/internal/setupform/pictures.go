package setupform

import (
	"image"
	"math"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/paint"
)

// MapPicture returns a small picture of a map.
func MapPicture(m engine.Map) fyne.CanvasObject {
	return kit.NewPicture(func(width, height int) image.Image { return paint.Miniature(m, width, height, kit.Colors()) })
}

// samples holds each built-in map on a board that all of them fit.
var samples = sync.OnceValue(func() map[maps.ID]engine.Map {
	boards := map[maps.ID]engine.Map{}
	for _, name := range maps.Names() {
		boards[maps.ID(name)], _ = maps.Generate(name, engine.Size{Width: 20, Height: 20}, 1)
	}
	return boards
})

func entryPicture(entry mapcatalog.Entry) fyne.CanvasObject {
	if entry.BuiltIn() {
		return MapPicture(samples()[entry.Content])
	}
	return MapPicture(entry.Map)
}

func at(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }

// modePicture is an apple for Classic, a star for Arcade and lightning for Rush.
func modePicture(mode engine.Mode, style paint.Style) fyne.CanvasObject {
	theme := style.Theme
	return kit.NewDrawing(func(pen *paint.Pen) {
		switch mode {
		case engine.Arcade:
			pen.Star(at(0, 0.04), 0.5).Fill(theme.Star)
		case engine.Rush:
			icons.Bolt(pen)
		default:
			pen.Food(style.Food, theme)
		}
	})
}

// matchPicture is a cup for the last snake alive, and a heap of food for a feast.
func matchPicture(match engine.Match, style paint.Style) fyne.CanvasObject {
	return kit.NewDrawing(func(pen *paint.Pen) {
		if match == engine.LastAlive {
			icons.Trophy(pen)
			return
		}
		for _, place := range []paint.Point{{Y: -0.2}, {X: -0.24, Y: 0.18}, {X: 0.24, Y: 0.18}} {
			pen.Placed(place, 0, 0.62, func() { pen.Food(style.Food, style.Theme) })
		}
	})
}

// twistsIcon is that of the first twist chosen, or else of one that invites.
func twistsIcon(twists engine.Twists, style paint.Style) kit.Icon {
	shown := append(slices.Collect(twists.All()), engine.Magnet)[0]
	return func(pen *paint.Pen) { pen.TwistIcon(shown, style) }
}

// difficultyPicture is a dial, whose needle shows the speed.
func difficultyPicture(d engine.Difficulty, style paint.Style) fyne.CanvasObject {
	const start, sweep = 0.92 * math.Pi, 1.16 * math.Pi
	theme, hub := style.Theme, at(0, 0.14)
	ink := [...]kit.Tone{engine.Easy: kit.Accent, engine.Normal: kit.Gold, engine.Hard: kit.Danger}[d]
	share := [...]float64{engine.Easy: 0.18, engine.Normal: 0.5, engine.Hard: 0.9}[d]
	return kit.NewDrawing(func(pen *paint.Pen) {
		pen.Arc(hub, 0.42, 0.15, start, sweep).Fill(paint.Mix(theme.Panel, theme.Muted, 0.4))
		pen.Arc(hub, 0.42, 0.15, start, sweep*share).Fill(ink.Color())
		sin, cos := math.Sincos(start + sweep*share)
		pen.Cone(hub, 0.09, at(hub.X+0.3*cos, hub.Y+0.3*sin), 0.025).Fill(theme.Text)
	})
}

// edgesPicture is a snake that meets a wall, or leaves one side and enters the other.
func edgesPicture(edges engine.Edges, style paint.Style) fyne.CanvasObject {
	theme, snake := style.Theme, style.Snakes[0]
	return kit.NewDrawing(func(pen *paint.Pen) {
		pen.Box(at(0, 0), 1, 1, 0.1).Fill(theme.Floor[1])
		if edges == engine.Wrap {
			pen.Box(at(0.36, 0), 0.28, 0.2, 0).Circle(at(0.22, 0), 0.1).Fill(snake.Colors.Tail)
			pen.Placed(at(-0.24, 0), 0, 0.28, func() { pen.SampleSnake(snake, 2, engine.Right, theme) })
			return
		}
		pen.Box(at(0, 0), 1, 1, 0.1).Fill(theme.Border)
		pen.Box(at(0, 0), 0.84, 0.84, 0.04).Fill(theme.Floor[1])
		pen.Placed(at(0, 0), 0, 0.26, func() { pen.SampleSnake(snake, 3, engine.Right, theme) })
	})
}

// sizePicture is a board's outline, to the same scale as the other presets.
func sizePicture(size engine.Size, style paint.Style) fyne.CanvasObject {
	const cell, border = 1.0 / 32, 0.05
	theme := style.Theme
	width, height := float64(size.Width)*cell, float64(size.Height)*cell
	return kit.NewDrawing(func(pen *paint.Pen) {
		pen.Box(at(0, 0), width, height, 0.08).Fill(theme.Border)
		pen.Box(at(0, 0), width-2*border, height-2*border, 0.04).Fill(theme.Floor[1])
		pen.Stroke(0.1, at(-0.05, 0), at(0.05, 0)).Fill(style.Snakes[0].Colors.Head)
	})
}

// wrapIcon is an arrow that leaves a board on one side, and its tail on the other.
func wrapIcon(pen *paint.Pen) {
	pen.Stroke(0.09, at(-0.44, -0.38), at(0.44, -0.38)).Stroke(0.09, at(-0.44, 0.38), at(0.44, 0.38)).Fill(kit.Colors().Muted)
	pen.Stroke(0.15, at(-0.44, 0), at(-0.2, 0)).Polygon(at(-0.2, -0.22), at(0.06, 0), at(-0.2, 0.22)).Stroke(0.15, at(0.24, 0), at(0.44, 0)).Fill(kit.Colors().Accent)
}
