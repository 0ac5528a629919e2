package looks

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// newPreview returns a picture of a game in a style, on a board of the shape that there is room for.
func newPreview(style func() paint.Style) fyne.CanvasObject {
	return kit.NewPicture(func(width, height int) image.Image {
		game, _ := sampleGame(boardFor(width, height)) // a test tries every size
		picture := image.NewRGBA(image.Rect(0, 0, width, height))
		board := paint.Still(game, paint.Fit(game.Size(), picture.Rect.Size(), max(2, min(width, height)/50)), style())
		draw.Draw(picture, board.Rect.Add(picture.Rect.Size().Sub(board.Rect.Size()).Div(2)), board, image.Point{}, draw.Src)
		return picture
	})
}

// boardFor keeps the cells large, since they are what is on show.
func boardFor(width, height int) engine.Size {
	const fewest, across, most = engine.MinSide, 8, 14
	if width > height*across/fewest {
		return engine.Size{Width: min(fewest*width/height, most), Height: fewest}
	}
	return engine.Size{Width: across, Height: min(max(across*height/width, fewest), most)}
}

// pose returns the cells of a snake from tail to head, in the shape of a hook.
func pose(size engine.Size) []engine.Cell {
	left := max(1, (size.Width-9)/2)
	right, middle := min(size.Width-4, left+5), size.Height/2
	path := []engine.Cell{{X: right + 1, Y: middle + 1}}
	for _, leg := range []struct {
		way   engine.Direction
		cells int
	}{{engine.Left, right + 1 - left}, {engine.Up, 2}, {engine.Right, right - left}} {
		for range leg.cells {
			path = append(path, path[len(path)-1].Moved(leg.way))
		}
	}
	return path
}

// sampleGame grows a snake into its pose by feeding it at every step, and
// leaves the last apple just far enough ahead to open its jaws.
func sampleGame(size engine.Size) (*engine.Game, error) {
	path, head := pose(size), engine.StartLength-1
	appleAfter := func(head int) engine.Food {
		apple := path[head].Moved(engine.Right).Moved(engine.Right)
		if head+1 < len(path) {
			apple = path[head+1]
		}
		free := apple.Y*size.Width + apple.X
		for _, cell := range path[:head+1] {
			if cell.Y < apple.Y || cell.Y == apple.Y && cell.X < apple.X {
				free--
			}
		}
		return engine.Food{free}
	}
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(size)}
	setup.Map.Starts = []engine.Start{{Head: path[head], Heading: engine.Left}}
	setup.Map.Walls = []engine.Cell{{X: size.Width - 2, Y: size.Height - 1}, {X: size.Width - 1, Y: size.Height - 1}}
	game, err := engine.Follow(setup, appleAfter(head))
	for ; err == nil && head+1 < len(path); head++ {
		for _, way := range engine.Directions() {
			if path[head].Moved(way) == path[head+1] {
				_, err = game.Follow(engine.Turns{way}, appleAfter(head+1))
			}
		}
	}
	return game, err
}
