package editor

import (
	"image"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/paint"
)

// BenchmarkLargestBoard times all that precedes the upload of a frame: in the
// editor for a pointer that enters another cell, and in play for a step.
func BenchmarkLargestBoard(b *testing.B) {
	m, err := maps.Generate(maps.Labyrinth, largest, 1)
	if err != nil {
		b.Fatal(err)
	}
	drag := func(prepare func(*screen)) func(*testing.B) {
		return func(b *testing.B) {
			b.Helper()
			s := show(b, m)
			prepare(s)
			for way := 1; b.Loop(); way = -way {
				s.canvas.dragBy(way, way)
			}
		}
	}
	b.Run("line", drag(func(s *screen) {
		s.toolbox.brush.Shape = mapedit.Line
		s.canvas.touch(cell(10, 20))
		s.canvas.dragBy(30, 10)
	}))
	b.Run("mirrored box", drag(func(s *screen) {
		s.toolbox.brush.Shape, s.draft.Symmetry = mapedit.Box, mapedit.BothMirrors
		s.canvas.touch(cell(5, 5))
		s.canvas.dragBy(35, 35)
	}))
	b.Run("pan", drag(func(s *screen) {
		s.canvas.zoom(1)
		s.toolbox.toggleMoving()
		s.canvas.touch(cell(50, 50))
	}))
	b.Run("play", func(b *testing.B) { benchmarkPlay(b, m) })
}

func benchmarkPlay(b *testing.B, m engine.Map) {
	b.Helper()
	geometry := paint.Fit(largest, image.Pt(628, 560), borderMargin)
	var games [3]*engine.Game
	for steps := range games {
		game, err := engine.New(engine.Setup{Rules: engine.DefaultRules(), Map: m})
		if err != nil {
			b.Fatal(err)
		}
		for range steps {
			game.Step(engine.Turns{})
		}
		games[steps] = game
	}
	board, picture := paint.NewBoard(geometry, paint.DefaultStyle()), kit.NewTiledImage()
	frame := func(step int) {
		board.Set(paint.Scene{Transition: paint.Transition{Before: games[step], Game: games[step+1]}})
		picture.Update(board.Draw(0.5))
	}
	frame(1)
	show(b, m) // for its app
	picture.SetPicture(board.Picture(), 1)
	for step := 0; b.Loop(); step = 1 - step {
		frame(step)
	}
}
