package setupform

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Preview shows a board with a headline and a few words about it.
type Preview struct {
	// Content is the preview on screen.
	Content *fyne.Container

	game           *engine.Game
	style          paint.Style
	picture        *canvas.Raster
	headline, text *kit.Text
}

// NewPreview returns a blank preview.
func NewPreview() *Preview {
	p := &Preview{headline: kit.NewLine(kit.Figure.In(kit.Gold), msg.Text{}), text: kit.NewParagraph(kit.Caption, msg.Text{})}
	p.picture = kit.NewPicture(func(width, height int) image.Image { return stillPicture(p.game, p.style, width, height) })
	words := kit.Lines(p.headline, p.text)
	p.Content = kit.Arranged(func(box kit.Box) {
		if box.W > box.H*1.35 {
			box.CutLeft(min(box.H*1.15, box.W/2)).Place(p.picture)
			box = box.Inset(kit.Dp(6), 0)
			box = box.Centered(box.W, kit.HeightFor(words, box.W))
		} else {
			box.CutTop(min(box.W, box.H-max(kit.HeightFor(words, box.W)+kit.Dp(10), kit.Dp(72)))).Place(p.picture)
			box.CutTop(kit.Dp(6))
		}
		box.Place(words)
	}, p.picture, words)
	return p
}

// Set changes what is shown. game may be nil.
func (p *Preview) Set(game *engine.Game, style paint.Style, headline, text msg.Text) {
	p.game, p.style = game, style
	p.headline.Set(headline)
	p.text.Set(text)
	p.Content.Refresh()
}

func stillPicture(game *engine.Game, style paint.Style, width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if game == nil {
		return picture
	}
	margin := max(2, min(width, height)/60)
	board := paint.Still(game, paint.Fit(game.Size(), picture.Rect.Size(), margin), style)
	spare := picture.Rect.Size().Sub(board.Rect.Size())
	if spare.X < 0 || spare.Y < 0 {
		return board // more cells than pixels: the canvas scales it down
	}
	draw.Draw(picture, board.Rect.Add(spare.Div(2)), board, image.Point{}, draw.Src)
	return picture
}
