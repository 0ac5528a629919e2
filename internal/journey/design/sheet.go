package main

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/paint"
)

const (
	sheetColumns = 8
	minWidth     = 60
)

// writeSheet draws each level as it starts, with a row for each world.
func writeSheet(w io.Writer, levels []journey.Level, width int) error {
	gap, caption := width/12, width/6
	board := image.Pt(width, width*5/3)
	tile := board.Add(image.Pt(gap, caption))
	rows := (len(levels) + sheetColumns - 1) / sheetColumns
	sheet := image.NewRGBA(image.Rect(0, 0, min(len(levels), sheetColumns)*tile.X+gap, rows*tile.Y+gap))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paint.DefaultStyle().Theme.Background), image.Point{}, draw.Src)
	for i, level := range levels {
		picture, err := pictureOf(level, board)
		if err != nil {
			return err
		}
		corner := image.Pt(gap+i%sheetColumns*tile.X, gap+i/sheetColumns*tile.Y)
		paste(sheet, picture, corner.Add(board.Sub(picture.Rect.Size()).Div(2)))
		paste(sheet, captionOf(level, width, caption), corner.Add(image.Pt(0, board.Y)))
	}
	return png.Encode(w, sheet)
}

func pictureOf(level journey.Level, room image.Point) (*image.RGBA, error) {
	setup := level.Setup()
	setup.Rules.Twists = setup.Rules.Twists.Without(engine.Dark)
	game, err := engine.New(setup)
	if err != nil {
		return nil, err
	}
	return paint.Still(game, paint.Fit(game.Size(), room, 0), paint.DefaultStyle().In(paint.Scenery(level.World.Number-1))), nil
}

func captionOf(level journey.Level, width, height int) *image.RGBA {
	return paint.Sketch(width, height, func(p *paint.Pen) {
		p.Letters(fmt.Sprint(level.Number, " ", level.Title()), paint.Point{}, 0.4).Fill(paint.DefaultStyle().Theme.Text)
	})
}

func paste(sheet, picture *image.RGBA, at image.Point) {
	draw.Draw(sheet, picture.Rect.Add(at), picture, image.Point{}, draw.Over)
}
